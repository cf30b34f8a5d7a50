"""The rare jobs whose size is the world's: a large RELOAD, and a season's end."""

import asyncio
from functools import partial

from benchmark import Spoiled
from benchmark.clients import Client
from benchmark.stopwatch import Stopwatch
from benchmark.worlds import Room, table_of, write_areas

_TABLES = 1500
_WATCHED_SECONDS = 5
_DAYS_TO_FORGET = 15  # after which the season's figures are deleted


def _annex(**options: object) -> dict[str, Room]:
    return {f"bench-annex{number}": Room([], table_of("holdem", 6, **options)) for number in range(_TABLES)}


async def time_upheavals(stopwatch: Stopwatch, staff: Client, *, has_history: bool) -> None:
    server = stopwatch.server
    for _ in range(2):
        for change, annex in {"added": _annex(), "changed": _annex(min_bet=20), "removed": {}}.items():
            write_areas(server.folder / "areas", server.rooms | annex)
            outcome = f"Tables: {_TABLES:,} {change}"
            await stopwatch.must(
                f"reload, with {_TABLES:,} tables {change}", partial(_reload, staff, outcome)
            )

    await server.order("game", "pass_season", _DAYS_TO_FORGET)
    await stopwatch.must("a season's end, and the start of forgetting it", partial(_end_season, staff))
    if has_history and not await server.order("game", "count_champions"):
        raise Spoiled("The season ended with no champion.")


async def _end_season(staff: Client) -> None:
    await staff.ask("gold")  # as any command would
    await asyncio.sleep(_WATCHED_SECONDS)


async def _reload(staff: Client, outcome: str) -> None:
    if outcome not in (reply := " ".join((await staff.ask("reload")).decode().split())):
        raise Spoiled(f"RELOAD answered: {reply}")
