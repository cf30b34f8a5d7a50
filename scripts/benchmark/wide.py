"""Every command, by every kind of connection, on a new world and on an old one."""

import itertools
import statistics
import time
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from benchmark import CACHE, Spoiled, cast, report
from benchmark.clients import LINKS
from benchmark.old_world import old_world
from benchmark.ours import Casino
from benchmark.players import seat
from benchmark.profiles import profiled
from benchmark.samples import LOUNGE, SCENERY, SCRIPT
from benchmark.sittings import Trial, rooms_for
from benchmark.stopwatch import Stopwatch, Timings
from benchmark.troupe import perform
from benchmark.upheavals import time_upheavals
from benchmark.worlds import PURSE, Room, add_accounts, crowded_rooms
from casino.commands.base import registered
from casino.commands.panels.named import PAGES
from casino.commands.staff.restarting import Restart
from casino.games import GAMES
from casino.kit.codec import to_json
from casino.store.accounts import Accounts
from casino.store.database import Database
from casino.store.ledger import MINT, Ledger, purse_of
from casino.store.standings import Standing, Standings
from casino.world.items import asset_of
from casino.world.passwords import hash_password
from casino.world.profile import Profile

_LONGEST_HOLD = 0.010
_WORST_SHOWN = 15

Results = dict[str, dict[str, Timings]]  # by link, and then by command


def _stock(database: Database, troupes: Sequence[Sequence[str]], tables: Iterable[Room]) -> None:
    accounts, ledger, real_hash = (
        Accounts(database),
        Ledger(database, time.time),
        hash_password(cast.PASSWORD),
    )
    add_accounts(database, {LOUNGE: Room([name for troupe in troupes for name in troupe])})
    standings = Standings(database, time.time, most_shared=0)
    for me, friend, pauper in troupes:
        for game in GAMES:
            standings.add(friend, game, Standing(hands=1, unaided=1))
        accounts.set_staff(me, True)
        accounts.set_password_hash(me, real_hash)
        ledger.move(PURSE, purse_of(pauper), MINT, "benchmark")
    for room in tables:
        accounts.set_staff(room.people[1], True)
    for name in (name for room in tables for name in room.people):
        accounts.set_profile(name, to_json(Profile(skills={"sleight": 19})))
        for item in ("loaded-dice/3 4", "clover"):
            ledger.move(1000, MINT, purse_of(name), "benchmark", asset_of(item))


async def _time_link(
    server: Casino, link: str, troupes: Iterator[Sequence[str]], options: Namespace
) -> Stopwatch:
    stopwatch, bystanders = Stopwatch(server), len(server.clients)
    if "world" in options.only:
        for troupe in itertools.islice(troupes, 2 * options.repeats):
            await perform(stopwatch, LINKS[link], troupe)
    for sitting, room_id, room in rooms_for(link):
        if sitting.game in options.only:
            server.refusals()
            (table,) = await seat(server, {room_id: room}, LINKS[link])
            await Trial(sitting, table, stopwatch, options.repeats).run()
    for client in server.clients[bystanders:]:
        client.close()
    return stopwatch


async def _time_world(world: str, history: Path | None, options: Namespace) -> tuple[Results, set[type]]:
    people, bystanders = cast.names("M"), crowded_rooms(options.online)
    troupes = [list(itertools.islice(people, 3)) for _ in range(2 * options.repeats * len(options.links) + 1)]
    tables = {room_id: room for link in options.links for _, room_id, room in rooms_for(link)}
    stock = partial(_stock, troupes=troupes, tables=tables.values())
    results, kinds, unused = {}, set(), iter(troupes)
    async with Casino(SCENERY | tables | bystanders, history=history, stock=stock, tls=True) as server:
        await server.log_in_all(name for room in bystanders.values() for name in room.people)
        for link in options.links:
            report.progress(f"{world} world, by {link}")
            async with profiled(server, f"Every command, {world} world, {link}", options.profile):
                stopwatch = await _time_link(server, link, unused, options)
            results[link] = stopwatch.timings
            kinds |= stopwatch.kinds
        if "upheavals" in options.only:
            report.progress(f"{world} world: RELOAD, and a season's end")
            staff = await server.log_in(next(unused)[0], LINKS[link])
            async with profiled(server, f"Upheavals, {world} world", options.profile):
                await time_upheavals(stopwatch, staff, has_history=bool(history))
        audit = await server.audit()
        print(
            f"\nThe {world} world: start-up {server.start_seconds:.2f} s, and a clean audit in {audit:.2f} s."
        )
    return results, kinds


def _show(world: str, results: Results) -> None:
    titles = dict.fromkeys(title for timings in results.values() for title in timings)
    each_link = {title: [timings.get(title, Timings()) for timings in results.values()] for title in titles}
    holds = {title: [hold for each in row for hold in each.holds] for title, row in each_link.items()}
    longest = {title: [max(figures) for figures in zip(*holds[title], strict=True)] for title in titles}
    header = ("Server CPU for a lone command", *results, "Longest hold: CPU", "by the clock")
    rows = {
        title: (
            title,
            *(report.micros(each.cost) if each.costs else "" for each in each_link[title]),
            *map(report.millis, longest[title]),
        )
        for title in titles
    }
    path = CACHE / f"wide-{world}.md"
    with path.open("w") as file:
        report.table(header, rows.values(), file)
    costs = ([each.cost for each in link.values() if each.costs] for link in results.values())
    medians = [statistics.median(each or [0]) for each in costs]
    worst = sorted(titles, key=longest.get, reverse=True)[:_WORST_SHOWN]
    report.table(
        header, [*map(rows.get, worst), ("The median command", *map(report.micros, medians), "", "")]
    )
    print(f"\nThose hold the loop longest. All {len(rows)} are in {path}")
    for index, measure in enumerate(("of CPU", "by the clock")):
        over = sum(figures[index] > _LONGEST_HOLD for figures in longest.values())
        print(report.verdict(f"No hold over 10 ms {measure} ({over} over)", not over))


def _require_every_command(timed: set[type]) -> None:
    every = {*registered(), *(kind for game in GAMES.values() for kind in game.commands)}
    every.remove(Restart)  # which has a run of its own
    missing = sorted(f"{kind.syntax.usages[0]} ({kind.__module__})" for kind in every - timed)
    if missing := missing + [name for name in PAGES if f"? {name}" not in SCRIPT]:
        raise Spoiled("\n  ".join(["These were never timed. Add samples to benchmark/samples.py:", *missing]))
    print(f"\nAll {len(every)} registered commands were timed, and all {len(PAGES)} named panels.")


async def main(options: Namespace) -> None:
    timed: set[type] = set()
    for world in options.worlds:
        history = await old_world(options.accounts, options.hands) if world == "old" else None
        results, kinds = await _time_world(world, history, options)
        _show(world, results)
        timed |= kinds
    if {"world", *GAMES} <= set(options.only):
        _require_every_command(timed)
