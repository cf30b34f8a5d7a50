"""The game's end of the channel: a session for each of the gateway's connections."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from casino.link.channel import Channel, from_fields
from casino.link.protocol import Caller, Capabilities
from casino.link.rendering import Renderer
from casino.session.session import Session
from casino.session.sessions import Sessions
from casino.text.output import Output


class RemoteLink:
    __slots__ = ("_channel", "_number", "_renderer", "caller")

    def __init__(self, channel: Channel, number: int, caller: Caller) -> None:
        self.caller = caller
        self._channel = channel
        self._number = number
        self._renderer = Renderer(for_browser=caller.protocol == "web")

    def send(self, outputs: Sequence[Output]) -> None:
        self._channel.send(self._number, "output", self._renderer.pieces(outputs))
        if record := self._renderer.record:
            self._renderer.record = b""
            self._channel.send(self._number, "record", record)

    def hold(self, held: bool) -> None:
        self._channel.send(self._number, "hold", held)


class RemoteSessions:
    def __init__(self, channel: Channel, sessions: Sessions) -> None:
        self._channel = channel
        self._sessions = sessions
        self._by_number: dict[int, Session] = {}

    def take_over(self, connections: Iterable[tuple[Any, ...]], *, after_crash: bool) -> None:
        """Serves the connections that were made before this game began."""
        for number, caller, capabilities, is_ready, record in connections:
            self._connect(number, caller, is_new=not record)
            self.receive(number, "capabilities", capabilities)
            if record:
                self._by_number[number].resume(record, after_crash=after_crash)
            elif is_ready:
                self._by_number[number].ready()

    def receive(self, number: int, kind: str, payload: Any) -> None:
        if kind == "input":
            self._by_number[number].receive(payload)
        elif kind == "connected":
            self._connect(number, payload, is_new=True)
        elif kind == "capabilities":
            self._by_number[number].capabilities(from_fields(Capabilities, payload))
        elif kind == "ready":
            self._by_number[number].ready()
        elif kind == "closed":
            self._by_number.pop(number).closed()

    def _connect(self, number: int, caller: Mapping[str, Any], *, is_new: bool) -> None:
        link = RemoteLink(self._channel, number, from_fields(Caller, caller))
        self._by_number[number] = self._sessions.connected(link, is_new=is_new)

    def hand_back_unread(self) -> None:
        """For a game that is stopping, so that the next one runs what this one has not."""
        for number, session in self._by_number.items():
            if unread := session.hand_back():
                self._channel.send(number, "unread", unread)
