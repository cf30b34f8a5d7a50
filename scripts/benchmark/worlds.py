"""Writes the area files and accounts that a run starts from."""

import itertools
import json
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from argon2 import PasswordHasher
from attrs import field, frozen

from benchmark.cast import DESCRIPTION, PASSWORD, names
from casino.area_files.areas import packaged_areas
from casino.games import GAMES
from casino.kit.codec import to_json
from casino.store import folder
from casino.store.accounts import Account, Accounts
from casino.store.database import Database
from casino.store.ledger import MINT, Ledger, purse_of
from casino.world.profile import Profile

STACK = 1_000_000  # deep enough that nobody goes broke
PURSE = 100 * STACK

# A stored hash names its own cost, so these accounts log in at once to a server that is no weaker for it.
# Any login that is timed uses the server's own hash.
QUICK_HASH = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1).hash(PASSWORD)


@frozen
class Room:
    people: list[str]
    table: dict[str, object] = field(factory=dict)
    tournament: dict[str, object] = field(factory=dict)  # which has this room for its hall, and its id


def usual_table(game: str, seats: int, **options: object) -> dict[str, object]:
    """A cash table with the usual pauses and clocks."""
    assert seats <= GAMES[game].options.most_seats
    return {"game": game, "seats": seats, "max_buyin": 2 * STACK, "freezeout": False, **options}


def table_of(game: str, seats: int, **options: object) -> dict[str, object]:
    """A cash table that never pauses, and waits for ever."""
    return usual_table(game, seats, pause_seconds=0, turn_seconds=3600) | options


def crowded_rooms(players: int, table: Callable[[str, int], dict[str, object]] = table_of) -> dict[str, Room]:
    """Of each game in turn, seven to a table where it allows, and otherwise six: 1,500 tables for 10,000."""
    rooms, people = {}, itertools.islice(names("C"), players)
    for number, game in enumerate(itertools.cycle(GAMES.values())):
        seats = min(game.options.most_seats, 7)
        company = list(itertools.islice(people, seats))
        if len(company) < 2:
            break
        rooms[f"bench-{number}"] = Room(company, table(game.id, seats))
    return rooms


def _toml(value: object) -> str:
    return json.dumps(value, separators=(", ", " = "))


def write_areas(target: Path, rooms: Mapping[str, Room]) -> None:
    """The packaged casino, and these rooms in a ring."""
    shutil.copytree(packaged_areas(), target, dirs_exist_ok=True)
    lines, ids = ['name = "The Benchmark"'], list(rooms)
    for number, (room_id, room) in enumerate(rooms.items()):
        lines += [
            f"[rooms.{room_id}]",
            f'name = "Parlour {number}"',
            f'description = "{DESCRIPTION}"',
            f'exits = {{ west = "{ids[number - 1]}", east = "{ids[(number + 1) % len(ids)]}" }}',
        ]
        if room.table:
            lines.append(f"table = {_toml(room.table)}")
        if room.tournament:
            lines += [f"[tournaments.{room_id}]", f'hall = "{room_id}"']
            lines += [f"{key} = {_toml(value)}" for key, value in room.tournament.items()]
    (target / "benchmark.toml").write_text("\n".join(lines))


@contextmanager
def stored(data: Path) -> Iterator[Database]:
    with closing(folder.claim(data)), closing(Database(folder.connect(data))) as database:
        yield database
        database.commit()


def add_accounts(database: Database, rooms: Mapping[str, Room], password_hash: str = QUICK_HASH) -> None:
    accounts, ledger, profile = Accounts(database), Ledger(database, time.time), to_json(Profile())
    for room_id, room in rooms.items():
        for name in room.people:
            accounts.create(Account(name, time.time(), room_id, profile), password_hash)
            ledger.move(PURSE, MINT, purse_of(name), "new character")
