"""What must hold whenever the casino is between steps. Each check yields the faults that it finds."""

from collections import Counter

import orjson

from casino.community.goal_list import GoalList
from casino.kit.codec import from_json, to_json
from casino.store.ledger import GOLD, MINT
from casino.store.records import Records
from casino.store.scores import ALL_GAMES, Score
from casino.tables.hands.live import LiveHand
from casino.tournaments.state import RECORDS, TournamentState
from casino.world.profile import Profile

# The only reasons for which there may be more or less of anything than before.
_MINTED_FOR = {
    GOLD: ("test", "new character", "cashier's stake", "granted by", "deducted by", "reward", "deleted"),
    "item": ("test", "purchase", "sale", "used up", "shaving", "deleted"),
    "chips": ("chips",),
}
# The only reasons, other than play, for which a purse may change.
_NOT_PLAY = (*_MINTED_FOR[GOLD], "gift", "purchase", "sale", "lessons", "renamed")


def books(house):
    yield from house.faults()
    for asset, memo in house.database.rows(
        "SELECT DISTINCT asset, memo FROM entries WHERE account = ?", MINT
    ):
        if not memo.startswith(_MINTED_FOR[asset.partition(":")[0]]):
            yield f"{asset} was made or destroyed for {memo!r}"


def winnings(house):
    """Each person's winnings are what play has done to their gold, wherever that gold now lies."""
    by_play = Counter()
    for account, memo, amount in house.database.rows(
        "SELECT account, memo, sum(amount) FROM entries WHERE asset = ? GROUP BY account, memo", GOLD
    ):
        if account.startswith(("purse:", "stack:", "bets:")) and not memo.startswith(_NOT_PLAY):
            by_play[account.rpartition(":")[2]] += amount
    for state in Records(house.database, RECORDS, TournamentState).all().values():
        if not state.is_over:
            by_play.update({entry.name: state.paid_by(entry) for entry in state.people()})
    tables = house.casino.tables.services.states.all().values()
    unstored = {name: seat.score for table in tables for name, seat in table.seats.items()}
    for name in sorted(house.world.people.accounts.names()):
        score = house.casino.scores.of(name).get(ALL_GAMES, Score()) + unstored.get(name, Score())
        by_play[name] += sum(by_play[former] for former in house.world.people.former_names.of(name))
        if score.net != by_play[name]:
            yield f"{name}'s winnings are {score.net}, but play has moved their gold by {by_play[name]}"


def boards(house):
    """The weeks add up to all time, and so do the seasons."""
    totals = {}
    for name, game, _, *figures in house.database.rows(
        "SELECT name, game, length(period), sum(hands), sum(wins), sum(unaided), sum(shared) "
        "FROM standings GROUP BY 1, 2, 3"
    ):
        totals.setdefault((name, game), []).append(figures)
    for (name, game), figures in totals.items():
        if figures != [figures[0]] * 3:
            yield f"{name}'s figures at {game!r} are {figures}, for all time, by season and by week"


def rewards(house):
    """Nobody is paid or owed more than their finished goals are worth."""
    goals = GoalList(house.world.areas, house.casino.games, house.casino.calendar.day(house.clock.now()))
    worth = {key: goal.plan.reward for key, goal in goals.achievements.items()}
    worth |= {f"errand:{key}": plan.reward for key, plan in house.world.areas.errands.items()}
    earned = Counter()
    for name, goal in house.database.rows("SELECT name, goal FROM progress WHERE done"):
        earned[name] += worth[goal]
    for name, given in house.database.rows(
        "SELECT name, owed + (SELECT total(amount) FROM entries WHERE memo = 'reward paid' "
        "AND account = 'purse:' || name AND at >= created) FROM rewards JOIN characters USING (name)"
    ):
        if given > earned[name]:
            yield f"{name} has been given {given} in rewards, but has earned {earned[name]}"


def clubs(house):
    """A club has members. Its leader holds its tournaments, and only members wait to play in them."""
    store, lobby = house.casino.clubs.store, house.casino.tournaments
    members = {
        str(number): store.members(store.called(name))
        for number, name in house.database.rows("SELECT number, name FROM clubs")
    }
    if not all(members.values()):
        yield f"a club is empty, among {members}"
    for state in lobby.records.hosted():
        names = members.get(state.group, [])
        is_the_clubs = names[:1] == [state.host] and state.entries.keys() <= set(names)
        if state.group and state.phase == "open" and not is_the_clubs:
            yield f"{state.host} holds a tournament for {list(state.entries)}, but the club is {names}"


def memory(house):
    """Memory says what a restart would."""
    yield from _ledger_in_memory(house.world.ledger)
    yield from _people_in_memory(house)
    yield from _tournaments_in_memory(house)
    registry = house.casino.tables
    if strays := registry.services.states.keys() ^ registry.by_room.keys():
        yield f"the tables {sorted(strays)} are stored or open, but not both"
    for table in registry.by_room.values():
        if table.seats or table.hand or table.id in house.visited:
            yield from _table_in_memory(table)


