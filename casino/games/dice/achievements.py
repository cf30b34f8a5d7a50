"""Dice poker's achievements."""

from typing import Any

from casino.games.dice.events import Rerolled
from casino.games.dice.hand import DiceHand
from casino.games.dice.ranking import HAND_SIZE, Kind, strength
from casino.kit.achievements import Achievement, won_showdown


def _made(hand: DiceHand[Any], name: str, *kinds: Kind) -> bool:
    return won_showdown(hand, name) and strength(hand.dice[name]).kind in kinds


def _threw_all_again(hand: DiceHand[Any], name: str) -> bool:
    rerolls = (each for each in hand.told(Rerolled) if each.name == name)
    return won_showdown(hand, name) and any(len(each.indices) == HAND_SIZE for each in rerolls)


ACHIEVEMENTS = (
    Achievement(
        "five",
        "Unanimous",
        "Win at dice poker with five of a kind.",
        lambda hand, name: _made(hand, name, Kind.FIVE_OF_A_KIND),
        reward=50,
    ),
    Achievement(
        "straight",
        "An Orderly Queue",
        "Win at dice poker with a straight.",
        lambda hand, name: _made(hand, name, Kind.FIVE_HIGH_STRAIGHT, Kind.SIX_HIGH_STRAIGHT),
    ),
    Achievement("afresh", "Second Opinion", "Reroll all five dice, and win the showdown.", _threw_all_again),
)
