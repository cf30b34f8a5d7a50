"""The line for a full table. It lasts only while those in it stay connected, so it is not stored."""

from functools import partial
from typing import TYPE_CHECKING

from casino.text.blocks import hint
from casino.text.refusal import Refusal
from casino.text.words import ordinal
from casino.world.character import Character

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
        if name not in self.names and len(self.names) >= _LONGEST:
            raise Refusal(f"The waiting list is full, at {_LONGEST}. TABLES lists other tables.")

    def join(self, character: Character) -> None:
        self.check_joining(character)
        name = character.name
        if name not in self.names:
            self.names.append(name)
        place = ordinal(self.names.index(name) + 1)
        character.tell(
            hint(f"You are {place} in line, and will be called wherever you are. WAIT OFF gives it up.")
        )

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
