"""A move in each game, stored and told to a table of six."""

import string
from argparse import Namespace
from contextlib import AsyncExitStack

from benchmark import cast, report
from benchmark.clients import LINKS
from benchmark.headline import floor_workload
from benchmark.ours import Casino
from benchmark.players import seat
from benchmark.profiles import profiled
from benchmark.workloads import Playing, take_turns
from benchmark.worlds import Room, table_of
from casino.games import GAMES


async def main(options: Namespace) -> None:
    rooms = {
        game: {room: Room(people, table_of(game, 6)) for room, people in cast.rooms_of(6, 8, initial).items()}
        for game, initial in zip(options.only, string.ascii_uppercase, strict=False)
    }
    link = LINKS[options.link]
    async with AsyncExitStack() as servers:
        floor = await floor_workload(servers)
        every_room = {name: room for each in rooms.values() for name, room in each.items()}
        server = await servers.enter_async_context(Casino(every_room, tls=link.port == "tls"))
        work = {game: Playing(server, await seat(server, rooms[game], link)) for game in rooms}
        await take_turns([floor, *work.values()], options.rounds, options.seconds)
        rows = [
            (
                GAMES[game].title,
                report.spread(each.costs),
                f"{report.ratio(each.costs, floor.costs):.1f}",
                f"{each.commands:,}",
                f"{sum(len(table.hands) for table in each.tables):,}",
            )
            for game, each in work.items()
        ]
        floor_row = ("Floor", report.spread(floor.costs), "1.0", "", "")
        report.table(("Game", "Server CPU for a move", "Floors", "Moves", "Hands"), [floor_row, *rows])
        if "holdem" in work:
            dearest = max(report.ratio(each.costs, work["holdem"].costs) for each in work.values())
            print(report.verdict(f"The dearest, 1.5 Hold 'Em actions (is {dearest:.1f})", dearest <= 1.5))
        await server.audit()
        print("\nNo move was refused, and the books balance.")
        for game, workload in work.items() if options.profile else ():
            async with profiled(server, GAMES[game].title, options.profile):
                await workload.round(options.rounds * options.seconds)
