"""Sorts betting into a few kinds: the spot that a player is in, the grade of their hand, and their choice."""

from bisect import bisect
from math import sqrt

from casino.games.chess.hand import CARD_STAGES
from casino.games.chess.house.odds import MOST_POINTS, Points, mean, variance

_SIZES = (0.55, 1.5, 4)  # in pots: these part small raises from middling, large and huge ones
_PRICES = (0, 0.2, 0.29, 0.39)  # the part of the pot that a call would be
_GRADES = (-1.1, -0.5, 0, 0.5, 1, 1.5)  # standard deviations above an average hand

FOLD, STAY, RAISE = range(3)  # the choices; those from RAISE up are the sizes
IN_A_CROWD = 2  # a seat; the others are the first and the second of a duel
CHOICES = RAISE + len(_SIZES) + 1
GRADES = len(_GRADES) + 1
PRICES = len(_PRICES) + 1
SPOTS = len(CARD_STAGES) * 3 * 2 * PRICES


def raise_of(pots: float) -> int:
    return RAISE + bisect(_SIZES, pots)


def spot(round: int, seat: int, raises: int, cost: float, pot: float) -> int:
    """Its remainder by PRICES is the price."""
    price = bisect(_PRICES, cost / (pot + cost)) if cost else 0
    return ((round * 3 + seat) * 2 + (raises > 1)) * PRICES + price


def grades(cards: int, any_card: Points, against: float = 0) -> list[int]:
    """For each number of points. `against` is how far above average the best cards on show are."""
    par, deviation = cards * mean(any_card) + against, sqrt(cards * variance(any_card) + 0.01)
    return [bisect(_GRADES, (held - par) / deviation) for held in range(cards * MOST_POINTS + 1)]
