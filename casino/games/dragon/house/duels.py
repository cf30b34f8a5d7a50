"""The betting between two, which is small enough to be solved with every earlier move remembered.

Training builds its trees from `Duel`, and a real hand is followed down the same tree. Amounts are in antes.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import log
from typing import NamedTuple

from casino.kit.reading import odds_of_lower

KITTIES = (1.5, 3.5, 6, 9, 13, 19, 31, 54, 99, 170)  # after the ante; there is a tree for each
OWN_KEEP, RIVALS_KEEP = 1, 2  # the bits of `Duel.kept_more`
_FORCED_BET = 0.1
# In pots, for the first bet of a round and each raise after it. All in is always there too.
# The house needs few sizes to bet well, but must know many to answer well.
_OWN_SIZES: Sequence[Sequence[float]] = ((0.66, 2.5), (0.66, 2.5))
_RIVALS_SIZES: Sequence[Sequence[float]] = (
    (0.15, 0.35, 0.66, 1.1, 2.0, 4.0, 9.0),
    (0.15, 0.7, 1.5, 4.0),
    (0.8,),
)
_NEARLY_ALL = 0.65  # a raise of this much of the room is left to the all in
_STIR = 7  # makes fresh luck for each raise; if all were read high or all low, the errors would add up


class Move(NamedTuple):
    """One that was really made."""

    drawn: bool
    size: float  # in pots; 0 for a pass, a call or the forced bet


class Duel(NamedTuple):
    room: float  # the most that could be raised
    deals: bool  # whether the house does, and so acts second
    kept_more: int = 0  # who replaces fewer than three, which may tell of a great hand
    path: int = 0  # the moves so far, as digits
    drawn: bool = False
    dealers_turn: bool = False
    raises: int = 0
    pot: float = 2
    cost: float = 0  # of a call
    over: bool = False

    @property
    def own_turn(self) -> bool:
        return self.deals == self.dealers_turn

    @property
    def key(self) -> int:
        return 8 * self.path + 4 * self.deals + self.drawn * self.kept_more

    def sizes(self) -> list[float]:
        """What each way of staying in raises, in pots, the least first."""
        most, by_raises = self.room / (self.pot + self.cost), _OWN_SIZES if self.own_turn else _RIVALS_SIZES
        usual = by_raises[self.raises] if self.raises < len(by_raises) else ()
        if self.drawn and self.kept_more and not self.own_turn:
            usual = usual[1::2]  # that is one hand in ten, and would be most of the chart
        return [0, *(size for size in usual if size < _NEARLY_ALL * most), most] if most else [0]

    def after(self, size: float) -> "Duel":
        """`size` is one of `sizes`."""
        sizes, pot = self.sizes(), self.pot + self.cost
        path = 10 * self.path + 1 + sizes.index(size)
        if self.cost and not size:
            over = self.drawn or not self.room
            return Duel(self.room, self.deals, self.kept_more, path, drawn=True, pot=pot, over=over)
        forced = min(_FORCED_BET, self.room) if self.dealers_turn else 0
        by = self.room if size == sizes[-1] else size * pot or forced
        turned = (self.drawn, not self.dealers_turn, self.raises + (size > 0), pot + by, by)
        return Duel(self.room - by, self.deals, self.kept_more, path, *turned)

    def nearest(self, size: float, luck: float) -> float:
        """One of the two sizes that a real raise lies between. `luck` is from 0 to 1."""
        sizes = self.sizes()
        for low, high in pairwise(sizes):
            if size < high:
                return low if luck <= odds_of_lower(size, low, high) else high
        return sizes[-1]


def tree_for(kitty: float) -> int | None:
    """None if the kitties are far deeper than any that was solved."""
    if kitty > 2 * KITTIES[-1]:
        return None
    return min(range(len(KITTIES)), key=lambda tree: abs(log((1 + kitty) / (1 + KITTIES[tree]))))


def follow(duel: Duel, moves: Iterable[Move], luck: float, *, drawn: bool) -> Duel:
    """Where these moves lead. If a raise was taken for another move, that may be past the real betting."""
    for move in moves:
        duel = _caught_up(duel, drawn=move.drawn)
        if duel.drawn == move.drawn and not duel.over:
            if move.size and not duel.own_turn:
                luck = luck * _STIR % 1
            duel = duel.after(duel.nearest(move.size, 0.5 if duel.own_turn else luck))
    return _caught_up(duel, drawn=drawn)


def _caught_up(duel: Duel, *, drawn: bool) -> Duel:
    """When a tiny bet was taken for a pass, the real round ends a move before the tree's."""
    while drawn and not duel.drawn:
        duel = duel.after(0)
    return duel
