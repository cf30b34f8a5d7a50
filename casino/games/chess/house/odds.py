"""What cards are worth before the board comes out, as scripts/training/chess measured it."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import exp, pi, sqrt
from typing import TypeAlias

from casino.games.chess.pieces import KINDS, at_its_best
from casino.kit.charts import chart

MOST_POINTS = 6  # for one piece
LARGEST_TABLE = 7  # a larger one is taken for this size

# The chart has each kind's points. Then it has a row for each size of table: what a point is worth there,
# followed by what each place in the order is worth, both as logarithms of the odds.
ROW = 1 + LARGEST_TABLE

Points: TypeAlias = Sequence[float]  # how likely a card, or a hand, is to be worth each number of points


def row_for(players: int) -> int:
    return len(KINDS) + (min(players, LARGEST_TABLE) - 2) * ROW


@cache
def points(kind: str) -> int:
    return round(float(chart(__package__, "odds", "f")[list(KINDS).index(at_its_best(kind))]))


def one_of(kinds: Iterable[str]) -> Points:
    worths = list(map(points, kinds))
    return [worths.count(each) / len(worths) for each in range(MOST_POINTS + 1)]


def mean(spread: Points) -> float:
    return sum(worth * chance for worth, chance in enumerate(spread))


def variance(spread: Points) -> float:
    return sum(worth * worth * chance for worth, chance in enumerate(spread)) - mean(spread) ** 2


def with_card(hand: Points, card: Points) -> Points:
    total = [0.0] * (len(hand) + MOST_POINTS)
    for worth, chance in enumerate(card):
        for held, likely in enumerate(hand if chance else ()):
            total[held + worth] += chance * likely
    return total


def beats(own: int, most: int, places: tuple[int, int], players: int, doubt: float) -> list[float]:
    """How two players will divide their part of the pot, for each number of points that the second may hold.

    `doubt` is the variance of the points that are still to be dealt to them.
    """
    row = chart(__package__, "odds", "f")[row_for(players) :]
    mine, theirs = (row[1 + place * min(players, LARGEST_TABLE) // players] for place in places)
    flatten = sqrt(1 + pi / 8 * doubt * row[0] ** 2)
    return [1 / (1 + exp((row[0] * (held - own) + theirs - mine) / flatten)) for held in range(most)]
