"""How the arena's simple players play dice poker."""

from casino.games.dice.commands import Reroll
from casino.games.dice.ranking import Kind, strength


def is_premium(situation):
    """Three of a kind or better. Before the roll there is nothing to judge, so it always plays."""
    dice = situation.seat["dice"]
    return not dice or strength(dice).kind >= Kind.THREE_OF_A_KIND


def plain_move(situation):
    """Keeps straights and matching dice, and draws one die to a straight when it has nothing."""
    if not situation.offer(Reroll):
        return "ROLL"
    dice = situation.seat["dice"]
    kind = strength(dice).kind
    if kind == Kind.NOTHING:
        return "REROLL ONE"
    spare = [str(place) for place, die in enumerate(dice, 1) if dice.count(die) == 1]
    if not spare or kind in (Kind.FIVE_HIGH_STRAIGHT, Kind.SIX_HIGH_STRAIGHT):
        return "KEEP ALL"
    return f"REROLL {' '.join(spare)}"
