"""How long players wait while the game is replaced, beside a cold start and Evennia's reload."""

import asyncio
import itertools
import statistics
import time
from argparse import Namespace
from collections.abc import Callable, Iterable
from typing import NamedTuple

from benchmark import cast, report
from benchmark.clients import LINKS, Client
from benchmark.evennia_peer import Evennia
from benchmark.ours import Casino
from benchmark.players import seat
from benchmark.server import Server, family_cpu_seconds
from benchmark.worlds import Room, crowded_rooms

_PARLOURS = {room: Room(people) for room, people in cast.PARLOURS.items()}
_BEAT_SECONDS = 0.02
_REPLIES_AROUND = 25  # heard before each restart and after it
_PATIENCE_SECONDS = 300


class Span(NamedTuple):
    seconds: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s; {self.cpu:.2f} s of CPU"


def _median(spans: Iterable[Span]) -> Span:
    return Span(*map(statistics.median, zip(*spans, strict=True)))


async def _cold_start(make: Callable[[], Server]) -> Span:
    async with make() as server:
        return Span(server.start_seconds, server.start_cpu)


async def time_pause(server: Server, watcher: Client) -> Span:
    """The longest gap between replies to LOOK. It is typed on a beat, since Evennia drops some."""
    line, ending = server.exchanges["look"]
    heard: list[Span] = []

    async def type_on() -> None:
        while True:
            watcher.send(line)
            await asyncio.sleep(_BEAT_SECONDS)

    async def hear() -> None:
        await watcher.expect(ending)
        watcher.take()
        heard.append(Span(time.perf_counter(), family_cpu_seconds(server.pids[0])))

    async with asyncio.timeout(_PATIENCE_SECONDS), asyncio.TaskGroup() as group:
        typing = group.create_task(type_on())
        for _ in range(_REPLIES_AROUND):
            await hear()
        restart = group.create_task(server.restart())
        while not restart.done():
            await hear()
        for _ in range(_REPLIES_AROUND):
            await hear()
        typing.cancel()
    return max(Span(b.seconds - a.seconds, b.cpu - a.cpu) for a, b in itertools.pairwise(heard))


async def _ours(options: Namespace) -> tuple[Span, Span]:
    rooms, starts, pauses = crowded_rooms(options.players), [], []
    async with Casino(rooms | _PARLOURS) as server:
        report.progress(f"seating {options.players:,} players")
        tables = await seat(server, rooms, LINKS[options.link])
        (watcher,) = await server.log_in_all(cast.everyone(cast.PARLOURS)[:1])
        for _ in range(options.rounds):
            starts.append(await _cold_start(lambda: Casino(_PARLOURS, probed=False)))
            pauses.append(await time_pause(server, watcher))
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await asyncio.gather(*(table.move() for table in tables))
            server.check()
        await server.audit()
    return _median(starts), _median(pauses)


async def _evennia(names: list[str], rounds: int) -> list[str]:
    """By the clock alone: a daemon starts its count of CPU again when it forks."""
    async with Evennia() as server:
        report.progress(f"logging {len(names)} players in to Evennia")
        watcher, *_ = await server.log_in_all(names)
        pauses = [await time_pause(server, watcher) for _ in range(rounds)]
        return [f"{seconds:.2f} s" for seconds in (server.start_seconds, _median(pauses).seconds)]


async def main(options: Namespace) -> None:
    start, pause = await _ours(options)
    rows = [(f"{Casino.title}, {options.players:,} seated", start, pause)]
    if options.peers:
        names = cast.everyone(cast.ROOMS)[: options.players]
        rows.append((f"{Evennia.title}, {len(names):,} idle", *await _evennia(names, options.rounds)))
    report.table(("Server", "Cold start", "Pause in a restart"), rows)
    print("\nNo link dropped, and every table moved after each restart.")
    for measure, paused, started in zip(("by the clock", "in CPU"), pause, start, strict=True):
        times = paused / started
        print(report.verdict(f"At most two cold starts {measure} (is {times:.2f})", times <= 2))
