"""A data folder with a long past. It is built once through the store, and kept in the cache folder."""

import hashlib
import itertools
import shutil
import time
from contextlib import closing
from pathlib import Path
from random import Random

from benchmark import CACHE, ROOT, cast, report
from benchmark.clients import LINKS
from benchmark.ours import Casino
from benchmark.players import seat
from benchmark.samples import LOUNGE
from benchmark.sittings import rooms_for
from benchmark.workloads import Playing
from benchmark.worlds import Room, add_accounts, stored
from casino.community.calendar import Calendar
from casino.games import GAMES
from casino.store import folder
from casino.store.database import Database
from casino.store.hands import Hands
from casino.store.ledger import Ledger, purse_of
from casino.store.scores import Score, Scores
from casino.store.standings import ALL_TIME, Standing, Standings
from casino.tables.hands.record import Record

_AGE_SECONDS = 300 * 86400
_REGULARS_SHARE = 0.1  # of the hands are under the names of those who will ask for HISTORY


async def old_world(accounts: int, hands: int) -> Path:
    formats = b"".join(file.read_bytes() for file in sorted(ROOT.glob("casino/store/migrations/*.sql")))
    periods = "".join(_periods(time.time())).encode()
    data = CACHE / "old-worlds" / hashlib.sha256(formats + periods).hexdigest()[:12] / f"{accounts}-{hands}"
    if not data.exists():
        report.progress(f"building a world of {accounts:,} accounts and {hands:,} hands in {data}")
        for outdated in set(CACHE.glob("old-worlds/*")) - {data.parent}:
            shutil.rmtree(outdated)
        unfinished = data.with_suffix(".unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        _build(unfinished, accounts, hands, await _real_hands())
        unfinished.rename(data)
    return data


def _periods(now: float) -> tuple[str, ...]:
    calendar = Calendar("UTC")
    return ALL_TIME, calendar.week(now).key, calendar.season(now).key


async def _real_hands() -> list[bytes]:
    """Of every game, as the server stores them."""
    rooms = {name: room for link in LINKS for each, name, room in rooms_for(link) if not each.note}
    async with Casino(rooms) as server:
        await Playing(server, await seat(server, rooms)).round(3)
        with closing(Database(folder.connect(server.data))) as database:
            return [record for _, record in Hands(database).oldest(10_000, time.time() + 1)]


def _build(data: Path, accounts: int, count: int, records: list[bytes]) -> None:
    rng, people = Random(1), list(itertools.islice(cast.names("O"), accounts))
    originals = [(record, list(Record.unpack(record).net)) for record in records]
    now = time.time() - _AGE_SECONDS
    with stored(data) as database:
        database.connection.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -1000000")
        add_accounts(database, {LOUNGE: Room(people)})
        hands, ledger, scores = Hands(database), Ledger(database, lambda: now), Scores(database)
        for _ in range(count):
            now += _AGE_SECONDS / count
            number, (record, regulars) = hands.next_number(), rng.choice(originals)
            *losers, winner = company = rng.sample(people, 6)
            hands.finish(number, now, record)
            for name in regulars if rng.random() < _REGULARS_SHARE else company:
                hands.list_under(name, [number])
            ledger.post(
                [*((purse_of(name), -10) for name in losers), (purse_of(winner), 50)], f"hand {number}"
            )
        standings, periods = Standings(database, lambda: now, most_shared=500), _periods(time.time())
        for name in people:
            for game in rng.sample(list(GAMES), 3):
                net = rng.randint(-5000, 5000)
                scores.add(name, game, Score(20, 4, net, 500))
                standings.add(name, game, Standing(20, 4, 500, unaided=net, at=now), periods)
