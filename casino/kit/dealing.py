"""How a game uses its cards or dice. A proof may show nothing else, so the house has no choice in it."""

from collections.abc import Sequence

from attrs import field, frozen


@frozen
class Round:
    """Cards to each player in turn, or to the table."""

    counts: Sequence[int]  # how many each may get
    to_table: bool = field(default=False, kw_only=True)
    face_up: bool = field(default=False, kw_only=True)


@frozen(kw_only=True)
class Dealing:
    rounds: tuple[Round, ...] = ()  # the first has every player who gets any cards, in order
    deals_to_all: bool = False  # nobody who is in the hand can miss the first round
    reshuffles: bool = False  # a spent stock is replaced, once, by the discards and folded hands
    sides: int = 0  # of its dice
    dice_a_throw: int = 1
