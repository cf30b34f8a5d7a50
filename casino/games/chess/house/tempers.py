"""The four styles, and how a gentle table changes them."""

from math import inf
from operator import add

from attrs import evolve, frozen

from casino.games.chess.house.spots import BLUR
from casino.kit.house import PlayStyle


@frozen
class Temper:
    # In pots, added to the appeal of folding, of staying, of each size of raise, and of going all in. A
    # small taste sways only the choices that balanced play is torn between, and so costs little.
    tastes: tuple[float, ...]
    doubt: float = 6  # how much evidence it wants of a rival's habits
    blur: float = BLUR  # in pots: it mixes choices that differ in appeal by about this much


TEMPERS: dict[PlayStyle, Temper] = {
    "tight": Temper((0.06, 0, -0.1, -0.1, -0.1, -0.12, -0.12)),
    "wild": Temper((-0.09, 0, 0.04, 0.05, 0.08, 0.1, 0.02)),
    "watchful": Temper((0, 0, 0.05, 0.04, -0.06, -0.09, -0.06), doubt=4),
    "steady": Temper((0, 0, 0, 0, 0, 0, 0)),
}
_BEGINNER = (-0.5, 0, -0.3, -0.3, -inf, -inf, -inf)


def softened(temper: Temper) -> Temper:
    """A beginner calls too much, and bets seldom and small."""
    return evolve(temper, tastes=tuple(map(add, temper.tastes, _BEGINNER)), blur=0.1)
