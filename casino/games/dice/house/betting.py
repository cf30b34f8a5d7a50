"""Betting on open dice.

The favourite can raise so far that a call loses more than a fold, and so wins the pot or better. That is
exact play, and any larger raise is as good, so the house picks the one that a rival may pay for. Its other
moves cost something against exact play, and are kept for rivals who have slipped.
"""

from collections.abc import Collection, Mapping, Sequence
from math import ceil, prod

from casino.games.dice.house.lookahead import ROUNDING, Lookahead
from casino.games.dice.house.odds import Sliced
from casino.games.dice.house.rivals import SIZES, Rival
from casino.games.dice.house.spot import Spot

_PLUNGE = 3  # pots
_WORTH_A_TRY = 0.02  # pots


def is_late(name: str, order: Sequence[str]) -> bool:
    """Whether this seat at Kaedreni gains by the order of the rerolls. The very middle loses a little."""
    return 2 * order.index(name) >= len(order)


def sound_raise(spot: Spot, ahead: Lookahead) -> Sliced[int]:
    """The least stake that gains as much as going all in; or 0, if it is better not to raise."""
    if not ahead.may_raise():
        return 0
    most = spot.most_at_stake()
    best = yield from ahead.gain(most)
    if best < spot.pot - ROUNDING:
        # Where a raise is only as good as a call, an underdog has no mistake to hope for.
        margin = -ROUNDING if spot.leads(spot.me, spot.raisable()) else _WORTH_A_TRY * spot.pot
        if best < max((yield from ahead.gain(spot.level)), 0) + margin:
            return 0
    stake = _prices_out(spot)
    while stake < most and (yield from ahead.gain(stake)) < best - ROUNDING:
        stake *= 2  # several may call together what none would alone
    return min(stake, most)


def _prices_out(spot: Spot, gamblers: Collection[str] = ()) -> int:
    """The least stake that no weaker rival can call alone at a profit.

    On a near tie that is a fortune. Against `gamblers`, who would call it, it is not worth the risk.
    """
    least = spot.level + 1
    for name in spot.raisable():
        if (chance := spot.duel(name, spot.me)) >= 0.5:
            continue
        stake = min((chance * spot.prize(name, 0) + spot.paid[name]) / (1 - 2 * chance), spot.reach(name))
        if name in gamblers:
            stake = min(stake, spot.level + _PLUNGE * (spot.pot + spot.cost))
        least = max(least, ceil(stake))
    return -_rounded_down(-least, spot.min_bet)


def best_raise(
    spot: Spot, sound: int, rivals: Mapping[str, Rival], slipping: Collection[str], daring: float
) -> int:
    """The stake, from a sound one up, that should gain most from bad calls, less a charge for the risk."""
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

    safer = _prices_out(spot, [name for name in slipping if calls(name, sound) > 0.35])
    least, most = safer if safer < _prices_out(spot) else sound, spot.most_at_stake()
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
    if spot.cost or leader not in slipping or chances[leader] < 0.5 or len(spot.raisable()) < len(chances):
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


def gain_of_calling(spot: Spot, ahead: Lookahead, mercy: Mapping[str, float]) -> Sliced[float]:
    """If the closest of these rivals, who ought perhaps to raise, shows such `mercy`."""
    gain = yield from ahead.gain(spot.level)
    if mercy:
        spared = yield from ahead.gain(spot.level, passive=mercy)
        gain += (spared - gain) * mercy[min(mercy, key=lambda name: spot.duel(spot.me, name))]
    return gain


def _rounded_down(amount: int, min_bet: int) -> int:
    """To a sum that a person would name."""
    return amount - amount % max(min_bet // (5 if abs(amount) < 2 * min_bet else 2), 1)
