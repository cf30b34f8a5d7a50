"""A busy evening, with a restart in the middle: what the players wait, and what it costs."""

import asyncio
import gc
import itertools
import statistics
import time
from argparse import Namespace
from collections.abc import Iterable, Sequence
from functools import partial

from attrs import frozen

from benchmark import Spoiled, cast, report
from benchmark.evening import ENTRANTS, ROLES, SETTLING_SECONDS, WANDERERS, Evening, Waits, rooms_by_role
from benchmark.ours import Casino
from benchmark.profiles import profiled
from benchmark.restart import Span, time_pause
from benchmark.server import cpu_seconds, loop_cpu_seconds, resident_bytes
from benchmark.worlds import Room, add_accounts
from casino.store.database import Database
from casino.world.passwords import hash_password

_FULL_HOUSE, _FEW = 10_000, 1000
_LOGINS_A_SECOND = 10  # in a full house
_WARMING_SECONDS = SETTLING_SECONDS + 5
_RECOVERY_SECONDS = 2  # after a restart, which count as part of it
_PROFILED_SECONDS = 20
_SPARE_SECONDS = 120  # of latecomers, for all that is not in a quarter
_PATIENCE_SECONDS = 20
_MOST_REFUSED = 0.03  # of the commands; a turn may pass while its player thinks
_WATCH = {"bench-watch": Room(["Watcher"])}

_LONGEST_P99 = 0.020
_MOST_OF_A_CORE = 0.5
_MOST_GROWTH = 0.02  # in a game's second quarter, for memory to count as flat


@frozen
class Quarter:
    waits: Waits
    shares: dict[str, float]  # of a core
    memory: dict[str, int]  # at its end
    refusals: list[str]


@frozen
class Outcome:
    players: int
    seconds: float
    quarters: list[Quarter]
    restart: Waits
    pause: Span
    dropped: list[str]
    still_playing: str

    def answers(self, *roles: str) -> list[float]:
        return [wait for each in self.quarters for role in roles for wait in each.waits.answers[role]]

    def share(self, of: str) -> float:
        return statistics.mean(each.shares[of] for each in self.quarters)


def _cpu(server: Casino) -> dict[str, float]:
    gateway, game = server.pids
    return {
        "Gateway": cpu_seconds(gateway),
        "Game": cpu_seconds(game),
        "Game, less hashing": loop_cpu_seconds(game),
        "Driver": time.process_time(),
    }


async def _quarter(server: Casino, evening: Evening, seconds: float) -> Quarter:
    evening.waits = waits = Waits()
    server.refusals()  # earlier ones: a restart offers a turn again while its move is on the way
    before = _cpu(server)
    await asyncio.sleep(seconds)
    evening.waits = Waits()
    shares = {name: (cpu - before[name]) / seconds for name, cpu in _cpu(server).items()}
    memory = {name: resident_bytes(pid) for name, pid in server.processes.items()}
    return Quarter(waits, shares, memory, server.refusals())


def _add_latecomers(names: list[str], lounges: list[str], database: Database) -> None:
    rooms = {lounge: Room(names[number :: len(lounges)]) for number, lounge in enumerate(lounges)}
    add_accounts(database, rooms, hash_password(cast.PASSWORD))


async def _hold(players: int, seconds: int, chats: int, profiler: str | None) -> Outcome:
    by_role, scale = rooms_by_role(players), players / _FULL_HOUSE
    rooms = {room_id: room for each in by_role.values() for room_id, room in each.items()}
    logins = _LOGINS_A_SECOND * scale
    latecomers = list(itertools.islice(cast.names("L"), int(logins * (seconds + _SPARE_SECONDS))))
    stock = partial(_add_latecomers, latecomers, list(by_role[WANDERERS]))
    async with Casino(_WATCH | rooms, stock=stock) as server:
        async with asyncio.TaskGroup() as tasks:
            report.progress(f"letting in {players:,} players")
            evening, began = Evening(server, tasks), time.perf_counter()
            (watcher,) = await server.log_in_all(_WATCH["bench-watch"].people)
            for role, each in by_role.items():
                await evening.admit(role, [name for room in each.values() for name in room.people])
            report.progress(f"that took {time.perf_counter() - began:.0f} s; playing for {seconds:,} s")
            evening.begin(latecomers, logins, chats * scale / 60)
            await asyncio.sleep(_WARMING_SECONDS)

            quarters = [await _quarter(server, evening, seconds / 4) for _ in range(2)]
            restart, pause = evening.waits, await time_pause(server, watcher)
            restarted = time.perf_counter()
            await asyncio.sleep(_RECOVERY_SECONDS)
            quarters += [await _quarter(server, evening, seconds / 4) for _ in range(2)]
            async with profiled(server, f"Crowd of {players}", profiler):
                await asyncio.sleep(_PROFILED_SECONDS if profiler else 1)  # for the last answers, too
            evening.end()
        dropped = [guest.client.fault for guest in evening.guests if guest.client.fault]
        _require_answers(evening)
        seated = [guest.last_answer > restarted for guest in evening.guests if guest.role != WANDERERS]
        playing = f"{sum(seated):,} of {len(seated):,}"
        server.refusals()  # which raises if a fault was logged
        await server.audit()
    return Outcome(players, seconds, quarters, restart, pause, dropped, playing)