def _ledger_in_memory(ledger):
    stored = ledger.balances()
    held = {(account, asset) for account in ledger._cache for asset in ledger.holdings(account)}
    for account, asset in sorted(held | stored.keys()):
        if account in ledger._cache and ledger.balance(account, asset) != stored.get((account, asset), 0):
            yield f"{account} holds {ledger.balance(account, asset)} {asset} in memory, but not in the store"


def _people_in_memory(house):
    world, tables = house.world, house.casino.tables.by_room
    seated = {seat.name: table.id for table in tables.values() for seat in table.people()}
    placed = [(name, room.id) for room in world.rooms.values() for name in room.people]
    if sorted(placed) != sorted((each.name, each.room.id) for each in world.people.present.values()):
        yield f"the rooms hold {placed}, but {list(world.people.present)} are present"
    if sum(len(table.people()) for table in tables.values()) > len(seated):
        yield "someone has two seats"
    if missing := seated.keys() - dict(placed).keys():
        yield f"{sorted(missing)} have seats, but are not present"
    connected = {session.client for session in house.sessions.open if session.character}
    for each in world.people.present.values():
        account = world.people.accounts.find(each.name)
        if account is None:
            yield f"{each.name} is present, but has no account"
            continue
        if (stored := from_json(account.profile, Profile)) != each.profile:
            yield f"{each.name}'s profile is {each.profile}, but is stored as {stored}"
        if account.room != each.room.id and account.room in world.rooms:
            yield f"{each.name} is in {each.room.id}, but is stored in {account.room}"
        if each.seated_at != seated.get(each.name, "") or each.seated_at not in ("", each.room.id):
            yield f"{each.name}, in {each.room.id}, sits at {seated.get(each.name)} or {each.seated_at!r}"
        if each.online != (each.client in connected) or not (each.online or each.seated_at):
            yield f"{each.name} is present with online={each.online}, which no connection or seat explains"


def _tournaments_in_memory(house):
    stored = Records(house.database, RECORDS, TournamentState).all().values()
    live = {number: tournament.state for number, tournament in house.casino.tournaments.live.items()}
    unfinished = {
        state.number: state
        for state in stored
        if state.dealt_chips or not state.is_over or state.number in live
    }
    if live != unfinished:
        yield f"the tournaments are {live}, but are stored as {unfinished}"
    rooms, tables = house.world.rooms, house.casino.tables.by_room
    if strays := rooms.keys() ^ {*house.world.areas.rooms, *tables}:
        yield f"{sorted(strays)} are rooms without tables, or tables without rooms"
    if strays := [table.id for table in tables.values() if table.room is not rooms.get(table.id)]:
        yield f"the tables {strays} stand in rooms that are not the world's"


def _table_in_memory(table):
    services, hand = table.services, table.hand
    if (live := _lasting(table.state)) != (stored := _lasting(services.states.get(table.id))):
        yield f"the {table.id} table is {live}, but is stored as {stored}"
    if table.state.hand != (hand and hand.number):
        yield f"the {table.id} table has lost track of hand {table.state.hand}"
    elif hand:
        replayed = LiveHand.replay(hand.number, services.hands.journal(hand.number), table.game).engine
        engine = hand.engine
        if (engine.events, engine.stacks, engine.waiting) != (
            replayed.events,
            replayed.stacks,
            replayed.waiting,
        ):
            yield f"hand {hand.number} at the {table.id} table is not what its journal says"


def _lasting(state):
    """A move costs one write, so a seat's time bank and count of timeouts are stored only with the table."""
    data = orjson.loads(to_json(state))
    for seat in data["seats"].values() if data else ():
        del seat["bank"], seat["timeouts"]
    return data


class Progress:
    """A table that has a hand open, or players enough for one, moves on within its own time limits.

    A running tournament always has such a table, or soon will.
    """

    _SLACK_SECONDS = 150  # for coming back after a restart, for pauses, and for a last rebuy

    def __init__(self):
        self._since = {}

    def stalls(self, house):
        now, before, self._since = house.clock.now(), self._since, {}
        for number, tournament in house.casino.tournaments.live.items():
            if tournament.state.phase != "open" and not any(table.hand for table in tournament.tables()):
                point = (tournament, *(table.state.secret for table in tournament.tables()))
                since = self._since[point] = before.get(point, now)
                if now - since > self._SLACK_SECONDS:
                    yield f"nothing has happened in tournament {number} for {now - since:.0f} seconds"
        for table in house.casino.tables.by_room.values():
            options, hand = table.options, table.hand
            if hand or (table.seats and len(table.format.players()) >= options.fewest_players):
                point = (table, hand or table.last, hand and hand.inputs, table.state.secret)
                since = self._since[point] = before.get(point, now)
                if now - since > options.turn_seconds + options.bank_seconds + self._SLACK_SECONDS:
                    yield f"nothing has happened at the {table.id} table for {now - since:.0f} seconds"
