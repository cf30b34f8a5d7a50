"""One player's turn, read from the table: who is in, and what their dice are worth."""

from collections.abc import Collection, Mapping

from casino.games.dice.house.hands import Spread, number_of, worth_of_keeps
from casino.games.dice.house.odds import Odds, Sliced
from casino.games.dice.house.rivals import Look, look_of
from casino.kit.betting.commands import Call
from casino.kit.betting.pots import Pot, Stakes
from casino.kit.house import Situation

_MOST_POTS_WEIGHED = 3  # the largest; it bounds the work when many are all in


class Spot:
    def __init__(self, situation: Situation, odds: Odds) -> None:
        view, call = situation.view, situation.offer(Call)
        self.odds = odds
        self.me = situation.name
        self.order: list[str] = view["order"]
        self.pot: int = view["pot"]
        self.min_bet: int = view["min_bet"]
        self.level: int = view["to_match"]
        self.cost = (call.cost or 0) if call else 0
        self.paid: dict[str, int] = {seat["name"]: seat["paid"] for seat in view["seats"]}
        self.stacks: dict[str, int] = {seat["name"]: seat["stack"] for seat in view["seats"]}
        self.places = {seat["name"]: number_of(seat["dice"]) for seat in view["seats"] if not seat["folded"]}
        self.dead = self.pot - sum(self.paid.values()) if self.pot else 1  # honour counts as a pot of one
        self._in_order = [self.places[name] for name in self.order]

    def duel(self, name: str, rival: str) -> float:
        return self.odds.duel(self._in_order, self.order.index(name), self.order.index(rival))

    def leads(self, name: str, others: Collection[str]) -> bool:
        """Whether this player is the favourite, or level, in a duel with each of the others."""
        return all(self.duel(name, other) >= 0.5 for other in others if other != name)

    def chance(self, name: str, among: Collection[str]) -> Sliced[float]:
        names = [each for each in self.order if each in among]
        return self.odds.chance([self.places[each] for each in names], names.index(name))

    def look(self, name: str) -> Look:
        return look_of(self.places[name], (self.places[other] for other in self.order if other != name))

    def prize(self, name: str, stake: int) -> int:
        """The pot if this rival and the player both stake this much, and nobody else adds to it."""
        return self.pot - self.paid[self.me] - self.paid[name] + 2 * stake

    def pots_asked(self, name: str, stake: int) -> float:
        """What a raise to this stake would cost a rival, in pots as they were without that much."""
        matched = min(stake, self.reach(name))
        return (matched - self.paid[name]) / self.prize(name, self.paid[name])

    def reach(self, name: str) -> int:
        return self.paid[name] + self.stacks[name]

    def raisable(self) -> list[str]:
        """The rivals who would have to answer a raise."""
        return [name for name in self.order if name != self.me and self.reach(name) > self.level]

    def most_at_stake(self) -> int:
        """The largest raise that somebody could match."""
        return min(self.reach(self.me), max(map(self.reach, self.raisable())))

    def committed(self) -> list[str]:
        """The player, and those who need pay no more to stay in."""
        return [
            name
            for name in self.order
            if name == self.me or self.paid[name] == min(self.level, self.reach(name))
        ]

    def winnings(self, name: str, paid: Mapping[str, int], live: Collection[str]) -> Sliced[float]:
        """The gold that a player can expect back, if the betting ends with these stakes and players."""
        total = 0.0
        for pot in self._pots(name, paid, live):
            total += pot.size * (yield from self.chance(name, pot.contenders))
        return total

    def worth_of_keeps(self) -> Sliced[Spread]:
        """For each keep, the chance of winning; among side pots, the share of them that it would win."""
        pots = sorted(self._pots(self.me, self.paid, self.order), key=lambda pot: -pot.size)
        pots, worths = pots[:_MOST_POTS_WEIGHED], []
        for pot in pots:
            places = [self.places[name] for name in pot.contenders]
            worths.append((yield from self.odds.worth(places, pot.contenders.index(self.me))))
        if len(pots) == 1:
            return worth_of_keeps(worths[0])
        total = sum(pot.size for pot in pots)
        shares = (
            [pot.size / total * each for each in worth] for pot, worth in zip(pots, worths, strict=True)
        )
        return worth_of_keeps(list(map(sum, zip(*shares, strict=True))))

    def _pots(self, name: str, paid: Mapping[str, int], live: Collection[str]) -> list[Pot]:
        """Those that this player could win."""
        stakes = Stakes(())
        stakes.paid, stakes.dead = dict(paid), self.dead
        behind = {each: self.reach(each) - paid[each] for each in live}
        return [pot for pot in stakes.pots(behind) if name in pot.contenders]
