"""Betting on open dice.

The favourite can raise so far that a call loses more than a fold, and so wins the pot or better. That is
exact play, and any larger raise is as good, so the house picks the one that a rival may pay for. Its other
moves cost something against exact play, and are kept for rivals who have slipped.
"""

from collections.abc import Collection, Mapping
from math import ceil, prod

from casino.games.dice.house.rivals import SIZES, Rival
from casino.games.dice.house.spot import Sliced, Spot

_PLUNGE = 3  # pots
_CLOSE = 0.36  # two rivals with this chance in a duel may do better together than either would alone
_WORTH_A_TRY = 0.02  # pots


def is_favourite(spot: Spot) -> Sliced[bool]:
    """Whether a raise gains, whoever calls it."""
    rivals = spot.raisable()
    if not rivals or not spot.leads(spot.me, rivals):
        return False
    is_outdone = not spot.leads(spot.me, spot.order)
    if is_outdone and (yield from spot.worth_of_staying(spot.committed())) < spot.cost:
        return False  # better dice are all in, and a side pot would not repay the call
    close = [name for name in rivals if spot.duel(name, spot.me) > _CLOSE]
    field = [spot.me, *close]
    return len(close) < 2 or (yield from spot.chance(spot.me, field)) * len(field) > 0.95


def least_raise(spot: Spot, gamblers: Collection[str] = ()) -> int:
    """The least stake that no rival can call at a profit. Only for a favourite.

    On a near tie that is a fortune. Against `gamblers`, who would call it, it is not worth the risk.
    """
    least = spot.level + 1
    for name in spot.raisable():
        chance = spot.duel(name, spot.me)
        stake = min((chance * spot.prize(name, 0) + spot.paid[name]) / (1 - 2 * chance), spot.reach(name))
        if name in gamblers:
            stake = min(stake, spot.level + _PLUNGE * (spot.pot + spot.cost))
        least = max(least, ceil(stake))
    return -_rounded_down(-least, spot.min_bet)


def best_raise(spot: Spot, rivals: Mapping[str, Rival], slipping: Collection[str], daring: float) -> int:
    """The stake, from `least_raise` up, that should gain most from bad calls, less a charge for the risk.

    Only a rival who prices out near ties, and does not slip, is always priced out in return.
    """
    callers = {name: (spot.look(name), spot.duel(name, spot.me)) for name in spot.raisable()}
    bankroll = daring * spot.reach(spot.me)

    def calls(name: str, stake: int) -> float:
        return rivals[name].calls(*callers[name], spot.pots_asked(name, stake))

    def gain(stake: int) -> float:
        total = 0.0
        for name, (_, chance) in callers.items():
            matched = min(stake, spot.reach(name))
            prize = spot.prize(name, matched)
            mistake = matched - spot.paid[name] - chance * prize
            total += calls(name, stake) * (mistake - chance * (1 - chance) * prize**2 / (2 * bankroll))
        return total

    exact = least_raise(spot)
    spared = (name for name in callers if name in slipping or not rivals[name].plunges)
    least = least_raise(spot, [name for name in spared if calls(name, exact) > 0.35])
    most = min(spot.reach(spot.me), max(map(spot.reach, callers)))
    sized = (spot.level + int(size * (spot.pot + spot.cost)) for size in (*SIZES, 25))
    larger = {min(_rounded_down(stake, spot.min_bet), most) for stake in sized}
    return max([least, *sorted(stake for stake in larger if stake > least)], key=gain)


def raise_from_behind(spot: Spot, rivals: Mapping[str, Rival], slipping: Collection[str]) -> Sliced[int]:
    """An opening raise that should gain more than a check, or 0.

    It may make better dice fold. Or, at one gold, it may buy the reroll from a leader who would have
    raised, but only calls when someone else has.
    """
    chances = {name: spot.duel(name, spot.me) for name in spot.order if name != spot.me}
    leader = max(chances, key=chances.__getitem__)
    if spot.cost or leader not in slipping or len(spot.raisable()) < len(chances):
        return 0
    mine = yield from spot.chance(spot.me, spot.order)
    looks = {name: spot.look(name) for name in chances}
    if_checked, if_raised = (
        rivals[leader].mercy(looks[leader], facing_a_raise=raised).value for raised in (False, True)
    )

    def worth(more: int) -> float:
        size = more / spot.pot
        all_fold = prod(1 - rivals[name].calls(looks[name], chances[name], size) for name in chances)
        return all_fold + (1 - all_fold) * (if_raised * mine * (1 + 2 * size) - size)

    more = max([1, *(max(int(size * spot.pot), 1) for size in SIZES[1:5])], key=worth)
    yet_to_speak = spot.order.index(leader) > spot.order.index(spot.me)
    return spot.level + more if worth(more) > mine * (if_checked if yet_to_speak else 1) + _WORTH_A_TRY else 0


def likely_field(spot: Spot) -> list[str]:
    """Who would be in after a call: those who have paid, and those behind whose dice are good enough."""
    field = spot.committed()
    for name in spot.order:
        if name not in field:
            cost = min(spot.level, spot.reach(name)) - spot.paid[name]
            if min(spot.duel(name, other) for other in field) * (spot.pot + spot.cost + cost) > 1.3 * cost:
                field.append(name)
    return field


def worth_of_calling(spot: Spot, raisers: Collection[str], mercy: Mapping[str, float]) -> Sliced[float]:
    """The gold that a call would bring back, if a favourite who may yet raise shows only such `mercy`."""
    field = likely_field(spot)
    worth = yield from spot.worth_of_staying(field)
    for name in spot.raisable():
        if name not in raisers and spot.reach(spot.me) > spot.level and spot.leads(name, field):
            most = min(spot.reach(name), spot.reach(spot.me))
            all_in = spot.duel(spot.me, name) * spot.prize(name, most) - (most - spot.level)
            return max(worth * mercy.get(name, 0), min(all_in, worth))
    return worth


def _rounded_down(amount: int, min_bet: int) -> int:
    """To a sum that a person would name."""
    return amount - amount % max(min_bet // (5 if abs(amount) < 2 * min_bet else 2), 1)
