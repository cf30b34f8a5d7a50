"""A room and who is in it."""

import itertools
import zlib
from collections.abc import Container

from casino.area_files.schema import RoomPlan
from casino.runtime.outbox import Outbox
from casino.text.blocks import hint, prose
from casino.text.output import Output
from casino.text.styled import Text, joined, lines, listed, person, styled, typed
from casino.world.character import Character
from casino.world.client import Client

# With more people than this, comings and goings are not announced and LOOK names only some.
CROWD = 20


class Room:
    def __init__(self, room_id: str, plan: RoomPlan, area: str, outbox: Outbox) -> None:
        self.id = room_id
        self.number = zlib.crc32(room_id.encode()) >> 1  # for mappers: the same in every run
        self.people: dict[str, Character] = {}
        self.coordinates = (0, 0, 0)
        self.roped = False  # spectators' talk does not reach those who are seated
        self._outbox = outbox
        self._clients: tuple[Client, ...] | None = None
        self._roster: Text | None = None
        self.furnish(plan, area)

    def furnish(self, plan: RoomPlan, area: str) -> None:
        self.plan = plan
        self.name = plan.name
        self.area = area
        self.scene = lines(styled("title", plan.name), prose(plan.description), *map(hint, plan.notices()))
        self.exits = Text("Exits: ", joined(", ", map(typed, plan.exits)) if plan.exits else "none")

    def people_changed(self) -> None:
        self._clients = self._roster = None

    @property
    def clients(self) -> tuple[Client, ...]:
        if self._clients is None:
            self._clients = tuple(each.client for each in self.people.values())
        return self._clients

    @property
    def roster(self) -> Text:
        if self._roster is None:
            names = [
                person(each.name) if each.online else Text(person(each.name), " (away)")
                for each in itertools.islice(self.people.values(), CROWD)
            ]
            others = len(self.people) - len(names)
            self._roster = Text(
                "In the room: ", listed([*names, f"{others:,} more"] if others else names), "."
            )
        return self._roster

    def tell(self, output: Output, but: Container[str] = ()) -> None:
        if but:
            self._outbox.post([each.client for name, each in self.people.items() if name not in but], output)
        else:
            self._outbox.post(self.clients, output)
