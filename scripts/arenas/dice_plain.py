"""The reroll that most people would choose, whatever there is to beat."""

from casino.games.dice.house.hands import number_of
from casino.games.dice.ranking import Kind, strength


def plain_keep(dice):
    """Keeps straights and matching dice, and draws one die to a straight when it has nothing."""
    kind = strength(dice).kind
    if kind == Kind.NOTHING:
        return number_of([die for die in dice if die != 1])
    if kind in (Kind.FIVE_HIGH_STRAIGHT, Kind.SIX_HIGH_STRAIGHT):
        return number_of(dice)
    return number_of([die for die in dice if dice.count(die) > 1])
