"""Passes input to whichever game is serving, and its output back. While none is, input waits here."""

import asyncio
import itertools
from collections.abc import Sequence
from typing import Any, Protocol

from attrs import asdict, define

from casino.link.channel import Channel
from casino.link.protocol import Caller, Capabilities, Input
from casino.link.rendering import Piece

# Past this many, the connection is no longer read, and the rest wait in the client.
_MOST_WAITING = 50


class Outlet(Protocol):
    """One connection, as the relay sees it."""

    @property
    def is_closing(self) -> bool: ...

    def send(self, pieces: Sequence[Piece]) -> None: ...

    def hold(self, held: bool) -> None: ...


class Relay:
    def __init__(self) -> None:
        self.channel: Channel | None = None  # to the game that knows every connection
        self.flowing: Channel | None = None  # the same, while that game is taking input
        self.visitors: dict[int, Visitor] = {}
        self._numbers = itertools.count(1)
        self.serving = asyncio.Event()
        self._is_congested = False

    def connected(self, outlet: Outlet, caller: Caller) -> "Visitor":
        """A visitor who is not welcome is told so and closed, through the outlet as usual."""
        number = next(self._numbers)
        visitor = self.visitors[number] = Visitor(self, number, outlet, caller)
        visitor.notify("connected", asdict(caller))
        return visitor

    def attach(self, channel: Channel) -> list[tuple[object, ...]]:
        """Returns all that the game needs to take the connections over."""
        self.channel, self._is_congested = channel, False
        return [visitor.introduction() for visitor in self.visitors.values()]

    def detach(self) -> None:
        self.channel = self.flowing = None
        self.serving.clear()

    def set_serving(self) -> None:
        self.serving.set()
        self.set_congested(self._is_congested)

    def set_congested(self, congested: bool) -> None:
        self._is_congested = congested
        self.flowing = self.channel if self.serving.is_set() and not congested else None
        if self.flowing:
            for visitor in list(self.visitors.values()):
                visitor.catch_up()

    def receive(self, number: int, kind: str, payload: Any) -> None:
        visitor = self.visitors.get(number)
        if visitor is None:  # it has closed, and the game has yet to hear
            return
        if kind == "output":
            visitor.outlet.send(payload)
        elif kind == "record":
            visitor.record = payload
        elif kind == "hold":
            visitor.held_by_game = payload
            visitor.catch_up()
        elif kind == "unread":
            visitor.waiting = [*payload, *visitor.waiting]


@define(eq=False, repr=False)
class Visitor:
    """Stands in for a session, and outlasts the game that holds it."""

    _relay: Relay
    _number: int
    outlet: Outlet
    _caller: Caller
    _capabilities: Capabilities = Capabilities()
    _is_ready: bool = False
    record: bytes = b""
    waiting: Sequence[Input] = ()
    held_by_game: bool = False

    def introduction(self) -> tuple[object, ...]:
        self.held_by_game = False
        if self.outlet.is_closing:  # someone who has quit or been thrown out must not be let back in
            self._is_ready, self.record, self.waiting = False, b"", ()
        return self._number, asdict(self._caller), asdict(self._capabilities), self._is_ready, self.record

    def notify(self, kind: str, payload: object = None) -> None:
        """With no game to hear it, it will be part of the introduction."""
        if self._relay.channel:
            self._relay.channel.send(self._number, kind, payload)

    def capabilities(self, capabilities: Capabilities) -> None:
        """May come at any time, and more than once."""
        self._capabilities = capabilities
        self.notify("capabilities", asdict(capabilities))

    def ready(self) -> None:
        """Negotiation is over, or has had its time: show the banner. Input that came early waits for it."""
        self._is_ready = True
        self.notify("ready")

    def receive(self, typed: Input) -> None:
        """Input is forgotten once it is sent, so that none can run twice."""
        if channel := self._relay.flowing:
            channel.send(self._number, "input", typed)
        else:
            self.waiting = [*self.waiting, typed]
            if len(self.waiting) >= _MOST_WAITING:
                self.outlet.hold(True)

    def catch_up(self) -> None:
        if self._relay.flowing:
            waiting, self.waiting = self.waiting, ()
            for typed in waiting:
                self.receive(typed)
        self.outlet.hold(self.held_by_game or len(self.waiting) >= _MOST_WAITING)

    def closed(self) -> None:
        """Called exactly once, whoever closed it, and never while output is being sent."""
        del self._relay.visitors[self._number]
        self.notify("closed")
