"""The figures that /metrics reports. They are read when asked for, so play pays nothing for them."""

import os
from collections.abc import Iterator

from attrs import frozen
from prometheus_client import ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from casino.session.sessions import Sessions
from casino.store.ledger import MINT

_THE_GATEWAYS_ALONE = ("process_start_time_seconds", "process_max_fds")


def render_metrics(sessions: Sessions, restarts: int) -> bytes:
    return generate_latest(_Figures([*_of_the_casino(sessions, restarts), *_of_both_processes()]))


@frozen
class _Figures:
    metrics: list[Metric]

    def collect(self) -> list[Metric]:
        return self.metrics


def _of_the_casino(sessions: Sessions, restarts: int) -> Iterator[Metric]:
    casino, counts = sessions.casino, sessions.services.counts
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
        "commands": ("Commands typed.", sessions.services.dispatcher.commands_run),
        "logins": ("Logins, new characters included.", counts["logins"]),
        "wrong_passwords": ("Wrong passwords.", counts["wrong_passwords"]),
        "turned_away": ("Connections refused by a ban or a limit.", counts["turned_away"]),
        "restarts": ("Games that have followed the first, asked for or after a crash.", restarts),
        "step_failures": ("Bugs met, in commands, timers, drawings or elsewhere.", world.steps.failures),
    }
    for family, figures in ((GaugeMetricFamily, gauges), (CounterMetricFamily, counters)):
        for name, (meaning, value) in figures.items():
            yield family(f"casino_{name}", meaning, value=value)


def _of_both_processes() -> Iterator[Metric]:
    gateway, game = (ProcessCollector(pid=pid, registry=None).collect() for pid in (os.getppid, os.getpid))
    for total, own in zip(gateway, game, strict=False):
        if total.name not in _THE_GATEWAYS_ALONE:
            total.samples = [total.samples[0]._replace(value=total.samples[0].value + own.samples[0].value)]
        yield total
