"""Sorts betting into spots and choices, and looks up what balanced play makes of them.

Training compiles `seat`, `number` and `raise_by`, so they use only numbers.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from math import exp, log
from operator import truediv
from typing import NamedTuple

from casino.games.chess.hand import CARD_STAGES
from casino.games.chess.house.odds import GRADES, Spread
from casino.kit.charts import chart
from casino.kit.reading import odds_of_lower

SIZES = (0.25, 0.5, 1.0, 2.2)  # of raises, in pots
FOLD, STAY, RAISE = range(3)  # the choices; from RAISE come the sizes
ALL_IN = RAISE + len(SIZES)
CHOICES = ALL_IN + 1

# These bounds sort a spot's price, paid and depth into steps.
_PRICES = (0.0, 0.16, 0.36, 0.72, 1.5, 3.3, 7.0, 18.0)
_PAID = (1.1, 2.6, 6.0, 15.0)
_DEPTHS = (0.001, 1.0, 3.0, 8.0, 22.0)
_TYPICAL_PRICES = (0.08, *SIZES, 4.8, 11.0, 35.0)  # of each step
_HUGE = _PRICES[5]  # such a bet is taken as all in
_NEARLY_ALL = 0.7  # of a stack: no size takes more
NOBODY, OWN, RIVAL = range(3)  # who raised last in the round before
PRICES = len(_PRICES) + 1
# The parts of a spot's number: three for the seat, and then one for each other field.
SHAPE = (4, 2, 2, len(CARD_STAGES), len(_PAID) + 1, 3, len(_DEPTHS) + 1, 2, PRICES)

# A byte of the chart is a choice's appeal, in pots. Balanced play makes it as often as exp(appeal / BLUR).
BLUR = 0.03
APPEALS = [2 * BLUR * (1 - exp(byte / 8)) for byte in range(56)]
_NEVER = 1e-300  # a chance that still has a logarithm
# People stray from balanced play, most where it costs least.
_LIKELY = [exp(appeal / BLUR) + 0.1 * exp(appeal / 0.3) + 0.002 for appeal in APPEALS]


class Spot(NamedTuple):
    seat: int  # as `seat` gives it
    round: int
    paid: float  # so far, in antes
    lead: int
    depth: float  # what could still be bet after a call, in pots
    raises: int  # in this round
    price: float  # a call, over the rest of the pot


def seat(dealt: int, players: int, place: int, closes: bool) -> int:
    """`players` are still in. One `closes` if their check or call would end the round."""
    if players == 2:
        return 2 * (dealt > 2) + place
    return 4 * (min(players, 5) - 2) + 2 * (2 * place >= players) + closes


def number(seat: int, round: int, paid: float, lead: int, depth: float, raises: int, price: float) -> int:
    """Its remainder by PRICES is the price."""
    index = seat * len(CARD_STAGES) + round
    index = index * SHAPE[4] + bisect(_PAID, paid)
    index = index * SHAPE[5] + (lead if seat < 2 else NOBODY)
    index = index * SHAPE[6] + (bisect(_DEPTHS, depth) if price < _HUGE else 0)
    index = index * SHAPE[7] + (raises > 1)
    return index * PRICES + (bisect(_PRICES, price) if price else 0)


def raise_by(choice: int, pot: float, least: float, most: float) -> float:
    """Or 0, if that size is too small or too large to be a choice here."""
    if choice == ALL_IN:
        return most
    more = SIZES[choice - RAISE] * pot
    return more if least <= more < _NEARLY_ALL * most else 0


def raise_of(more: float, pot: float, most: float) -> int:
    """The choice that a raise is most like."""
    if more >= _NEARLY_ALL * most:
        return ALL_IN
    return RAISE + bisect(_PRICES[2:6], more / pot)


def appeals(spot: Spot, grade: int) -> list[float]:
    """Of each choice. A price counts partly as each typical one beside it, so that no size can mislead."""
    at = min(max(bisect(_TYPICAL_PRICES, spot.price), 1), len(_TYPICAL_PRICES) - 1)
    low, high = _TYPICAL_PRICES[at - 1 : at + 1]
    if not low < spot.price < high:
        return [APPEALS[byte] for byte in _row(number(*spot))[grade::GRADES]]
    chances, lower = [_NEVER] * CHOICES, odds_of_lower(spot.price, low, high)
    for price, part in ((low, lower), (high, 1 - lower)):
        often = [exp(appeal / BLUR) for appeal in appeals(spot._replace(price=price), grade)]
        chances = [chance + part * more / sum(often) for chance, more in zip(chances, often, strict=True)]
    return [BLUR * log(chance) for chance in chances]


@lru_cache(maxsize=128)
def usual_ways(spot: int) -> list[Spread]:
    """How likely a stranger is to make each choice, by grade."""
    likely = [_LIKELY[byte] for byte in _row(spot)]
    return as_chances([likely[start : start + GRADES] for start in range(0, len(likely), GRADES)])


def as_chances(ways: Sequence[Spread]) -> list[Spread]:
    totals = list(map(sum, zip(*ways, strict=True)))
    return [list(map(truediv, way, totals)) for way in ways]


def _row(spot: int) -> Sequence[int]:
    """A rare spot shares the row of the most similar common one."""
    start = chart(__package__, "spots", "H")[spot] * CHOICES * GRADES
    return chart(__package__, "bets", "B")[start : start + CHOICES * GRADES]
