"""Characters, and the rooms that they are in. Each refers to the other, so they share a file."""

import itertools
import zlib
from collections.abc import Container

from attrs import Factory, define

from casino.area_files.schema import RoomPlan
from casino.runtime.outbox import Outbox
from casino.store.ledger import purse_of
from casino.text.blocks import hint, prose
from casino.text.output import Gmcp, Output
from casino.text.styled import Part, Text, choice, joined, lines, listed, person, styled
from casino.world.client import Client
from casino.world.profile import Profile

# With more people than this, comings and goings are not announced and LOOK names only some.
CROWD = 20


@define(eq=False, repr=False)
class Character:
    """A player's character, while they are connected or hold a seat."""

    name: str
    created: float
    profile: Profile
    room: "Room"
    client: Client  # one that discards its output, when not online
    purse: str = Factory(lambda self: purse_of(self.name), takes_self=True)  # their account in the ledger
    online: bool = False
    seated_at: str = ""  # the id of their room, if they have a seat there; it keeps them in while offline
    seat_pictures: bool = True
    reply_to: str = ""  # who last sent them a tell

    def tell(self, *parts: Part) -> None:
        self.client.send(parts[0] if len(parts) == 1 and type(parts[0]) is Text else Text(*parts))

    @property
    def with_title(self) -> Text:
        """As the subject of a sentence, or before its full stop."""
        return Text(person(self.name), f" ({self.profile.title})" if self.profile.title else "")

    def gmcp(self, name: str, data: object) -> None:
        if self.client.takes(name):
            self.client.send(Gmcp(name, data))

    def fit_terminal(self) -> None:
        settings = self.profile.settings
        self.client.fit(settings, self.seat_pictures if self.seated_at else settings.show_cards)


class Room:
    def __init__(self, room_id: str, plan: RoomPlan, area: str, outbox: Outbox) -> None:
        self.id = room_id
        self.number = zlib.crc32(room_id.encode()) >> 1  # for mappers: the same in every run
        self.people: dict[str, Character] = {}
        self.coordinates = (0, 0, 0)
        self.mutes_spectators = False  # spectators' talk does not reach those who are seated
        self._outbox = outbox
        self._clients: tuple[Client, ...] | None = None
        self._roster: Text | None = None
        self.set_plan(plan, area)

    def set_plan(self, plan: RoomPlan, area: str) -> None:
        self.plan = plan
        self.name = plan.name
        self.area = area
        # Worded when first seen, since one RELOAD may bring thousands of rooms.
        self._scene: Text | None = None
        self._exits: Text | None = None

    @property
    def scene(self) -> Text:
        if self._scene is None:
            plan = self.plan
            self._scene = lines(
                styled("title", plan.name), prose(plan.description), *map(hint, plan.notices())
            )
        return self._scene

    @property
    def exits(self) -> Text:
        if self._exits is None:
            ways = self.plan.exits
            self._exits = Text("Exits: ", joined(", ", map(choice, ways)) if ways else "none")
        return self._exits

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
