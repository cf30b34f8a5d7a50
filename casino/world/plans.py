"""What an area file may say. docs/areas.md describes each key."""

import re
from collections.abc import Iterator
from typing import Any

from attrs import field, frozen

from casino.kit.game import Game
from casino.kit.house import PlayStyle
from casino.kit.options import TableOptions

NAME = re.compile(r"[A-Za-z]{3,16}")


@frozen
class TablePlan:
    game: Game
    options: TableOptions


@frozen(kw_only=True)
class RoomPlan:
    name: str
    description: str
    exits: dict[str, str] = field(factory=dict)
    details: dict[str, str] = field(factory=dict)  # things to look at, by their names: "lamp|lantern"
    table: dict[str, Any] | None = None  # read by its game

    def faults(self) -> Iterator[tuple[str, str]]:
        if not self.name.strip() or "\n" in self.name:
            yield "name", "must be one line of text"
        for way in self.exits:
            if not (way.isascii() and way.isalpha()):
                yield f"exits.{way}", "an exit's name must be one word of letters"


@frozen(kw_only=True)
class ItemPlan:
    name: str  # as in a sentence: "a bone-handled knife"
    description: str
    traits: tuple[str, ...] = ()


@frozen(kw_only=True)
class Talk:
    greeting: tuple[str, ...] = ()
    win: tuple[str, ...] = ()
    loss: tuple[str, ...] = ()


@frozen(kw_only=True)
class Persona:
    """A house player."""

    name: str
    look: str
    style: PlayStyle = "steady"
    games: tuple[str, ...] = ()  # where they sit by preference
    talk: Talk = Talk()

    def faults(self) -> Iterator[tuple[str, str]]:
        if not NAME.fullmatch(self.name):
            yield "name", "must be 3 to 16 letters"


@frozen(kw_only=True)
class AreaFile:
    """The entries of each section are read one by one, so that a fault in one hides none in another."""

    name: str
    start: str | None = None
    rooms: dict[str, Any] = field(factory=dict)
    items: dict[str, Any] = field(factory=dict)
    house: dict[str, Any] = field(factory=dict)
