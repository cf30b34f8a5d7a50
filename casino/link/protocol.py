"""What a session knows of its connection."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

from attrs import frozen

from casino.text.output import Output

# A typed line, or a tuple: ("too long",), ("gmcp", name, data) or ("status",).
# A session may hand back kinds of its own as unread.
Input: TypeAlias = str | tuple[Any, ...]


@frozen
class Caller:
    """What is known of a connection from its start."""

    address: str
    protocol: str = "telnet"  # or "web" or "ssh"
    reached: str = ""  # the server's own address, as this connection found it
    ssh_user: str = ""
    ssh_key: str = ""  # the fingerprint of a key that the client has signed with


@frozen
class Capabilities:
    """What a client has said of itself. A player's CONFIG overrides it."""

    colour: bool = True
    utf8: bool = False
    screen_reader: bool = False
    width: int = 80  # 0 if the client does its own wrapping
    height: int = 0  # 0 if unknown
    gmcp: bool = False
    links: bool = False  # it takes OSC 8 links that send or draft a command


class Link(Protocol):
    """One connection, as the game sees it."""

    @property
    def caller(self) -> Caller: ...

    def send(self, outputs: Sequence[Output]) -> None:
        """Never blocks. If a text cannot be drawn it raises, having sent nothing."""

    def hold(self, held: bool) -> None:
        """Stops reading from the client, or goes on."""
