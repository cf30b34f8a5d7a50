"""Exact chances of winning from the dice on show, worked out in slices.

There are 252 different hands. A Spread gives a number for each, worst first, after a place for "no hand yet".
A tie counts as half a win.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from functools import cache
from itertools import accumulate, combinations, combinations_with_replacement
from math import factorial, fsum, prod
from operator import mul
from typing import TypeAlias, TypeVar

from attrs import frozen

from casino.games.dice.ranking import HAND_SIZE, Dice, strength
from casino.kit.dice import FACE_NAMES

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]
Spread: TypeAlias = Sequence[float]

_PLACES = 253
_CERTAIN: Spread = (1.0,) * _PLACES
_ROUNDS_OF_GUESSING = 2


@cache
def _throws(count: int) -> list[tuple[Dice, float]]:
    """Each way that this many dice can fall, regardless of order, and its chance."""
    return [
        (dice, factorial(count) / prod(factorial(dice.count(face)) for face in set(dice)) / 6**count)
        for dice in combinations_with_replacement(FACE_NAMES, count)
    ]


@cache
def _ladder() -> dict[Dice, int]:
    hands = sorted(combinations_with_replacement(FACE_NAMES, HAND_SIZE), key=strength)
    return {dice: place for place, dice in enumerate(hands, 1)}


def place_of(dice: Dice) -> int:
    return _ladder()[tuple(sorted(dice))]


def keeps(dice: Dice) -> list[Dice]:
    """Every different choice of dice to keep, the most first."""
    sizes = range(HAND_SIZE, -1, -1)
    return list(dict.fromkeys(kept for size in sizes for kept in combinations(sorted(dice), size)))


@cache
def outcomes(kept: Dice) -> Spread:
    """The chance of ending with each hand."""
    chances = [0.0] * _PLACES
    for thrown, chance in _throws(HAND_SIZE - len(kept)):
        chances[place_of(kept + thrown)] = chance
    return chances


def _mean(chances: Spread, worth: Spread) -> float:
    return fsum(map(mul, chances, worth))


def _beaten(chances: Spread) -> Spread:
    """How much of this spread each hand beats."""
    return [up_to - here / 2 for up_to, here in zip(accumulate(chances), chances, strict=True)]


def best_keep(dice: Dice, worth: Spread) -> Work[tuple[Dice, float]]:
    """The dice to keep, given what each final hand is worth, and the mean worth of keeping them."""
    means = {}
    for kept in keeps(dice):
        means[kept] = _mean(outcomes(kept), worth)
        yield
    # Rounded, so that of equal choices the one that throws fewest dice is taken.
    return max(means.items(), key=lambda item: round(item[1], 12))


class Odds(ABC):
    """For one hand's play. `hands` are those that contest a pot, in playing order; `me` is one's index."""

    @abstractmethod
    def worth(self, hands: tuple[Dice, ...], me: int) -> Work[Spread]:
        """The chance that each final hand would win, when it is this player's time to reroll."""

    @abstractmethod
    def chance(self, hands: tuple[Dice, ...], me: int) -> Work[float]:
        """The chance of winning, before anyone has rerolled."""


@frozen
class _Reply:
    """One player's best answer to each hand that might lead when their turn comes."""

    keeps: Sequence[Dice]
    wins: Spread
    survives: Spread  # the chance that the leading hand outlasts this player and all who follow


class InTurn(Odds):
    """Kaedreni, solved backward from the last player: each sees what they must beat, and plays best."""

    def __init__(self) -> None:
        self._replies: dict[tuple[Dice, ...], _Reply] = {}

    def worth(self, hands: tuple[Dice, ...], me: int) -> Work[Spread]:
        leader = max(map(place_of, hands[:me]), default=0)
        survives = yield from self._survival(hands[me + 1 :])
        return [0.0] * leader + [survives[leader] / 2, *survives[leader + 1 :]]

    def chance(self, hands: tuple[Dice, ...], me: int) -> Work[float]:
        leading: Spread = [1.0] + [0.0] * (_PLACES - 1)
        for earlier in range(me):
            reply = yield from self._reply(hands[earlier:])
            leading = yield from _lead_after(leading, reply)
        reply = yield from self._reply(hands[me:])
        return _mean(leading, reply.wins)

    def _survival(self, hands: tuple[Dice, ...]) -> Work[Spread]:
        return (yield from self._reply(hands)).survives if hands else _CERTAIN

    def _reply(self, hands: tuple[Dice, ...]) -> Work[_Reply]:
        """That of the first of these hands, with the others still to come."""
        if hands not in self._replies:
            survives = yield from self._survival(hands[1:])
            choices, wins = keeps(hands[0]), []
            for kept in choices:
                from_the_top = list(map(mul, outcomes(kept), survives))[::-1]
                wins.append(_beaten(from_the_top)[::-1])
                yield
            best = [max(column) for column in zip(*wins, strict=True)]
            yield
            chosen = [choices[each.index(most)] for most, *each in zip(best, *wins, strict=True)]
            falls_short = {kept: _beaten(outcomes(kept)) for kept in set(chosen)}
            outlasts = [falls_short[kept][place] * survives[place] for place, kept in enumerate(chosen)]
            self._replies[hands] = _Reply(chosen, best, outlasts)
            yield
        return self._replies[hands]


def _lead_after(leading: Spread, reply: _Reply) -> Work[Spread]:
    """The chance that each hand leads once one more player has rerolled."""
    after = [0.0] * _PLACES
    for kept in dict.fromkeys(reply.keeps):
        facing = [chance if keep == kept else 0.0 for chance, keep in zip(leading, reply.keeps, strict=True)]
        thrown = outcomes(kept)
        for place, (low_lead, low_throw) in enumerate(zip(_beaten(facing), _beaten(thrown), strict=True)):
            after[place] += thrown[place] * low_lead + facing[place] * low_throw
        yield
    return after


class Together(Odds):
    """Leng. Nobody knows what the others will keep, so each is taken to answer the others' best guesses."""

    def __init__(self) -> None:
        self._guesses: dict[tuple[Dice, ...], list[Spread]] = {}

    def worth(self, hands: tuple[Dice, ...], me: int) -> Work[Spread]:
        if hands not in self._guesses:
            sets = [tuple(sorted(die for die in dice if dice.count(die) > 1)) for dice in hands]
            beaten = []
            for kept in sets:
                beaten.append(_beaten(outcomes(kept)))
                yield
            for player, dice in list(enumerate(hands)) * _ROUNDS_OF_GUESSING:
                kept, _ = yield from best_keep(dice, _against_the_rest(beaten, player))
                beaten[player] = _beaten(outcomes(kept))
            self._guesses[hands] = beaten
        return _against_the_rest(self._guesses[hands], me)

    def chance(self, hands: tuple[Dice, ...], me: int) -> Work[float]:
        worth = yield from self.worth(hands, me)
        return (yield from best_keep(hands[me], worth))[1]


def _against_the_rest(beaten: list[Spread], me: int) -> Spread:
    return list(map(prod, zip(_CERTAIN, *beaten[:me], *beaten[me + 1 :], strict=True)))
