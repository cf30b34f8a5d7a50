"""The figures that /metrics reports. They are read when asked for, so play pays nothing for them."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from casino.session.sessions import Sessions
from casino.store.ledger import MINT


class Metrics(Collector):
    def __init__(self, sessions: Sessions) -> None:
        self._sessions = sessions
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(registry=self._registry)

    def render(self) -> bytes:
        return generate_latest(self._registry)

    def collect(self) -> Iterator[Metric]:
        sessions, casino = self._sessions, self._sessions.casino
        world, tables = casino.world, casino.tables.by_room.values()
        gauges = {
            "connections": ("Open connections, logged in or not.", len(sessions.open)),
            "players_online": ("Characters who are connected.", len(world.people.online)),
            "seats_taken": ("Seats taken, by the house too.", sum(len(table.seats) for table in tables)),
            "tables": ("Tables.", len(tables)),
            "hands_in_play": ("Tables with a hand under way.", sum(bool(table.hand) for table in tables)),
            "gold_minted": ("Gold that has been made, less what was unmade.", -world.ledger.balance(MINT)),
            "house_gold": ("What the house has won; below zero if it has lost.", casino.house_winnings()),
        }
        counters = {
            "commands": ("Commands typed.", sessions.dispatcher.commands_run),
            "logins": ("Logins, new characters included.", sessions.counts["logins"]),
            "wrong_passwords": ("Wrong passwords.", sessions.counts["wrong_passwords"]),
            "turned_away": ("Connections refused by a ban or a limit.", sessions.counts["turned_away"]),
            "step_failures": ("Bugs met, in commands, timers, drawings or elsewhere.", world.steps.failures),
        }
        for family, figures in ((GaugeMetricFamily, gauges), (CounterMetricFamily, counters)):
            for name, (meaning, value) in figures.items():
                yield family(f"casino_{name}", meaning, value=value)
