"""How much the house players may lose in a day: to each person, to each address, and to everyone."""

from collections.abc import Callable, Iterator, Mapping

from attrs import define

from casino.runtime.budgets import RECORDS_A_SLICE
from casino.runtime.date_check import DAY
from casino.store.records import Records
from casino.world.shares import share_of
from casino.world.world import World

_EVERYONE = ""
_GENTLE_LIMITS_AN_ADDRESS = 3


@define
class _DayTotal:
    day: int
    lost: int = 0
    address: str = ""  # a person's, fixed for the day so that a login elsewhere frees nothing


class HouseLosses:
    def __init__(self, world: World, fees_at_risk: Callable[[], int]) -> None:
        """`fees_at_risk` is what house players have paid into unfinished tournaments. It counts as lost."""
        self._world = world
        self._totals = Records(world.database, "house-losses", _DayTotal)
        self._fees_at_risk = fees_at_risk
        world.sweep.add(self._sweep)

    def _sweep(self) -> Iterator[None]:
        return self._totals.sweep(
            lambda total: total.day * DAY, self._world.dates.recent(2 * DAY), RECORDS_A_SLICE
        )

    def _total(self, name: str) -> _DayTotal:
        today, total = int(self._world.clock.now() // DAY), self._totals.get(name)
        return total if total and total.day == today else _DayTotal(today)

    def _own_total(self, name: str) -> _DayTotal:
        total = self._total(name)
        if not total.address and (character := self._world.people.find(name)):
            total.address = character.profile.address
        return total

    def seconds_until_tomorrow(self) -> float:
        return DAY - self._world.clock.now() % DAY

    def allowance(self, name: str) -> int:
        """What the house may still lose to this person today. They may always win back their own losses."""
        economy, own, shared = self._world.config.economy, self._own_total(name), self.overall_allowance()
        if own.address:
            share = share_of(economy.house_loss_overall, least=2 * economy.house_loss_each)
            shared = min(shared, share - self._total(own.address).lost)
        return min(economy.house_loss_each - own.lost, max(shared, -own.lost))

    def gentle_allowance(self, name: str) -> int:
        """Gentle house players can be beaten at will, so they have lower limits besides."""
        most, address = self._world.config.economy.gentle_loss_each, self._own_total(name).address
        shared = _GENTLE_LIMITS_AN_ADDRESS * most - self._total(f"gentle {address}").lost if address else most
        return min(self.allowance(name), most - self._total(f"gentle {name}").lost, shared)

    def overall_allowance(self) -> int:
        limit = self._world.config.economy.house_loss_overall
        return limit - self._total(_EVERYONE).lost - self._fees_at_risk()

    def rename_or_delete(self, old: str, new: str | None) -> None:
        """Follows a character to their new name, if any. Their address's total stays in any case."""
        for prefix in ("", "gentle "):
            if new and (total := self._totals.get(prefix + old)):
                self._totals.put(prefix + new, total)
            self._totals.delete(prefix + old)

    def charge(self, name: str, amount: int, *, gentle: bool = False) -> None:
        """Notes that the house has lost this much to a person; or, if negative, won it."""
        own = self._own_total(name)
        keys = [own.address, _EVERYONE]  # no address is a name
        if gentle:
            keys += (f"gentle {name}", f"gentle {own.address}")
        totals = {key: self._total(key) for key in keys}
        for key, total in (totals | {name: own}).items():
            total.lost += amount
            self._totals.put(key, total)


def shares_of_loss(nets: Mapping[str, int]) -> dict[str, int]:
    """Given each person's net in a hand, how much of it came from the house, or went to it."""
    total = sum(nets.values())
    movers = {name: abs(net) for name, net in nets.items() if net * total > 0}
    # Rounded against the players, so that odd coins cannot slip past a limit.
    return {name: -(-total * moved // sum(movers.values())) for name, moved in movers.items()}
