"""What the dice gave a player beyond their expectation.

Each reroll is scored by a guess at the player's chance after it, less the exact mean of that guess over
every way that it could fall. A poor guess would leave more noise, but no bias.
"""

from functools import cache, partial
from math import prod
from statistics import fmean

from casino.games.dice.events import Rerolled, Rolled, StakeAgreed
from casino.games.dice.house.hands import PLACES, endings, falls_short, number_of
from casino.games.dice.house.odds import InTurn
from casino.kit.betting.events import Won
from casino.kit.testing.play import think

_ODDS = InTurn()


def luck(hand):
    """The house's luck is the guest's, turned over."""
    (guest,) = set(hand.stacks) - hand.house_players
    gold = _of_the_roll(hand, guest) + _of_the_rerolls(hand, guest)
    return {guest: gold, min(hand.house_players): -gold}


def _of_the_roll(hand, guest):
    """The pot for being the favourite at Kaedreni, less the exact chance of that from the guest's seat."""
    rolls = {each.name: number_of(each.dice) for each in hand.told(Rolled)}
    if guest not in rolls:
        return 0
    (agreed,) = hand.told(StakeAgreed)
    places, me = list(rolls.values()), list(rolls).index(guest)
    leads = prod(_leads(places, me, rival) for rival in range(len(places)) if rival != me)
    return agreed.stake * len(places) * (leads - _chance_of_leading(me, len(places) - 1 - me))


def _leads(places, me, rival):
    chance = _ODDS.duel(places, me, rival)
    return 0.5 if chance == 0.5 else chance > 0.5


@cache
def _chance_of_leading(earlier, later):
    rolls = endings(number_of(()))

    def leads(place, rival):
        return sum(p * _leads((other, place, other), 1, rival) for other, p in rolls.items())

    return sum(p * leads(place, 0) ** earlier * leads(place, 2) ** later for place, p in rolls.items())


def _of_the_rerolls(hand, guest):
    """Stacks are equal, so there is no side pot."""
    throws = list(hand.told(Rerolled))
    if guest not in (names := [throw.name for throw in throws]):
        return 0
    me = names.index(guest)
    kept = [number_of([d for at, d in enumerate(each.before) if at not in each.indices]) for each in throws]
    before, after = ([number_of(getattr(each, when)) for each in throws] for when in ("before", "after"))
    score = _together if hand.rerolls_in_secret else partial(_in_turn, before)
    shares = [score(kept, after, player) for player in range(len(throws))]
    # True shares of luck add up to nothing, so what the guesses leave over is error.
    return (shares[me] - fmean(shares)) * sum(won.size for won in hand.told(Won))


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
    leader = max(places[:thrower], default=0)
    if thrower == me:
        return think(_ODDS.worth(places, me))
    if thrower > me:
        holds = think(_ODDS.worth(places[:thrower] + places[thrower + 1 :], me))[places[me]]
        return [holds * (1 - beaten) for beaten in falls_short(places[me])]
    survives = think(_ODDS.worth([leader, places[me]], 0))
    rest = prod(_ODDS.duel(places, me, other) for other in range(thrower + 1, len(places)) if other != me)
    return [rest * (1 - survives[max(place, leader)]) for place in range(PLACES)]
