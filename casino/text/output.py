"""Everything that can be sent to a client, whatever carries it."""

from enum import Enum
from typing import TypeAlias

import orjson
from attrs import frozen

from casino.text.layout import plain
from casino.text.styled import Terminal, Text


@frozen(eq=False)
class Prompt:
    """Ends the answer to a command."""

    text: Text


class Gmcp:
    """A message for the client's scripts. Encoded at once, so later changes to `data` are not sent."""

    __slots__ = ("json", "name")

    def __init__(self, name: str, data: object) -> None:
        self.name = name
        self.json = orjson.dumps(data)


def goodbye(farewell: Text) -> Gmcp:
    return Gmcp("Core.Goodbye", plain(farewell))


@frozen(eq=False)
class Status:
    """What MUD listings ask of a server, by MSSP."""

    variables: dict[str, str]


@frozen(eq=False)
class Keep:
    """For whichever game serves the connection next. As output, it is never ahead of what is stored."""

    record: bytes


class Signal(Enum):
    """The values are what the gateway knows them by."""

    HIDE_TYPING = "hide typing"
    SHOW_TYPING = "show typing"
    FORGET_TYPING = "forget typing"
    KEEPALIVE_ON = "keepalive on"
    KEEPALIVE_OFF = "keepalive off"
    BELL = "bell"
    CLOSE = "close"


# A Terminal says how to show the text that follows it.
Output: TypeAlias = Text | Prompt | Gmcp | Status | Keep | Terminal | Signal
