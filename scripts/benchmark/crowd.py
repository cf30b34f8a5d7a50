"""Thousands of players at tables of every game, each table making one move a second."""

import asyncio
import gc
import itertools
import statistics
import time
from argparse import Namespace
from collections.abc import Awaitable, Sequence

from attrs import frozen

from benchmark import cast, report
from benchmark.clients import PLAIN
from benchmark.ours import Casino
from benchmark.players import Table, choose, seat
from benchmark.profiles import profiled
from benchmark.worlds import Room, add_accounts, table_of
from casino.games import GAMES
from casino.world.passwords import hash_password

_PLAYERS_TO_COMPARE = 1000
_SECONDS_TO_COMPARE = 60
_WARMING_SECONDS = 5
_STRETCHES = 10
_LONGEST_P99 = 0.020
_MOST_GROWTH = 0.02  # in the second half of the run, for memory to count as flat


def crowded_rooms(players: int) -> dict[str, Room]:
    """Seven to a table where the game allows, and otherwise six: 1,500 tables for 10,000."""
    rooms, people = {}, itertools.islice(cast.names("C"), players)
    for number, game in enumerate(itertools.cycle(GAMES.values())):
        seats = min(game.options.most_seats, 7)
        company = list(itertools.islice(people, seats))
        if len(company) < 2:
            break
        rooms[f"bench-{number}"] = Room(company, table_of(game.id, seats))
    return rooms


@frozen
class Stretch:
    latencies: list[float]  # from sending a move to its prompt
    lateness: list[float]  # in sending it, against the beat
    seconds: float
    cpu: float
    memory: int

    @classmethod
    def joined(cls, parts: Sequence["Stretch"]) -> "Stretch":
        return cls(
            [latency for part in parts for latency in part.latencies],
            [late for part in parts for late in part.lateness],
            sum(part.seconds for part in parts),
            sum(part.cpu for part in parts),
            parts[-1].memory,
        )

    @property
    def cost(self) -> float:
        return self.cpu / len(self.latencies)

    def row(self, title: str) -> tuple[str, ...]:
        waits = statistics.median(self.latencies), _p99(self.latencies), max(self.latencies)
        pace = f"{len(self.latencies) / self.seconds:,.0f}"
        return (
            title,
            pace,
            *map(report.millis, waits),
            report.micros(self.cost),
            f"{self.cpu / self.seconds:.0%}",
            report.mebibytes(self.memory),
        )


def _p99(values: Sequence[float]) -> float:
    return sorted(values)[int(0.99 * len(values))]


class Evening:
    """Play that keeps to the clock, however the server is doing."""

    def __init__(self, server: Casino) -> None:
        self._server = server
        self._latencies: list[float] = []
        self._lateness: list[float] = []

    async def play_at(self, table: Table) -> None:
        beat = time.perf_counter() + table.rng.random()
        while True:
            await asyncio.sleep(beat - time.perf_counter())
            player, options = await table.next_turn()
            sent = time.perf_counter()
            await player.ask(choose(options, table.rng))
            self._latencies.append(time.perf_counter() - sent)
            self._lateness.append(sent - beat)
            beat += 1

    async def during(self, wait: Awaitable[object]) -> Stretch:
        self._latencies, self._lateness = [], []
        server, began, cpu = self._server, time.perf_counter(), self._server.cpu()
        await wait
        server.check()
        lasted = time.perf_counter() - began
        return Stretch(self._latencies[:], self._lateness[:], lasted, server.cpu() - cpu, server.memory())


@frozen
class Outcome:
    steady: list[Stretch]
    wave: Stretch


async def _hold_evening(players: int, seconds: float, wave: int, profiler: str | None) -> Outcome:
    rooms, latecomers = crowded_rooms(players), list(itertools.islice(cast.names("W"), wave))
    lobby = {"bench-lobby": Room(latecomers)}

    async with Casino(
        rooms | {"bench-lobby": Room([])},
        stock=lambda database: add_accounts(database, lobby, hash_password(cast.PASSWORD)),
    ) as server:
        report.progress(f"seating {players:,} players; the server took {server.start_seconds:.1f} s to start")
        tables, evening = await seat(server, rooms), Evening(server)
        gc.freeze()  # a pause of the driver's would pass for the server's
        report.progress(f"playing at {len(tables):,} tables for {seconds:,} s")
        async with asyncio.TaskGroup() as group:
            play = [group.create_task(evening.play_at(table)) for table in tables]
            await asyncio.sleep(_WARMING_SECONDS)
            steady = [await evening.during(asyncio.sleep(seconds / _STRETCHES)) for _ in range(_STRETCHES)]
            async with asyncio.timeout(60 + wave):
                logins = asyncio.gather(
                    asyncio.sleep(1), *[server.log_in(name, PLAIN) for name in latecomers]
                )
                during_wave = await evening.during(logins)
            if profiler:
                async with profiled(server, f"Crowd of {players}", profiler):
                    await asyncio.sleep(min(seconds, 20))
            for task in play:
                task.cancel()
        report.progress(f"the books balance; the audit took {await server.audit():.1f} s")
        return Outcome(steady, during_wave)


async def main(options: Namespace) -> None:
    few = None
    if options.players > _PLAYERS_TO_COMPARE:
        seconds = min(options.seconds, _SECONDS_TO_COMPARE)
        few = Stretch.joined((await _hold_evening(_PLAYERS_TO_COMPARE, seconds, 0, None)).steady)
    outcome = await _hold_evening(options.players, options.seconds, options.wave, options.profile)
    steady, wave, whole = outcome.steady, outcome.wave, Stretch.joined(outcome.steady)
    ends = itertools.accumulate(part.seconds for part in steady)
    rows = [part.row(f"to {end:,.0f} s") for part, end in zip(steady, ends, strict=True)]
    rows += [
        whole.row("All"),
        wave.row(f"{options.wave:,} logins, in {wave.seconds:.1f} s (CPU with hashing)"),
    ]
    rows += [few.row(f"{_PLAYERS_TO_COMPARE:,} players")] if few else []
    header = (
        f"{options.players:,} players",
        "Moves a second",
        "p50",
        "p99",
        "Most",
        "CPU a move",
        "Of a core",
        "Memory",
    )
    report.table(header, rows)

    growth = whole.memory / steady[_STRETCHES // 2 - 1].memory - 1
    pace, tables = len(whole.latencies) / whole.seconds, len(crowded_rooms(options.players))
    print(f"\nNo move was refused. 99% were sent within {report.millis(_p99(whole.lateness))} of their beat.")
    print(report.verdict(f"A move a second at each of {tables:,} tables", pace > 0.99 * tables))
    print(report.verdict("p99 under 20 ms", _p99(whole.latencies) < _LONGEST_P99))
    print(report.verdict("p99 under 20 ms during the logins", _p99(wave.latencies) < _LONGEST_P99))
    print(report.verdict(f"Flat memory (is {growth:+.1%} over the second half)", growth < _MOST_GROWTH))
    if few:
        times = whole.cost / few.cost
        print(report.verdict(f"CPU a move within 1.5x that of 1,000 players (is {times:.2f}x)", times <= 1.5))
