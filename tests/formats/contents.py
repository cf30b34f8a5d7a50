"""All that an opened casino holds, as plain data, read the way that the server reads it."""

import orjson

from casino.kit.codec import as_data, to_json
from casino.kit.events import Voice
from casino.kit.views import public_view, with_secrets
from casino.store.hands import Hands
from casino.store.progress import ProgressStore
from casino.tables.hands.record import Record
from casino.text.layout import plain


def contents(house):
    world, registry, lobby = house.world, house.casino.tables, house.casino.tournaments
    names = sorted(world.people.accounts.names())
    everything = {
        "balances": {" ".join(key): amount for key, amount in world.ledger.balances().items()},
        "characters": {name: _character(house, name) for name in names},
        "tables": {table.id: _table(table) for table in registry.by_room.values() if table.seats},
        "tournaments": {str(number): lobby.records.all()[number] for number in lobby.records.all()},
        "tournament guests": {
            str(number): lobby.audiences.guests.of(number) for number in lobby.records.all()
        },
        "news": [house.casino.news.message_of_the_day(), *house.casino.news.items()],
        "former names": house.database.rows("SELECT name, owner FROM former_names"),
        "reports": {str(number): each for number, each in house.casino.reports.oldest(500).items()},
        "records": dict(house.database.rows("SELECT kind, count(*) FROM records GROUP BY kind")),
    }
    return orjson.loads(to_json(everything))


def _character(house, name):
    character, hands = house.world.people.named(name), Hands(house.database)
    mute = house.world.sanctions.on("mute", name)
    return {
        "room": character.room.id,
        "profile": as_data(character.profile) | {"muted_until": mute.until if mute else 0},
        "staff": house.world.people.accounts.is_staff(name),
        "friends": [house.casino.friends.of(name), house.casino.friends.awaited_by(name)],
        "club": _club(house.casino, name),
        "scores": house.casino.scores.of(name),
        "standings": house.casino.standings.of(name),
        "titles": house.casino.seasons.champions.won_by(name),
        "progress": ProgressStore(house.database).of(name),
        "rewards": house.casino.goals.rewards.owed.to(name),
        "hands": {
            str(number): _finished(record, name) for number, _, record in hands.played_by(name, 10**6, None)
        },
    }


def _club(casino, name):
    store, leagues = casino.clubs.store, casino.leagues
    club = store.of(name)
    return club and {
        "name": club.name,
        "members": store.members(club),
        "invited": store.invited(club),
        "league": {season: leagues.table(club.number, season) for season in leagues.seasons(club.number)},
    }


def _finished(packed, name):
    """Its wording may change, but every event must still have some."""
    record = Record.unpack(packed)
    told = [plain(event.narrate(Voice(name))) for event, _ in record.seen_by(name)]
    return [record.game, record.net[name], len(told)]


def _table(table):
    engine = table.hand and table.hand.engine
    return {
        "game": table.game.id,
        "stacks": {name: table.stack(name) for name in table.seats},
        "next commitment": table.secret.commitment,
        "hand": table.state.hand,
        "views": engine and {name: with_secrets(public_view(engine), engine, name) for name in engine.stacks},
    }
