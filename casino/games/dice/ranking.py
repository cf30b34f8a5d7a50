"""What five dice make, and which of two hands is better."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple, TypeAlias

from casino.kit.dice import FACE_PLURALS

HAND_SIZE = 5
Dice: TypeAlias = tuple[int, ...]


class Kind(IntEnum):
    NOTHING = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    FIVE_HIGH_STRAIGHT = 4
    SIX_HIGH_STRAIGHT = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    FIVE_OF_A_KIND = 8


_BY_GROUP_SIZES = {
    (1, 1, 1, 1, 1): Kind.NOTHING,
    (2, 1, 1, 1): Kind.PAIR,
    (2, 2, 1): Kind.TWO_PAIR,
    (3, 1, 1): Kind.THREE_OF_A_KIND,
    (3, 2): Kind.FULL_HOUSE,
    (4, 1): Kind.FOUR_OF_A_KIND,
    (5,): Kind.FIVE_OF_A_KIND,
}
_STRAIGHTS: dict[Dice, Kind] = {
    (5, 4, 3, 2, 1): Kind.FIVE_HIGH_STRAIGHT,
    (6, 5, 4, 3, 2): Kind.SIX_HIGH_STRAIGHT,
}
_NAMES = {
    Kind.NOTHING: "nothing",
    Kind.PAIR: "a pair of {}",
    Kind.TWO_PAIR: "two pair ({} and {})",
    Kind.THREE_OF_A_KIND: "three of a kind ({})",
    Kind.FIVE_HIGH_STRAIGHT: "a five-high straight",
    Kind.SIX_HIGH_STRAIGHT: "a six-high straight",
    Kind.FULL_HOUSE: "a full house ({} over {})",
    Kind.FOUR_OF_A_KIND: "four of a kind ({})",
    Kind.FIVE_OF_A_KIND: "five of a kind ({})",
}


class Strength(NamedTuple):
    """The better hand compares greater."""

    kind: Kind
    faces: Dice  # each face once, as they count: larger groups first, then from the top

    @property
    def name(self) -> str:
        """As in "you have a pair of fours"."""
        return _name(self)

    @property
    def bare_name(self) -> str:
        """As in "your pair of fours"."""
        return "worthless roll" if self.kind is Kind.NOTHING else self.name.removeprefix("a ")


@cache
def _name(hand: Strength) -> str:
    return _NAMES[hand.kind].format(*(FACE_PLURALS[face] for face in hand.faces))


def strength(dice: Sequence[int]) -> Strength:
    return _strength_of_sorted(tuple(sorted(dice)))


@cache
def _strength_of_sorted(dice: Dice) -> Strength:
    faces = tuple(sorted(set(dice), key=lambda face: (dice.count(face), face), reverse=True))
    return Strength(_STRAIGHTS.get(faces, _BY_GROUP_SIZES[tuple(map(dice.count, faces))]), faces)
