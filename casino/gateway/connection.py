"""What every kind of connection shares: input at a bounded pace, bounded output, and one orderly end."""

import asyncio
import logging
import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

import orjson

from casino.gateway.lines import Lines
from casino.gateway.relay import Visitor
from casino.gateway.site import Site
from casino.link.protocol import Caller
from casino.link.rendering import Piece, Renderer
from casino.text.output import Output
from casino.text.styled import NARROWEST, WIDEST

# The most input that one connection has handled in one turn of the loop, so that none holds up the rest.
SLICE_BYTES = 256
# How long a closing connection has to take its last words.
FLUSH_SECONDS = 1.0
# How long the banner waits for a client to describe itself.
BANNER_SECONDS = 0.25


log = logging.getLogger(__name__)


def usable_width(columns: int) -> int:
    return min(max(columns, NARROWEST), WIDEST)


class Connection(asyncio.Protocol):
    """A subclass says what the bytes mean."""

    __slots__ = (
        "_allowance", "_backlog", "_catching_up", "_closing", "_held", "_lines", "_loop", "_rate", "_ready",
        "_refilled", "_site", "_timer", "_transport", "_visitor", "address",
    )  # fmt: skip

    _for_browser = False
    _transport: asyncio.Transport
    _visitor: Visitor

    def __init__(self, site: Site) -> None:
        self.address = ""  # the acceptor may know better than the socket does
        self._site = site
        self._lines = Lines(site.settings.config.limits.line_bytes)
        self._loop = asyncio.get_running_loop()
        self._backlog: bytearray | None = None  # None unless reading is paused
        self._held = self._catching_up = self._ready = self._closing = False
        self._timer: asyncio.Handle | None = None
        self._refilled = self._loop.time()

    async def prepare(self) -> None:
        """For a protocol that must wait for something before it can take the socket."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._site.connections.add(self)
        # A peer that has already hung up has no name.
        self._identify(self.address or (transport.get_extra_info("peername") or [""])[0])

    def _join_game(self, protocol: str, **ssh: str) -> None:
        reached = (self._transport.get_extra_info("sockname") or [""])[0]
        self._visitor = self._site.relay.connected(self, Caller(self.address, protocol, reached, **ssh))

    def _identify(self, address: str) -> None:
        self.address = address
        trusted = address in self._site.settings.trusted
        self._allowance = self._rate = (
            math.inf if trusted else self._site.settings.config.limits.input_bytes_per_second
        )

    def _become_ready(self) -> None:
        if not self._ready and not self._transport.is_closing():
            self._ready = True
            self._stop_timer()
            self._keep_alive()
            self._visitor.ready()

    def _keep_alive(self) -> None:
        """For a protocol that needs a keepalive of its own."""

    def eof_received(self) -> None:
        self.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self._closing = True
        self._site.connections.discard(self)
        self._site.admission.leave(self)
        self._stop_timer()
        if hasattr(self, "_visitor"):
            self._visitor.closed()
            del self._visitor  # which refers back to this

    def data_received(self, data: bytes) -> None:
        if len(data) <= SLICE_BYTES and self._allowance > 0 and self._backlog is None:
            self._allowance -= len(data)
            self._take(data)
        else:
            self._stop_reading().extend(data)
            self._plan_catching_up()

    def _take(self, data: bytes) -> None:
        """Handles the next few bytes from the client."""
        raise NotImplementedError

    def _deliver(self, line: str | None) -> None:
        if not self._closing:
            self._visitor.receive(("too long",) if line is None else line)

    def gmcp_received(self, name: str, data: object) -> None:
        try:
            orjson.dumps(data)
        except orjson.JSONEncodeError:  # nested too deeply to pass on
            return
        self._visitor.receive(("gmcp", name, data))

    def hold(self, held: bool) -> None:
        self._held = held
        if held:
            self._stop_reading()
        else:
            self._plan_catching_up()

    def _stop_reading(self) -> bytearray:
        if self._backlog is None:
            self._backlog = bytearray()
            if not self._transport.is_closing():
                self._transport.pause_reading()
        return self._backlog

    def _plan_catching_up(self) -> None:
        if self._catching_up or self._held or self._backlog is None:
            return
        if self._allowance <= 0:
            now = self._loop.time()
            self._allowance = min(self._allowance + (now - self._refilled) * self._rate, self._rate)
            self._refilled = now
        self._catching_up = True
        job = partial(self._catch_up, self._backlog)
        if self._allowance > 0:
            self._site.read_queue.add(job)
        else:
            wait = (SLICE_BYTES - self._allowance) / self._rate
            self._loop.call_later(wait, self._site.read_queue.add, job)

    def _catch_up(self, backlog: bytearray) -> None:
        self._catching_up = False
        if self._held or self._closing or self._transport.is_closing():
            return
        if not backlog:
            self._backlog = None
            self._transport.resume_reading()
            return
        if self._allowance > 0:
            data = bytes(backlog[:SLICE_BYTES])
            del backlog[:SLICE_BYTES]
            self._allowance -= len(data)
            try:
                self._take(data)
            except Exception:  # as the transport does for a fault inside data_received
                self.abort()
                raise
        self._plan_catching_up()

    def send(self, pieces: Sequence[Piece]) -> None:
        """In one write. Never blocks; drops a client that has stopped reading."""
        raise NotImplementedError

    def tell(self, *outputs: Output) -> None:
        """For the little that the gateway says by itself."""
        if hasattr(self, "_visitor"):
            self.send(Renderer(for_browser=self._for_browser).pieces(outputs))

    def settings_changed(self) -> None:
        """For a protocol whose clients need to know."""

    def _bound_output(self) -> None:
        self._transport.set_write_buffer_limits(self._site.settings.config.limits.unread_output_bytes)

    def pause_writing(self) -> None:
        log.info("Dropped %s, which has stopped reading (limits.unread_output_bytes)", self.address)
        self.abort()

    def close(self) -> None:
        """Hangs up once the output has gone, or has had its time."""
        if not self._transport.is_closing():
            self._transport.close()
        if not self._closing:
            self._closing = True
            self._set_timer(FLUSH_SECONDS, self.abort)

    @property
    def is_closing(self) -> bool:
        return self._closing

    def abort(self) -> None:
        self._transport.abort()

    def _set_timer(self, seconds: float, action: Callable[[], None]) -> None:
        """A connection waits for one thing at a time: this replaces whatever was due."""
        self._stop_timer()
        self._timer = self._loop.call_later(seconds, action)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
