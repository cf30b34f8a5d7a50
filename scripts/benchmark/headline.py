"""The default run: the commonest commands, memory and start-up, beside the floor and any peers."""

import asyncio
import statistics
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack

from attrs import define, frozen

from benchmark import cast, report
from benchmark.evennia_peer import Evennia
from benchmark.floor import Floor
from benchmark.ours import Casino
from benchmark.players import seat
from benchmark.profiles import profiled, show_cprofile
from benchmark.server import Server
from benchmark.tinymux_peer import TinyMux
from benchmark.workloads import PlayingHoldem, Repeating, Talking, Workload, take_turns
from benchmark.worlds import Room, table_of

PEERS = {"evennia": Evennia, "tinymux": TinyMux}
_STARTS = 3
_FIRST_LOGINS = 60  # they pay for what is loaded once, so they are not weighed

_ROOMS = {room: Room(people) for room, people in cast.ROOMS.items()}
_TABLES = {room: Room(people, table_of("holdem", 6)) for room, people in cast.rooms_of(6, 8, "T").items()}


@frozen
class Work:
    title: str
    times_evennia: float
    floors: float  # the same target, for when Evennia is not there
    times_tinymux: float = 0


WORK = {
    "look": Work("LOOK", 45, 0.9),
    "say6": Work("SAY in a room of 6", 40, 1.5),
    "say50": Work("SAY in a room of 50", 130, 1.5, times_tinymux=2),
    "stored": Work("Hold 'Em action (Evennia: one attribute)", 8, 7),
}
PARTS = (*WORK, "footprint")


@define
class Footprint:
    start: float
    idle: int
    each: float


_EVENNIAS_USUAL = Footprint(start=4.0, idle=131 * 2**20, each=48 * 1024)


async def floor_workload(servers: AsyncExitStack) -> Workload:
    floor = await servers.enter_async_context(Floor())
    return Repeating(floor, await floor.log_in_all(cast.everyone(cast.PARLOURS)), "echo")


async def _workloads(server: Server, wanted: Sequence[str]) -> dict[str, Workload]:
    parlours = await server.log_in_all(cast.everyone(cast.PARLOURS))
    hall = await server.log_in_all(cast.everyone(cast.HALL))
    work: dict[str, Workload] = {
        "look": Repeating(server, parlours, "look"),
        "say6": Talking(server, parlours, 6),
        "say50": Talking(server, hall, 50),
    }
    if isinstance(server, Casino):
        work["stored"] = PlayingHoldem(server, await seat(server, _TABLES))
    elif "store" in server.exchanges:
        work["stored"] = Repeating(server, parlours, "store")
    return {key: workload for key, workload in work.items() if key in wanted}


async def _time_commands(options: Namespace, peers: Sequence[type[Server]]) -> None:
    async with AsyncExitStack() as servers:
        floor, work = await floor_workload(servers), {}
        for server in (Casino(_ROOMS | _TABLES), *(peer() for peer in peers)):
            report.progress(f"logging in to {server.title}")
            work[server.title] = await _workloads(await servers.enter_async_context(server), options.only)
        report.progress("timing commands")
        rotation = [each[key] for key in WORK for each in work.values() if key in each]
        await take_turns([floor, *rotation], options.rounds, options.seconds)
        header = ("Server CPU for a command", *work, "Floors", "Target")
        floor_row = ("Floor", report.spread(floor.costs), *[""] * len(peers), "1.0", "")
        report.table(header, [floor_row, *_command_rows(work, floor)])
        print(f"\n{sum(each.commands for each in rotation):,} commands, every reply checked, none refused.")
        for key, workload in work[Casino.title].items() if options.profile else ():
            async with profiled(workload.server, WORK[key].title.partition(" (")[0], options.profile):
                await workload.round(options.rounds * options.seconds)


def _command_rows(work: dict[str, dict[str, Workload]], floor: Workload) -> Iterator[Sequence[str]]:
    for key, ours in work[Casino.title].items():
        target, floors = WORK[key], report.ratio(ours.costs, floor.costs)
        verdicts = [report.verdict(f"{target.floors:g} floors", floors <= target.floors)]
        for name, peer, times in (
            ("Evennia", Evennia, target.times_evennia),
            ("TinyMUX", TinyMux, target.times_tinymux),
        ):
            if times and peer.title in work:
                lead = report.ratio(work[peer.title][key].costs, ours.costs)
                verdicts += [report.verdict(f"{times}x {name} (is {lead:.1f}x)", lead >= times)]
        costs = [report.spread(each[key].costs) if key in each else "" for each in work.values()]
        yield (target.title, *costs, f"{floors:.1f}", "; ".join(verdicts))


async def _footprint(make: Callable[[], Server]) -> Footprint:
    starts, people = [], cast.everyone(cast.IDLERS)
    for _ in range(_STARTS - 1):
        async with make() as server:
            starts.append(server.start_seconds)
    async with make() as server:
        await asyncio.sleep(1)
        idle = server.memory()
        await server.log_in_all(people[:_FIRST_LOGINS])
        before = server.memory()
        await server.log_in_all(people[_FIRST_LOGINS:])
        await server.cpu_at_rest()
        each = (server.memory() - before) / len(people[_FIRST_LOGINS:])
        return Footprint(statistics.median([*starts, server.start_seconds]), idle, each)


async def _weigh(options: Namespace, peers: Sequence[type[Server]]) -> None:
    report.progress("weighing and starting")
    prints = {Casino.title: await _footprint(lambda: Casino(_ROOMS, probed=False))}
    for peer in peers:
        prints[peer.title] = await _footprint(peer)
    ours, rival = prints[Casino.title], prints.get(Evennia.title, _EVENNIAS_USUAL)
    most_each, most_idle, latest = rival.each / 4, rival.idle * 3 / 4, rival.start / 4
    rows = [
        (
            "Memory for each player",
            *(f"{each.each / 1024:.1f} KiB" for each in prints.values()),
            report.verdict(f"a quarter of Evennia's, {most_each / 1024:.1f} KiB", ours.each <= most_each),
        ),
        (
            "Idle memory",
            *(report.mebibytes(each.idle) for each in prints.values()),
            report.verdict(
                f"three quarters of Evennia's, {report.mebibytes(most_idle)}", ours.idle <= most_idle
            ),
        ),
        (
            "Cold start",
            *(f"{each.start:.2f} s" for each in prints.values()),
            report.verdict(f"a quarter of Evennia's, {latest:.2f} s", ours.start <= latest),
        ),
    ]
    report.table(("Footprint", *prints, "Target"), rows)
    if options.profile:  # it is over too soon to sample
        async with Casino(_ROOMS, profile_start=True) as server:
            for process in server.processes:
                await show_cprofile(server, process, "Start-up")


async def main(options: Namespace) -> None:
    peers = [PEERS[name] for name in options.peers]
    if WORK.keys() & options.only:
        await _time_commands(options, peers)
    if "footprint" in options.only:
        await _weigh(options, peers)
