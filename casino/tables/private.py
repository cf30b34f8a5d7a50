"""Players' own tables, each in a room that only its guests may enter, and that closes once all have left."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from attrs import define, field

from casino.area_files.schema import TablePlan
from casino.kit.codec import as_data, from_data
from casino.runtime.alarms import Alarms
from casino.store.guest_lists import GuestLists
from casino.store.records import CachedRecords
from casino.tables.registry import TableRegistry
from casino.tables.results.tally import PRIVATE_SUFFIX, Tally
from casino.tables.table import Table
from casino.tables.temporary_room import TemporaryRoom
from casino.text.refusal import Refusal
from casino.world.character import Character, Room
from casino.world.shares import require_share

MOST_GUESTS = 50

_RECONNECT_SECONDS = 600
_RETRY_SECONDS = 5
_SCENE = (
    "A small room behind a padded door, with one lamp, one table, and a dealer who has heard everything and "
    "remembers none of it. It is let for as long as somebody is in it."
)


@define
class Booking:
    """Who holds a private room, and whom they have invited. A stored format: add fields with defaults."""

    host: str
    outside: str  # the room that it leads out to
    game: str
    options: Any
    guests: list[str] = field(factory=list)
    address: str = ""  # whose share it counts against
    group: str = ""  # if set, it is for that group's members alone
    link: str = ""  # the code that makes a guest of whoever has it


class PrivateTables:
    def __init__(self, registry: TableRegistry, tally: Tally, is_member: Callable[[str, str], bool]) -> None:
        """`is_member` is given a group and a name."""
        self.tally, self._is_member = tally, is_member
        self._registry, self._world = registry, registry.world
        self._bookings = CachedRecords(self._world.database, "private-table", Booking, str)  # by room
        self.uninvited = GuestLists.of_the_uninvited(self._world.database)
        self._alarms = Alarms(self._world.steps, self._world.clock)
        # By room: those who were cut off in it, and until when it stays open for each.
        self._awaited: dict[str, dict[str, float]] = {}

    def booking(self, room_id: str) -> Booking | None:
        return self._bookings.all().get(room_id)

    def _open_tables(self, wanted: Callable[[Booking], bool]) -> list[Table]:
        rooms = sorted(room_id for room_id, booking in self._bookings.all().items() if wanted(booking))
        return [table for room_id in rooms if not (table := self._registry.by_room[room_id]).closing]

    def hosted_by(self, name: str) -> Table | None:
        return self._registry.by_room.get(name.lower() + PRIVATE_SUFFIX)

    def linked_by(self, code: str) -> Table | None:
        return next(iter(self._open_tables(lambda booking: booking.link == code)), None)

    def held_for(self, group: str, hosts: Iterable[str]) -> list[Table]:
        tables = (table for table in map(self.hosted_by, hosts) if table and not table.closing)
        return [table for table in tables if (booking := self.booking(table.id)) and booking.group == group]

    def shuts_out(self, name: str, room_id: str) -> bool:
        booking = self.booking(room_id)
        if booking and booking.group:
            return not self._is_member(booking.group, name)
        return booking is not None and name != booking.host and name not in booking.guests

    def inviting(self, name: str) -> list[Table]:
        """The open tables that have this person on their list of guests."""
        return self._open_tables(lambda booking: name in booking.guests)

    def wait_for(self, name: str, room_id: str) -> None:
        """Keeps a room open for someone who did not choose to leave it."""
        if self.booking(room_id):
            self._awaited.setdefault(room_id, {})[name] = self._world.clock.now() + _RECONNECT_SECONDS

    def stop_waiting_for(self, name: str, room_id: str) -> None:
        self._awaited.get(room_id, {}).pop(name, None)

    def resume(self) -> None:
        for room_id, booking in list(self._bookings.all().items()):
            try:
                game = self._registry.services.games[booking.game]
                plan = TablePlan(game, from_data(booking.options, game.options))
            except Exception:
                # The game is gone, or no longer reads what it stored. The registry will pay its table out.
                self._forget(room_id)
            else:
                self._open(room_id, booking, plan)
                self.wait_for(booking.host, room_id)
                self._close_if_empty_after(0, room_id)

    def create(self, host: Character, plan: TablePlan, group: str = "") -> Table:
        most = self._world.config.limits.private_tables
        if table := self.hosted_by(host.name):
            raise Refusal(
                "Your last private room is still being cleared. Try again in a moment."
                if table.retired
                else f"You already have a private room. GOTO {table.id} returns to it; TABLE CLOSE ends it."
            )
        if host.seated_at:
            raise Refusal("You are seated at a table. LEAVE gets you up first.")
        if len(self._bookings.all()) >= most:
            raise Refusal(
                f"All {most:,} private rooms are taken." if most else "This casino has no private rooms."
            )
        bookings = self._bookings.all().values()
        require_share(host.profile.address, (each.address for each in bookings), most, "private rooms")
        is_restricted = any(
            each.door and each.hall == host.room.id for each in self._world.areas.tournaments.values()
        )
        outside = self._world.start if is_restricted or isinstance(host.room, TemporaryRoom) else host.room
        room_id, address = host.name.lower() + PRIVATE_SUFFIX, host.profile.address
        options = as_data(plan.options)
        booking = Booking(host.name, outside.id, plan.game.id, options, address=address, group=group)
        self._bookings.add(room_id, booking)
        table = self._open(room_id, booking, plan)
        self._registry.move_to(host, table.room)
        return table

    def _open(self, room_id: str, booking: Booking, plan: TablePlan) -> Table:
        outside = self._world.rooms.get(booking.outside, self._world.start)
        name, on_change = f"{booking.host}'s private room", partial(self._people_changed, room_id)
        room = TemporaryRoom(self._world, room_id, name, _SCENE, outside, on_change, self._room_closed)
        return self._registry.open(room, plan)

    def _people_changed(self, room_id: str) -> None:
        if (room := self._world.rooms.get(room_id)) and not room.people:
            self._close_if_empty_after(0, room_id)

    def check_entry(self, character: Character, room_id: str) -> None:
        if self.shuts_out(character.name, room_id):
            booking = self.booking(room_id)
            advice = "" if booking and booking.group else " Its host can INVITE you."
            raise Refusal(f"That room is private.{advice}")

    def invite(self, table: Table, name: str) -> None:
        booking = self._bookings.all()[table.id]
        if booking.group:
            raise Refusal("Your table is for the members of a club alone, and they need no invitation.")
        if name not in booking.guests:
            if len(booking.guests) >= MOST_GUESTS:
                raise Refusal(f"A room may have {MOST_GUESTS} guests. Its host can UNINVITE one to make way.")
            self.uninvited.remove(table.id, name)
            with self._bookings.changing(table.id):
                booking.guests.append(name)

    def uninvite(self, table: Table, name: str) -> None:
        booking, guest = self._bookings.all()[table.id], table.room.people.get(name)
        if name not in booking.guests:
            raise Refusal(f"{name} is not on your list of guests.")
        if name in table.seats:
            raise Refusal(
                f"{name} is seated, and nobody is turned out of a seat. TABLE CLOSE ends the game for all."
            )
        self.uninvited.add(table.id, name)
        with self._bookings.changing(table.id):
            booking.guests.remove(name)
        if guest:
            guest.tell(f"{booking.host} has withdrawn your invitation.")
            self._registry.move_outside(guest)
        if table.waiting_list.drop(name):
            table.refresh()

    def replace_guest(self, old: str, new: str | None) -> None:
        for room_id, booking in self._bookings.all().items():
            if old in booking.guests:
                with self._bookings.changing(room_id):
                    booking.guests.remove(old)
                    booking.guests += [new] if new else []

    def set_link(self, table: Table, code: str) -> None:
        with self._bookings.changing(table.id) as booking:
            booking.link = code

    def _close_if_empty_after(self, seconds: float, room_id: str) -> None:
        self._alarms.set(room_id, seconds, partial(self._close_if_empty, room_id))

    def _close_if_empty(self, room_id: str) -> None:
        table = self._registry.by_room.get(room_id)
        if table is None or table.room.people:
            return
        if (wait := max(self._awaited.get(room_id, {}).values(), default=0) - self._world.clock.now()) > 0:
            self._close_if_empty_after(wait, room_id)
        else:
            self._world.undo.add(partial(self._close_if_empty_after, _RETRY_SECONDS, room_id))
            table.retire()

    def _room_closed(self, room: Room) -> None:
        if last := self.tally.describe(room.id, f"{room.name} has closed. On the night: "):
            for name in self.tally.of(room.id):
                self._world.people.tell(name, last)
        self._forget(room.id)

    def _forget(self, room_id: str) -> None:
        self.tally.clear(room_id)
        self.uninvited.clear(room_id)
        self._bookings.delete(room_id)
        self._awaited.pop(room_id, None)
