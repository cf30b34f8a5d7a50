"""One connection to the web port. aiohttp reads it, at the pace that every connection keeps."""

import asyncio
from collections.abc import Sequence

import orjson
from aiohttp import WSMsgType, web
from attrs import evolve

from casino.gateway.connection import BANNER_SECONDS, Connection, usable_width
from casino.gateway.site import Site
from casino.gateway.web.frames import CLOSE_FRAME, frame
from casino.gateway.web.http import REQUEST_SECONDS
from casino.link.protocol import Capabilities
from casino.link.rendering import Piece

_BROWSER = Capabilities(utf8=True, width=0, gmcp=True)

# However short, a message takes as much work as this many bytes.
_MESSAGE_COST = 128

_USAGE = 'Send {"line": "..."}, {"gmcp": "Name", "data": ...} or {"screen_reader": false, "width": 80}.'


class WebConnection(Connection):
    __slots__ = ("_capabilities", "_http", "_page_version", "_upgraded")

    _for_browser = True

    def __init__(self, site: Site, http: asyncio.Protocol) -> None:
        super().__init__(site)
        self._http = http
        self._upgraded = False
        self._page_version = site.settings.page_version
        self._capabilities = _BROWSER

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._set_timer(REQUEST_SECONDS, self.abort)
        self._http.connection_made(transport)

    def _take(self, data: bytes) -> None:
        self._http.data_received(data)

    def pause_writing(self) -> None:
        if self._upgraded:  # until then there is at most one file to send
            super().pause_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._http.connection_lost(exc)
        super().connection_lost(exc)

    async def converse(self, request: web.BaseRequest, address: str) -> web.StreamResponse:
        """Turns the request into a WebSocket, and serves that until it ends."""
        config = self._site.settings.config
        socket = web.WebSocketResponse(
            heartbeat=config.network.keepalive_seconds or None,
            max_msg_size=config.limits.websocket_message_bytes,
            compress=False,
            autoping=False,  # so that pings are charged for too
        )
        await socket.prepare(request)
        try:
            self._admit(address)
            async for message in socket:
                self._allowance -= _MESSAGE_COST
                if self._transport.is_closing():
                    break
                if message.type is WSMsgType.PING:
                    await socket.pong(message.data)
                elif message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    self._read(message.data)
        finally:
            self.close()
        return socket

    def _admit(self, address: str) -> None:
        if not self._transport.is_closing():
            self._upgraded = True
            self._identify(address)
            self._bound_output()
            self._set_timer(BANNER_SECONDS, self._become_ready)
            self._join_game("web")
            self._visitor.capabilities(self._capabilities)

    def _read(self, message: str | bytes) -> None:
        try:
            fields = orjson.loads(message)
        except orjson.JSONDecodeError:
            fields = None
        match fields:
            case {"line": str(typed)}:
                for line in self._lines.feed(typed.encode() + b"\n"):
                    self._deliver(line)
            case {"gmcp": str(name)}:
                self.gmcp_received(name, fields.get("data"))
            case {"screen_reader": _} | {"width": _} if described := self._described(fields):
                self._capabilities = described
                self._visitor.capabilities(described)
                self._become_ready()
            case _:
                self.write(frame([orjson.dumps(("error", _USAGE))]))

    def _described(self, fields: dict[str, object]) -> Capabilities | None:
        screen_reader = fields.get("screen_reader", self._capabilities.screen_reader)
        width = fields.get("width", self._capabilities.width)
        if type(screen_reader) is bool and type(width) is int:
            return evolve(_BROWSER, screen_reader=screen_reader, width=width and usable_width(width))
        return None

    def settings_changed(self) -> None:
        if self._upgraded and self._page_version != self._site.settings.page_version:
            self._page_version = self._site.settings.page_version
            self.write(frame([orjson.dumps(("new_page", self._page_version))]))

    def send(self, pieces: Sequence[Piece]) -> None:
        items, closing = [], False
        for piece in pieces:
            match piece:
                case bytes():
                    items.append(piece)
                case ("prompt", item):
                    items.append(item)
                case ("gmcp", name, json):
                    items.append(b'["gmcp",%b,%b]' % (orjson.dumps(name), json))
                case ("hide typing" | "show typing" as signal,):
                    items.append(orjson.dumps(("hide_typing", signal == "hide typing")))
                case ("close",):
                    closing = True
                    break
        if items:
            self.write(frame(items))
        if closing:
            self.write(CLOSE_FRAME)
            self.close()

    def write(self, data: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(data)
