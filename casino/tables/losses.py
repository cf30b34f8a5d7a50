"""How much the house players may lose in a day: to each person, and to everyone."""

from collections.abc import Callable, Mapping

from attrs import define

from casino.store.records import Records
from casino.world.world import World

_DAY = 86400
_EVERYONE = ""


@define
class _Tally:
    day: int
    lost: int = 0


class HouseLosses:
    def __init__(self, world: World) -> None:
        self._world = world
        self._tallies = Records(world.database, "house-losses", _Tally)
        # The entry fees that house players have paid into unfinished tournaments. They count as lost.
        self.fees_at_risk: Callable[[], int] = lambda: 0

    def _tally(self, name: str) -> _Tally:
        today, tally = int(self._world.clock.now() // _DAY), self._tallies.get(name)
        return tally if tally and tally.day == today else _Tally(today)

    def seconds_until_tomorrow(self) -> float:
        return _DAY - self._world.clock.now() % _DAY

    def allowance(self, name: str) -> int:
        """What the house may still lose to this person today. They may always win back their own losses."""
        economy, own = self._world.config.economy, self._tally(name).lost
        return min(economy.house_loss_each - own, max(self.overall_allowance(), -own))

    def overall_allowance(self) -> int:
        limit = self._world.config.economy.house_loss_overall
        return limit - self._tally(_EVERYONE).lost - self.fees_at_risk()

    def charge(self, name: str, amount: int) -> None:
        """Notes that the house has lost this much to a person; or, if negative, won it."""
        for key in (name, _EVERYONE):
            tally = self._tally(key)
            tally.lost += amount
            self._tallies.put(key, tally)


def shares_of_loss(nets: Mapping[str, int]) -> dict[str, int]:
    """Given each person's net in a hand, how much of it came from the house, or went to it."""
    total = sum(nets.values())
    movers = {name: abs(net) for name, net in nets.items() if net * total > 0}
    # Rounded against the players, so that odd coins cannot slip past a limit.
    return {name: -(-total * moved // sum(movers.values())) for name, moved in movers.items()}
