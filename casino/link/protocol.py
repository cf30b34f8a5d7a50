"""The narrow seam between the network and the game: all that either knows of the other."""

from collections.abc import Sequence
from typing import Protocol

from casino.text.output import Output
from casino.world.client import Capabilities

__all__ = ["Capabilities", "Link", "Reception", "Visitor"]


class Link(Protocol):
    """One connection, as the game sees it."""

    @property
    def address(self) -> str: ...

    def send(self, outputs: Sequence[Output]) -> None:
        """Sends everything in one write. Never blocks; drops a client that has stopped reading.

        If a text cannot be drawn it raises, having sent nothing, and the outputs may be sent again.
        """

    def pause_reading(self) -> None: ...

    def resume_reading(self) -> None: ...


class Visitor(Protocol):
    """One connection's session, as the network sees it. None of these raises."""

    def capabilities(self, capabilities: Capabilities) -> None:
        """May come at any time, and more than once."""

    def ready(self) -> None:
        """Negotiation is over, or has had its time: show the banner. Lines that came early wait for it."""

    def line(self, line: str) -> None: ...

    def line_too_long(self) -> None: ...

    def gmcp(self, name: str, data: object) -> None: ...

    def closed(self) -> None:
        """Called exactly once, whoever closed it, and never from inside `Link.send`."""


class Reception(Protocol):
    def connected(self, link: Link) -> Visitor:
        """A visitor who is not welcome is told so and closed, through the link as usual."""

    def status(self) -> dict[str, str]:
        """For MSSP: NAME, PLAYERS, UPTIME and the like."""
