"""The 252 different hands of five dice, and what a reroll can make of them.

A hand is known by its place among them, from 0 for the worst. A Spread has a number for each place.
"""

from array import array
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, combinations, combinations_with_replacement
from math import factorial, prod
from operator import itemgetter
from typing import TypeAlias

from casino.games.dice.commands import Reroll
from casino.games.dice.ranking import HAND_SIZE, Dice, Kind, strength
from casino.kit.dice import FACE_NAMES
from casino.kit.offers import Offer

PLACES = 252
Spread: TypeAlias = Sequence[float]


@cache
def all_keeps() -> list[Dice]:
    """Every choice of dice to keep: the whole hands by place, and then fewer and fewer dice."""
    by_size = [list(combinations_with_replacement(FACE_NAMES, size)) for size in range(HAND_SIZE + 1)]
    return sorted(by_size.pop(), key=strength) + [kept for each in reversed(by_size) for kept in each]


@cache
def _numbers() -> dict[Dice, int]:
    return {kept: number for number, kept in enumerate(all_keeps())}


def number_of(dice: Sequence[int]) -> int:
    """The index of these dice in `all_keeps`, which for a whole hand is its place."""
    return _numbers()[tuple(sorted(dice))]


@cache
def kind_at(place: int) -> Kind:
    return strength(all_keeps()[place]).kind


@cache
def keeps(place: int) -> list[int]:
    """The numbers of all that can be kept from a hand, the most dice first."""
    dice = all_keeps()[place]
    return sorted({_numbers()[kept] for size in range(HAND_SIZE + 1) for kept in combinations(dice, size)})


@cache
def endings(keep: int) -> dict[int, float]:
    """The chance of each place that can be reached by keeping these dice."""
    kept = all_keeps()[keep]
    count = HAND_SIZE - len(kept)
    return {
        number_of(kept + dice): factorial(count) / prod(map(factorial, map(dice.count, set(dice)))) / 6**count
        for dice in combinations_with_replacement(FACE_NAMES, count)
    }


@cache
def falls_short(keep: int) -> Spread:
    """The chance that keeping these dice loses to each place. A tie counts as half."""
    chances = [endings(keep).get(place, 0.0) for place in range(PLACES)]
    return array("d", (up_to - here / 2 for up_to, here in zip(accumulate(chances), chances, strict=True)))


@cache
def _one_more_die() -> list[Callable[[list[float]], Spread]]:
    return [itemgetter(*(number_of((*kept, face)) for face in FACE_NAMES)) for kept in all_keeps()[PLACES:]]


def worth_of_keeps(worth: Spread) -> Spread:
    """What every keep is worth, given what each place is: the mean of the six keeps with one more die."""
    means = list(worth)
    for with_each_face in _one_more_die():
        means.append(sum(with_each_face(means)) / 6)
    return means


def best_keep(place: int, means: Spread) -> int:
    """Of equal choices, the one that throws fewest dice."""
    best = max(map(means.__getitem__, keeps(place)))
    return next(keep for keep in keeps(place) if means[keep] >= best * (1 - 1e-6))


def thrown(dice: Sequence[int], keep: int) -> list[int]:
    """The indices of the dice that are not kept."""
    indices = list(range(len(dice)))
    for face in all_keeps()[keep]:
        indices.remove(next(index for index in indices if dice[index] == face))
    return indices


def reroll_line(dice: Sequence[int], keep: int) -> str:
    positions = [index + 1 for index in thrown(dice, keep)]
    return Offer(Reroll, "" if positions else "NONE").line(*positions)
