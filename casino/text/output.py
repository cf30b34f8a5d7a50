"""Everything that can be sent to a client, whatever carries it."""

from enum import Enum, auto
from typing import TypeAlias

import orjson

from casino.text.styled import Terminal, Text


class Prompt:
    """Ends the answer to a command."""

    __slots__ = ("text",)

    def __init__(self, text: Text) -> None:
        self.text = text


class Gmcp:
    """A message for the client's scripts. Encoded at once, so later changes to `data` are not sent."""

    __slots__ = ("json", "name")

    def __init__(self, name: str, data: object) -> None:
        self.name = name
        self.json = orjson.dumps(data)


class Signal(Enum):
    HIDE_TYPING = auto()
    SHOW_TYPING = auto()
    KEEPALIVE_ON = auto()
    KEEPALIVE_OFF = auto()
    CLOSE = auto()


# A Terminal says how to show the text that follows it.
Output: TypeAlias = Text | Prompt | Gmcp | Terminal | Signal
