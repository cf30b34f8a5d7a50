"""The queue for a full table. It lasts only while those in it stay connected, so it is not stored."""

from collections.abc import Iterable
from functools import partial

from attrs import define, field

from casino.tables.data import ChangeLater, TableData
from casino.tables.seating import Seating
from casino.tables.temporary_room import TemporaryRoom
from casino.text.blocks import hint
from casino.text.refusal import Refusal
from casino.text.words import ordinal
from casino.world.character import Character
from casino.world.shares import who_gives_way

_LONGEST = 20
_HELD_SECONDS = 60


@define
class WaitingList:
    table: TableData
    _seating: Seating
    names: list[str] = field(factory=list)

    def check_joining(self, character: Character) -> None:
        name, table = character.name, self.table
        self._seating.check_welcome(character)
        if name in table.seats:
            raise Refusal("You already have a seat.")
        if self._seating.has_seat_for(name):
            raise Refusal(
                f"There is a seat free now. {self._seating.obstacle(character) or 'BUYIN takes it.'}"
            )
        if name not in self.names and len(self.names) >= _LONGEST and not self._who_yields_to(character):
            raise Refusal(f"The waiting list is full, at {_LONGEST}. TABLES lists other tables.")

    def join(self, character: Character) -> None:
        self.check_joining(character)
        name = character.name
        if name not in self.names:
            if len(self.names) >= _LONGEST and (last := self._who_yields_to(character)):
                self.names.remove(last)
                why = "Your address had over half of the waiting list, so you lose your place."
                self.table.world.people.tell(last, why)
            self.names.append(name)
        place = ordinal(self.names.index(name) + 1)
        character.tell(
            hint(f"You are {place} in line, and will be called wherever you are. WAIT OFF gives it up.")
        )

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
        holders = self._addresses([*table.held, *(seat.name for seat in table.people())])
        for name in self.names:
            waiter = people.online.get(name.lower())
            if waiter and (last := who_gives_way(waiter.profile.address, holders, table.options.seats)):
                self.names.remove(name)
                self.names.insert(0, name)
                seat, is_full = table.seats.get(last), table.room_for_people() <= len(table.held)
                if is_full and seat and not (table.in_hand(last) or table.format.binds(seat)):
                    table.tell_player(
                        last, hint("Your address has over half of the seats, and someone waits.")
                    )
                    self._seating.unseat(seat, "give", " up a seat.")
                return

    def drop(self, name: str) -> bool:
        """Returns whether they were waiting."""
        self.table.alarms.clear(("held", name))
        for names in (self.names, self.table.held):
            if name in names:
                names.remove(name)
                return True
        return False

    def review(self, later: ChangeLater) -> None:
        table = self.table
        if self.names and not isinstance(table.room, TemporaryRoom):
            self._share_seats()
        while self.names and not table.closing and table.room_for_people() > len(table.held):
            name = self.names.pop(0)
            if character := table.world.people.online.get(name.lower()):
                table.held.append(name)
                way = "" if character.room is table.room else f"GOTO {table.id}, then "
                advice = self._seating.obstacle(character) or f"{way}BUYIN."
                character.tell(f"A seat in {table.room.name} is held for you for a minute. ", hint(advice))
        for name in table.held:
            if ("held", name) not in table.alarms:
                later(("held", name), _HELD_SECONDS, partial(self._pass_over, name))

    def _pass_over(self, name: str) -> None:
        self.drop(name)
        self.table.world.people.tell(name, f"The seat in {self.table.room.name} is no longer held for you.")
