"""All the tables: opening them, removing them, and keeping them as the area files say."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any

from casino.area_files.areas import Areas
from casino.area_files.schema import RoomPlan, TablePlan
from casino.kit.hand import View
from casino.runtime.alarms import Alarms
from casino.runtime.running_clock import RunningClock
from casino.tables.cash_formats import usual_format
from casino.tables.format import Format
from casino.tables.output.describe import buy_in
from casino.tables.output.views import heading
from casino.tables.services import TableServices
from casino.tables.table import Table
from casino.tables.temporary_room import TemporaryRoom
from casino.world.character import Character, Room

_MOST_LISTED = 100


class TableRegistry:
    def __init__(self, services: TableServices, show_room: Callable[[Character], None]) -> None:
        self.services = services
        self.world = services.world
        self.by_room: dict[str, Table] = {}
        self._clock = RunningClock(self.world.clock, lambda: any(each.hand for each in self.by_room.values()))
        self._show_room = show_room
        self._prepared: dict[str, Table] = {}  # for area files that are yet to be followed
        self.prepared_for = self.world.areas  # the latest area files that have been read

    def open(
        self,
        room: Room,
        plan: TablePlan,
        make_format: Callable[[Table], Format] = usual_format,
        *,
        dropped: bool = False,
    ) -> Table:
        """Puts a table in a room, as it was stored if it was."""
        table = self.by_room[room.id] = self._build(room, plan, make_format)
        table.dropped = dropped
        self.world.undo.add(partial(self._drop_if_unstored, table))
        stored = self.services.states.get(room.id)
        if stored and stored.seats:
            table.clocks.allow_time_to_reconnect()
        table.restore(stored)
        return table

    def _build(self, room: Room, plan: TablePlan, make_format: Callable[[Table], Format]) -> Table:
        alarms = Alarms(self.world.steps, self._clock)
        return Table(self.services, room, plan, alarms, make_format, self._remove)

    def _nowhere(self, room_id: str) -> Room:
        return Room(room_id, _NOWHERE, "", self.world.outbox)

    def hand_over(self) -> dict[str, Any]:
        return {table.id: table.hand_over() for table in self.by_room.values() if table.seats or table.held}

    def take_over(self, handed: dict[str, Any] | None) -> None:
        handed = handed or {}
        for table in list(self.by_room.values()):
            if table.room.clients or table.id in handed:
                table.take_over(handed.get(table.id))

    def _drop_if_unstored(self, table: Table) -> None:
        if not table.seats and table.id not in self.world.areas.tables:
            self._forget(table)

    def _forget(self, table: Table) -> None:
        self.services.states.delete(table.id)
        self.by_room.pop(table.id, None)
        table.removed = True

    def _remove(self, table: Table) -> None:
        table.alarms.clear_all()
        self.world.undo.add(partial(self._restore, table))
        self._forget(table)
        if isinstance(table.room, TemporaryRoom):
            for character in list(table.room.people.values()):
                self.move_outside(character)
            self.world.close_room(table.room)
            table.room.on_closed(table.room)

    def move_outside(self, character: Character) -> None:
        """Takes someone out of a temporary room."""
        self.move_to(character, self.world.rooms.get(character.room.plan.exits["out"], self.world.start))

    def move_to(self, character: Character, room: Room) -> None:
        """Takes someone who has no seat to another room, whatever its rules of entry."""
        if character.room is not room:
            self.world.move(character, room, "leaves with an usher")
            if character.online:
                character.tell("")
                self._show_room(character)

    def _restore(self, table: Table) -> None:
        self.by_room[table.id], table.removed = table, False
        self.world.rooms.setdefault(table.id, table.room)

    def prepare(self, areas: Areas) -> Generator[None, None, None]:
        """Builds the new tables out of sight, one a slice, so that `follow_areas` has only to place them."""
        self.prepared_for = areas
        for room_id, plan in areas.tables.items():
            if self.prepared_for is areas and room_id not in self.by_room:
                table = self._build(self._nowhere(room_id), plan, usual_format)
                table.restore(None)
                self._prepared[room_id] = table
                yield

    def follow_areas(self) -> None:
        """Opens, changes and retires tables to match the area files."""
        plans, stale = self.world.areas.tables, []
        for each in self.by_room.values():
            if not (each.id in plans or each.dropped or isinstance(each.room, TemporaryRoom)):
                each.dropped = True
                stale.append(each)
        prepared, self._prepared = self._prepared, {}
        for room_id, plan in plans.items():
            if table := self.by_room.get(room_id):
                if table.plan is not plan or table.dropped:
                    table.plan, table.dropped = plan, False
                    stale.append(table)
            elif (table := prepared.get(room_id)) and table.plan is plan:
                self.by_room[room_id], table.room = table, self.world.rooms[room_id]
                if table.room.people:
                    stale.append(table)
            else:
                self.open(self.world.rooms[room_id], plan)
        self.world.steps.in_slices(self._refresh(stale))

    def _refresh(self, tables: list[Table]) -> Iterator[None]:
        for table in tables:
            if self.by_room.get(table.id) is table:
                table.refresh()
                yield

    def pay_out_unopened(self) -> None:
        """Pays out stored tables that nothing has opened: the areas changed while the server was down."""
        for room_id in self.services.states.keys() - self.by_room.keys():
            room = self.world.rooms.get(room_id) or self._nowhere(room_id)
            self.open(room, self.services.plan_for_paying_out(), dropped=True)

    def listing(self, private: list[Table]) -> list[View]:
        """Casino.Tables: these private tables, and the open ones of the area files."""
        tables = chain(private, map(self.by_room.get, self.world.areas.rooms))
        return [
            heading(table)
            | {
                "room": table.room.name,
                "seated": len(table.seats),
                "private": table in private,
                "buy_in": buy_in(table),
                "least": table.options.least_stack() and table.options.min_buyin,
            }
            for table in islice((each for each in tables if each and not each.closing), _MOST_LISTED)
        ]


_NOWHERE = RoomPlan(name="Nowhere", description="")
