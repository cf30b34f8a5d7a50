"""A player's character, while they are connected or hold a seat."""

from typing import TYPE_CHECKING

from casino.store.ledger import purse_of
from casino.text.output import Gmcp
from casino.text.styled import Part, Text
from casino.world.client import Client
from casino.world.profile import Profile

if TYPE_CHECKING:
    from casino.world.room import Room


class Character:
    __slots__ = (
        "client",
        "created",
        "name",
        "online",
        "profile",
        "purse",
        "reply_to",
        "room",
        "seat_pictures",
        "seated_at",
    )

    def __init__(self, name: str, created: float, profile: Profile, room: "Room", client: Client) -> None:
        self.name = name
        self.created = created
        self.profile = profile
        self.room = room
        self.purse = purse_of(name)
        self.client = client  # one that discards its output, when not online
        self.online = False
        self.seated_at = ""  # the id of their room, if they have a seat there; it keeps them in while offline
        self.seat_pictures = True
        self.reply_to = ""  # who last sent them a tell

    def tell(self, *parts: Part) -> None:
        self.client.send(parts[0] if len(parts) == 1 and type(parts[0]) is Text else Text(*parts))

    def gmcp(self, name: str, data: object) -> None:
        if self.client.capabilities.gmcp:
            self.client.send(Gmcp(name, data))

    def fit_terminal(self) -> None:
        settings = self.profile.settings
        self.client.fit(settings, self.seat_pictures if self.seated_at else settings.show_cards)
