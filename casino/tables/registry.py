"""All the tables, and what they share."""

import itertools
import secrets
from collections.abc import Callable, Container, Iterator, Mapping
from functools import partial
from random import Random

from casino.area_files.schema import Persona, RoomPlan, TablePlan
from casino.config.rates import Rate
from casino.kit.game import Game
from casino.runtime.running_clock import RunningClock
from casino.store.hands import Hands
from casino.store.records import Records
from casino.tables.formats import CashGame
from casino.tables.hands.history import History
from casino.tables.house.losses import HouseLosses
from casino.tables.restoring import restore
from casino.tables.results.stream import Results
from casino.tables.state import TableState
from casino.tables.table import Table
from casino.tables.temporary_room import TemporaryRoom
from casino.world.character import Character
from casino.world.room import Room
from casino.world.world import World


def true_entropy() -> bytes:
    return secrets.token_bytes(32)


class TableRegistry:
    def __init__(
        self,
        world: World,
        games: Mapping[str, Game],
        entropy: Callable[[], bytes],
        show_room: Callable[[Character], None],
        results: Results,
    ) -> None:
        self.world = world
        self.running_clock = RunningClock(world.clock)
        self.games = games
        self.entropy = entropy
        self.rng = Random(entropy())  # for house players' manners and moods; never a card or a die
        self.by_room: dict[str, Table] = {}  # by room
        self.on_removed: list[Callable[[Table], None]] = []
        self.vetoes: list[Callable[[str], None]] = []  # each may raise a Refusal to keep a name from sitting
        self.states = Records(world.database, "table", TableState)
        self.hands = Hands(world.database)
        self.history = History(world, self.hands)
        self.results = results
        self.losses = HouseLosses(world)
        self._show_room = show_room
        # Each sitting may bring house players, and their ledger entries.
        self.sittings = Rate(60, 600, world.clock.now)
        self._from_areas: set[str] = set()
        self._personas: dict[str, Persona] = {}  # by name in lower case

    def open(self, room: Room, plan: TablePlan, format: Callable[[Table], CashGame] | None = None) -> Table:
        """Puts a table in a room, as it was stored if it was."""
        table = self.by_room[room.id] = Table(self, room, plan, format)
        self.world.database.reloads.append(partial(self._drop_if_unstored, table))
        stored = self.states.get(room.id)
        if stored and stored.seats:
            table.clocks.allow_time_to_reconnect()
        restore(table, stored)
        return table

    def _drop_if_unstored(self, table: Table) -> None:
        if not table.seats and table.id not in self._from_areas:
            self.states.delete(table.id)
            self.by_room.pop(table.id, None)

    def retire(self, table: Table) -> None:
        """Closes an annex and its table for good, once the hand is over."""
        table.touch()
        table.state.closed = True
        table.changed()

    def remove(self, table: Table) -> None:
        table.alarms.clear_all()
        self.world.database.reloads.append(partial(self._restore, table))
        self.states.delete(table.id)
        self.by_room.pop(table.id, None)
        if isinstance(table.room, TemporaryRoom):
            for character in list(table.room.people.values()):
                self.show_out(character)
            self.world.close_room(table.room)
        for listener in self.on_removed:
            listener(table)

    def show_out(self, character: Character) -> None:
        """Of an annex."""
        self.usher(character, self.world.rooms.get(character.room.plan.exits["out"], self.world.start))

    def usher(self, character: Character, room: Room) -> None:
        """Takes someone who has no seat to another room, past any guard."""
        if character.room is not room:
            self.world.move(character, room, "leaves with an usher")
            if character.online:
                character.tell("")
                self._show_room(character)

    def _restore(self, table: Table) -> None:
        self.by_room[table.id] = table
        self.world.rooms.setdefault(table.id, table.room)

    def follow_areas(self) -> None:
        """Opens, changes and retires tables to match the area files."""
        plans, stale = self.world.areas.tables, []
        self._personas = {each.name.lower(): each for each in self.world.areas.house.values()}
        for room_id in self._from_areas - plans.keys():
            self.by_room[room_id].dropped = True
            stale.append(self.by_room[room_id])
        self._from_areas = set(plans)
        for room_id, plan in plans.items():
            table = self.by_room.get(room_id)
            if table is None:
                self.open(self.world.rooms[room_id], plan)
            elif table.plan is not plan or table.dropped:
                table.plan, table.dropped = plan, False
                stale.append(table)
        self.world.steps.in_slices(self._refresh(stale))

    def _refresh(self, tables: list[Table]) -> Iterator[None]:
        for table in tables:
            if self.by_room.get(table.id) is table:
                table.changed()
                yield

    def clear_strays(self) -> None:
        """Pays out stored tables that nothing has opened: the areas changed while the server was down."""
        for room_id in self.states.keys() - self.by_room.keys():
            room = self.world.rooms.get(room_id) or Room(room_id, _NOWHERE, "", self.world.outbox)
            game = next(iter(self.games.values()))
            table = self.by_room[room_id] = Table(self, room, TablePlan(game, game.options()), None)
            table.dropped = True
            table.clocks.allow_time_to_reconnect()
            restore(table, self.states.get(room_id))

    def persona(self, name: str) -> Persona | None:
        return self._personas.get(name.lower())

    def available_personas(self, game: str, taken: Container[str], most: int) -> list[Persona]:
        """Those who like this game first. None shares a name with a player."""
        personas = [each for each in self.world.areas.house.values() if each.name not in taken]
        self.rng.shuffle(personas)
        personas.sort(key=lambda persona: (game not in persona.games, bool(persona.games)))
        free = (each for each in personas if self.world.people.accounts.find(each.name) is None)
        return list(itertools.islice(free, most))


_NOWHERE = RoomPlan(name="Nowhere", description="")
