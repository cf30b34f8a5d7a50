"""What cards are worth before the board comes out, as scripts/training/chess measured it.

Pieces help and hinder each other, so a hand is no sum of points. Hands that fare alike against every other
share a grade, and the grades of each round run from the weakest up.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, reduce
from statistics import fmean
from typing import TypeAlias

from casino.games.chess.hand import CARD_STAGES
from casino.games.chess.pieces import KINDS, at_its_best
from casino.kit.charts import chart

GRADES = 32
LARGEST_TABLE = 6  # a larger one is taken for this size

Card: TypeAlias = tuple[str, ...]  # the pieces that it is equally likely to give
Spread: TypeAlias = Sequence[float]  # a number for each grade
Draw: TypeAlias = list[tuple[int, int, float]]  # a grade, the one that a card makes of it, and how often

ANY_CARD: Card = tuple(KINDS)
_NUMBER = {kind: number for number, kind in enumerate(KINDS, 1)}


def hand_with(hand: int, kind: str) -> int:
    """Hands are numbered from the empty one, which is 0."""
    return hand * len(KINDS) + _NUMBER[at_its_best(kind)]


def grade_of(kinds: Sequence[str]) -> int:
    return int(chart(__package__, "grades", "B")[reduce(hand_with, kinds, 0)])


def played_as(grade: int, handicap: int) -> int:
    return min(max(grade - handicap, 0), GRADES - 1)


@lru_cache(maxsize=64)
def points(card: Card) -> float:
    """In grades above the average, as a first card."""
    return fmean(grade_of([kind]) for kind in card) - fmean(grade_of([kind]) for kind in KINDS)


@lru_cache(maxsize=64)
def draws(cards: tuple[Card, ...]) -> list[Draw]:
    """What each of a player's cards may do to their grade."""
    grades, hands, found = chart(__package__, "grades", "B"), [0], []
    for card in cards:
        added = [hand_with(0, kind) for kind in card]
        before = Counter(grades[hand] for hand in hands)
        pairs = [(hand, hand * len(KINDS) + each) for hand in hands for each in added]
        changes = Counter((grades[old], grades[new]) for old, new in pairs)
        found.append([(old, new, times / before[old] / len(card)) for (old, new), times in changes.items()])
        hands = [new for _, new in pairs]
    return found


def beats(round: int, own: int, places: tuple[int, int], players: int) -> Spread:
    """How two players will divide their part of the pot, for each grade that the second may hold."""
    if players == 2:
        start, duels = round * GRADES * GRADES, chart(__package__, "duels", "f")
        if places[0]:
            return [1 - share for share in duels[start + own : start + GRADES * GRADES : GRADES]]
        return duels[start + own * GRADES : start + (own + 1) * GRADES]
    # In a crowd, shares go by the might of a grade times that of a place, which the chart has in that order.
    crowds, size = chart(__package__, "crowds", "f"), min(players, LARGEST_TABLE)
    mights, row = crowds[round * GRADES :][:GRADES], len(CARD_STAGES) * GRADES + size * LARGEST_TABLE
    mine, theirs = (crowds[row + place * size // players] for place in places)
    return [mine * mights[own] / (mine * mights[own] + theirs * might) for might in mights]
