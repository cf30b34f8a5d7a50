"""One round of betting: who is next, and what they may put in. Games vary it through `Limits`."""

from collections.abc import Iterable, Mapping

from attrs import frozen


@frozen
class Limits:
    """No-limit poker. Other games override the parts that differ."""

    min_bet: int

    def least(self, betting: "BettingRound") -> int:
        """The smallest full bet or raise, as an amount to raise to."""
        return betting.level + max(betting.largest_raise, self.min_bet)

    def cap(self, betting: "BettingRound") -> tuple[int, str] | None:
        """The most that anyone may raise to, whatever their stack, and why: "all that Bob can match"."""
        return None

    def may_raise(self, betting: "BettingRound", name: str) -> bool:
        # A short all-in does not reopen the betting, unless several add up to a full raise.
        if name not in betting.acted_at:
            return True
        return betting.level - betting.acted_at[name] >= max(betting.largest_raise, self.min_bet)

    def must_bet(self, betting: "BettingRound", name: str) -> bool:
        """Whether this player may not check."""
        return False


class BettingRound:
    def __init__(
        self,
        order: Iterable[str],
        stacks: Mapping[str, int],
        bets: Mapping[str, int],
        limits: Limits,
        level: int,
    ) -> None:
        self.order = list(order)  # those still in, from the first to act
        self.stacks = stacks
        self.bets = {name: bets.get(name, 0) for name in self.order}
        self.limits = limits
        self.level = level  # the bet to match
        self.largest_raise = 0
        self.acted_at: dict[str, int] = {}  # the level that each left the bet at, when they last acted
        self.raisers: list[str] = []  # in order; an opening bet counts
        self.queue = [name for name in self.order if stacks[name]]

    def next_player(self) -> str | None:
        if not self.queue:
            return None
        name = self.queue[0]
        for other in self.order:
            if other != name and (self.stacks[other] or self.bets[other] > self.bets[name]):
                return name
        return None  # nobody could answer a bet, and there is none to match

    def to_call(self, name: str) -> int:
        return min(self.level - self.bets[name], self.stacks[name])

    def reach(self, name: str) -> int:
        """The player's bet if they went all in."""
        return self.bets[name] + self.stacks[name]

    def raise_range(self, name: str) -> tuple[int, int] | None:
        """The least and most that the player may raise to."""
        cap = self.limits.cap(self)
        most = min(self.reach(name), cap[0]) if cap else self.reach(name)
        if most <= self.level or not self.limits.may_raise(self, name):
            return None
        return min(self.limits.least(self), most), most

    def record(self, name: str, bet: int) -> None:
        """Notes a check, call or raise that leaves the player's bet at this much."""
        self.bets[name] = bet
        self.queue.remove(name)
        if bet > self.level:
            self.largest_raise = max(self.largest_raise, bet - self.level)
            self.level = bet
            self.raisers.append(name)
            place = self.order.index(name)
            self.queue = [each for each in self.order[place + 1 :] + self.order[:place] if self.stacks[each]]
        self.acted_at[name] = self.level

    def remove(self, name: str) -> None:
        self.order.remove(name)
        if name in self.queue:
            self.queue.remove(name)
