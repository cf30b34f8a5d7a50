"""Paying the gold that goals earn. Characters cost nothing, so new ones wait, and an address has a limit."""

from collections.abc import Iterator
from datetime import UTC, datetime

from attrs import frozen

from casino.community.calendar import Calendar
from casino.runtime.budgets import RECORDS_A_SLICE
from casino.runtime.date_check import DAY
from casino.store.records import Records
from casino.store.rewards import OwedRewards
from casino.text.styled import Text, gold
from casino.world.character import Character
from casino.world.world import World

_SECONDS_NEW = 20 * 3600  # short of a day, so that the next evening will do


@frozen
class _Paid:
    day: str
    amount: int = 0

    def date(self) -> float:
        """Its start in UTC: less than two days before the day's end, in any time zone."""
        return datetime.fromisoformat(self.day).replace(tzinfo=UTC).timestamp()


class Rewards:
    def __init__(self, world: World, calendar: Calendar) -> None:
        self._world = world
        self._calendar = calendar
        self._share = world.config.economy.rewards_each_address
        self._paid = Records(world.database, "rewards-paid", _Paid)  # by address
        self.owed = OwedRewards(world.database, world.ledger)
        world.sweep.add(self._sweep)

    def _sweep(self) -> Iterator[None]:
        return self._paid.sweep(_Paid.date, self._world.dates.recent(2 * DAY), RECORDS_A_SLICE)

    def worth(self, reward: int) -> int:
        """None is more than can be paid in a day."""
        return min(reward, self._share)

    def earn(self, me: Character, reward: int) -> None:
        if amount := self.worth(reward):
            self.owed.add(me.name, amount)
            self.pay(me)
            if owed := self.describe_owed(me):
                me.tell(owed)

    def describe_owed(self, me: Character) -> Text | None:
        owed = self.owed.to(me.name)
        return Text("The cashier is keeping ", gold(owed), " gold for you until tomorrow.") if owed else None

    def pay(self, me: Character) -> None:
        """As much of what they are owed as may be paid now."""
        now, address = self._world.clock.now(), me.profile.address
        if 0 <= now - me.created < _SECONDS_NEW or not (amount := self.owed.to(me.name)):
            return
        if address:
            today, paid = self._calendar.day(now).key, self._paid.get(address)
            already = paid.amount if paid and paid.day == today else 0
            if (amount := min(amount, self._share - already)) <= 0:
                return
            self._paid.put(address, _Paid(today, already + amount))
        self.owed.pay(me.name, amount)
        me.tell("A runner from the cashier brings you ", gold(amount), " gold in rewards.")