def _require_answers(evening: Evening) -> None:
    for guest in evening.guests:
        if 0 < guest.waiting_since < time.perf_counter() - _PATIENCE_SECONDS and not guest.client.fault:
            raise Spoiled(f"{guest.client.name} got no answer, after {bytes(guest.client.unread[-300:])!r}")


def _p99(waits: Sequence[float]) -> float:
    return sorted(waits)[int(0.99 * len(waits))]


def _spread(waits: Sequence[float]) -> Iterable[str]:
    return map(report.millis, (statistics.median(waits), _p99(waits), max(waits))) if waits else ("",) * 3


def _all(waits: Waits) -> list[float]:
    return [wait for answers in waits.answers.values() for wait in answers]


def _show(outcome: Outcome) -> None:
    quarters, answers = outcome.quarters, outcome.answers(*ROLES)
    waits = {role: outcome.answers(role) for role in ROLES} | {
        "All commands": answers,
        "A login, from dialling": [wait for each in quarters for wait in each.waits.logins],
        "The driver's own lag": [wait for each in quarters for wait in each.waits.lag],
    }
    rows = [(title, f"{len(each) / outcome.seconds:,.1f}", *_spread(each)) for title, each in waits.items()]
    rows.append(("Commands during the restart", "", *_spread(_all(outcome.restart))))
    report.table((f"{outcome.players:,} players", "A second", "p50", "p99", "Slowest"), rows)
    report.table(
        ("Quarter", "p99", *quarters[0].shares, *(f"The {name}'s memory" for name in quarters[0].memory)),
        [
            (
                number,
                report.millis(_p99(_all(each.waits))),
                *(f"{share:.0%}" for share in each.shares.values()),
                *map(report.mebibytes, each.memory.values()),
            )
            for number, each in enumerate(quarters, 1)
        ],
    )
    refusals = [refusal for each in quarters for refusal in each.refusals]
    print(f"\nThe restart's pause: {outcome.pause}. {outcome.still_playing} seated players moved after it.")
    print(f"The audit is clean. Commands refused: {len(refusals):,}.", *refusals[:1])

    memory = [sum(each.memory.values()) for each in quarters]
    growths = memory[1] / memory[0] - 1, memory[3] / memory[2] - 1
    p99, game, dropped = _p99(answers), outcome.share("Game"), outcome.dropped
    print(
        report.verdict(f"p99 under 20 ms outside the restart (is {report.millis(p99)})", p99 < _LONGEST_P99)
    )
    print(report.verdict(f"The game under half a core (is {game:.0%})", game < _MOST_OF_A_CORE))
    print(report.verdict(f"No link dropped ({len(dropped):,} were)", not dropped), *dropped[:1])
    flat = "Flat memory (is {:+.1%} in the second quarter, and {:+.1%} in the fourth)".format(*growths)
    print(report.verdict(flat, max(growths) < _MOST_GROWTH))
    if len(refusals) > _MOST_REFUSED * len(answers):
        raise Spoiled("Too many commands were refused.")
    if not any(each.waits.answers[ENTRANTS] for each in quarters[2:]):
        raise Spoiled("Nobody moved in the tournament after the restart.")


async def main(options: Namespace) -> None:
    gc.disable()  # a pause of the driver's would pass for the server's
    if options.players > _FEW and options.compare:
        _show(await _hold(_FEW, max(options.compare, 20), options.chats, None))
    _show(await _hold(options.players, options.seconds, options.chats, options.profile))
