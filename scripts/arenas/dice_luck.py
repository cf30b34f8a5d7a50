"""What the rerolls gave a player beyond their expectation.

Each throw is scored by a guess at the player's chance after it, less the exact mean of that guess over
every way that it could fall. A poor guess would leave more noise, but no bias.
"""

from math import prod

from casino.games.dice.events import Rerolled
from casino.games.dice.house.hands import PLACES, endings, falls_short, number_of
from casino.games.dice.house.odds import InTurn
from casino.kit.betting.events import Won


def luck(hand):
    """The house's luck is the guest's, turned over. Stacks are equal, so there is no side pot."""
    throws = list(hand.told(Rerolled))
    guests = [index for index, throw in enumerate(throws) if throw.name not in hand.house_players]
    if not guests:
        return {}
    (me,) = guests
    kept = [number_of([d for at, d in enumerate(each.before) if at not in each.indices]) for each in throws]
    before, after = ([number_of(getattr(each, when)) for each in throws] for when in ("before", "after"))
    share = _together(kept, after, me) if hand.rerolls_in_secret else _in_turn(before, kept, after, me)
    gold = share * sum(won.size for won in hand.told(Won))
    return {throws[me].name: gold, min(hand.house_players): -gold}


def _together(kept, after, me):
    def chance(place, keeps):
        return prod(falls_short(keep)[place] for player, keep in enumerate(keeps) if player != me)

    return chance(after[me], after) - sum(p * chance(place, kept) for place, p in endings(kept[me]).items())


def _in_turn(before, kept, after, me):
    total = 0
    for thrower, keep in enumerate(kept):
        guess = _guess(after[:thrower] + before[thrower:], thrower, me)
        total += guess[after[thrower]] - sum(p * guess[place] for place, p in endings(keep).items())
    return total


def _guess(places, thrower, me):
    """The player's chance, by the hand that the thrower ends on."""
    odds, leader = InTurn(), max(places[:thrower], default=0)
    if thrower == me:
        return odds.worth(places, me)
    if thrower > me:
        holds = odds.worth(places[:thrower] + places[thrower + 1 :], me)[places[me]]
        return [holds * (1 - beaten) for beaten in falls_short(places[me])]
    survives = odds.worth([leader, places[me]], 0)
    rest = prod(odds.duel(places, me, other) for other in range(thrower + 1, len(places)) if other != me)
    return [rest * (1 - survives[max(place, leader)]) for place in range(PLACES)]
