"""The line for a full table. It lasts only while those in it stay connected, so it is not stored."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from casino.tables.temporary_room import TemporaryRoom
from casino.text.blocks import hint
from casino.text.refusal import Refusal
from casino.text.words import ordinal
from casino.world.character import Character
from casino.world.shares import who_gives_way

if TYPE_CHECKING:
    from casino.tables.table import Table

_LONGEST = 20
_HELD_SECONDS = 60


class WaitingList:
    __slots__ = ("called", "names", "table")

    def __init__(self, table: "Table") -> None:
        self.table = table
        self.names: list[str] = []
        self.called: list[str] = []  # a seat is being held for each

    def seats_held_from(self, name: str) -> int:
        return len(self.called) - (name in self.called)

    def check_joining(self, character: Character) -> None:
        name, table = character.name, self.table
        table.seating.check_welcome(character)
        if name in table.seats:
            raise Refusal("You already have a seat.")
        if table.seating.room_for_people() > self.seats_held_from(name):
            raise Refusal(
                f"There is a seat free now. {table.seating.obstacle(character) or 'BUYIN takes it.'}"
            )
        if name not in self.names and len(self.names) >= _LONGEST and not self._who_yields_to(character):
            raise Refusal(f"The waiting list is full, at {_LONGEST}. TABLES lists other tables.")

    def join(self, character: Character) -> None:
        self.check_joining(character)
        name = character.name
        if name not in self.names:
            if len(self.names) >= _LONGEST and (last := self._who_yields_to(character)):
                self.names.remove(last)
                if loser := self.table.world.people.online.get(last.lower()):
                    loser.tell("Your address had over half of the waiting list, so you lose your place.")
            self.names.append(name)
        place = ordinal(self.names.index(name) + 1)
        character.tell(
            hint(f"You are {place} in line, and will be called wherever you are. WAIT OFF gives it up.")
        )
        self.table.changed()

    def _addresses(self, names: Iterable[str]) -> dict[str, str]:
        present = self.table.world.people.present
        return {name: present[name.lower()].profile.address for name in names if name.lower() in present}

    def _who_yields_to(self, character: Character) -> str | None:
        """In a full line: someone who has gone, or the last of an address that has over half of it."""
        online = self.table.world.people.online
        gone = next((name for name in self.names if name.lower() not in online), None)
        return gone or who_gives_way(character.profile.address, self._addresses(self.names), _LONGEST)

    def _share_seats(self) -> None:
        """While one address has over half of a public table, those from elsewhere come first."""
        table, people = self.table, self.table.world.people
        holders = self._addresses([*self.called, *(seat.name for seat in table.people())])
        for name in self.names:
            waiter = people.online.get(name.lower())
            if waiter and (last := who_gives_way(waiter.profile.address, holders, table.options.seats)):
                self.names.remove(name)
                self.names.insert(0, name)
                seat, is_full = table.seats.get(last), table.seating.room_for_people() <= len(self.called)
                if is_full and seat and not (table.in_hand(last) or table.format.binds(seat)):
                    table.tell_player(
                        last, hint("Your address has over half of the seats, and someone waits.")
                    )
                    table.seating.unseat(seat, "give", " up a seat.")
                return

    def drop(self, name: str) -> bool:
        """Returns whether they were waiting."""
        self.table.alarms.clear(("called", name))
        for names in (self.names, self.called):
            if name in names:
                names.remove(name)
                return True
        return False

    def review(self) -> None:
        table = self.table
        if self.names and not isinstance(table.room, TemporaryRoom):
            self._share_seats()
        while self.names and not table.closing and table.seating.room_for_people() > len(self.called):
            name = self.names.pop(0)
            if character := table.world.people.online.get(name.lower()):
                self.called.append(name)
                way = "" if character.room is table.room else f"GOTO {table.id}, then "
                advice = table.seating.obstacle(character) or f"{way}BUYIN."
                character.tell(f"A seat in {table.room.name} is held for you for a minute. ", hint(advice))
        for name in self.called:
            if ("called", name) not in table.alarms:
                table.alarms.set(("called", name), _HELD_SECONDS, partial(self._pass_over, name))

    def _pass_over(self, name: str) -> None:
        self.drop(name)
        if character := self.table.world.people.online.get(name.lower()):
            character.tell(f"The seat in {self.table.room.name} is no longer held for you.")
        self.table.changed()
