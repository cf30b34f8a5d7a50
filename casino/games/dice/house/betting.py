"""Betting on open dice.

The favourite can raise so far that a call loses more than a fold, and so wins the pot or better. That is the
balanced play. The house raises further only where a rival may pay for it.
"""

from collections.abc import Mapping
from math import ceil, prod

from casino.games.dice.house.rivals import SIZES, Rival
from casino.games.dice.house.spot import Spot

PLUNGE = 5  # pots
_CLOSE = 0.36  # two rivals with this chance in a duel may do better together than either would alone


def is_favourite(spot: Spot) -> bool:
    """Whether a raise gains, whoever calls it."""
    rivals = spot.raisable()
    if not rivals or not spot.leads(spot.me, rivals):
        return False
    close = [name for name in rivals if spot.duel(name, spot.me) > _CLOSE]
    field = [spot.me, *close]
    if len(close) < 2 or spot.chance(spot.me, field) * len(field) > 0.95:
        return True
    return sum(spot.chance(name, field) * len(field) > 1 for name in close) < 2


def pricing_out(spot: Spot) -> int:
    """The least stake that no rival can call at a profit. Only for a favourite."""
    stakes = []
    for name in spot.raisable():
        chance, dead = spot.duel(name, spot.me), spot.pot - spot.paid[spot.me] - spot.paid[name]
        stakes.append(min((chance * dead + spot.paid[name]) / (1 - 2 * chance), spot.reach(name)))
    return max(ceil(max(stakes)), spot.level + 1)


def least_raise(spot: Spot, rivals: Mapping[str, Rival]) -> int:
    """Pricing out a near tie stakes a fortune to gain very little, so it waits for a rival to do so first."""
    if any(rivals[name].plunges for name in spot.order):
        return pricing_out(spot)
    return min(pricing_out(spot), spot.level + PLUNGE * (spot.pot + spot.cost))


def best_raise(spot: Spot, rivals: Mapping[str, Rival], daring: float) -> int:
    """The stake, from `least_raise` up, that should gain most from bad calls, less a charge for the risk."""
    chances = {name: spot.duel(name, spot.me) for name in spot.raisable()}
    pot, least = spot.pot + spot.cost, least_raise(spot, rivals)
    most = min(spot.reach(spot.me), max(map(spot.reach, chances)))
    bankroll = daring * spot.reach(spot.me)

    def gain(stake: int) -> float:
        total = 0.0
        for name, chance in chances.items():
            matched = min(stake, spot.reach(name))
            prize = spot.pot - spot.paid[spot.me] - spot.paid[name] + 2 * matched
            mistake = matched - spot.paid[name] - chance * prize
            risk = chance * (1 - chance) * prize**2 / (2 * bankroll)
            total += rivals[name].calls(chance, (matched - spot.level) / pot) * (mistake - risk)
        return total

    larger = {min(spot.level + round(size * pot), most) for size in SIZES}
    return max([least, *sorted(stake for stake in larger if stake > least)], key=gain)


def best_bluff(spot: Spot, rivals: Mapping[str, Rival]) -> int:
    """A stake that should gain by making better dice fold, or 0. It takes evidence that they will."""
    chances = {name: spot.duel(name, spot.me) for name in spot.raisable()}
    if len(chances) < len(spot.order) - 1 or spot.cost:
        return 0
    leader = max(chances, key=chances.__getitem__)
    mine, presses = 1 - chances[leader], rivals[leader].presses.share
    yet_to_speak = spot.order.index(leader) > spot.order.index(spot.me)
    best, stake = mine * (1 - presses if yet_to_speak else 1), 0
    for size in SIZES[:4]:
        all_fold = prod(1 - rivals[name].calls(chance, size) for name, chance in chances.items())
        called = (1 - presses) * mine * (1 + 2 * size) - size
        if (worth := all_fold + (1 - all_fold) * called) > best + 0.03:
            best, stake = worth, spot.level + ceil(size * spot.pot)
    return stake


def likely_field(spot: Spot) -> list[str]:
    """Who would be in after a call: those who have paid, and those behind whose dice are good enough."""
    field = spot.committed()
    for name in spot.order:
        if name not in field:
            cost = min(spot.level, spot.reach(name)) - spot.paid[name]
            if min(spot.duel(name, other) for other in field) * (spot.pot + spot.cost + cost) > 1.3 * cost:
                field.append(name)
    return field


def worth_of_calling(spot: Spot, rivals: Mapping[str, Rival], have_raised: set[str]) -> float:
    """The gold that a call would bring back. It is lost if a favourite is left to raise again."""
    field = likely_field(spot)
    worth = spot.worth_of_staying(field)
    if spot.reach(spot.me) > spot.level:
        for name in spot.raisable():
            if name not in have_raised and spot.leads(name, field):
                worth *= 1 - rivals[name].presses.share
    return worth
