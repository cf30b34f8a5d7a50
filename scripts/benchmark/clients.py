"""The driver's connections. They do as little as they can, so that the server is what is busy."""

import asyncio
import re
import ssl
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import aiohttp
import asyncssh
import orjson
from attrs import frozen
from telnetlib3.telopt import DO, DONT, GA, GMCP, IAC, IS, MCCP2_COMPRESS, SB, SE, SEND, TTYPE, WILL, WONT

from benchmark import LOOPBACK, Spoiled

_COMMAND = re.compile(rb"\xff(?:\xfa(.*?)\xff\xf0|([\xfb-\xfe])(.)|([\xef-\xf9]))", re.DOTALL)
# SSH has no mark for a prompt, but no other line ends in a space.
_PROMPT = re.compile(rb"[>:] (?=\r|\Z)")
_PATIENCE_SECONDS = 30
_TERMINAL = (b"BENCH", b"XTERM", b"MTTS 5")  # colour and UTF-8


@frozen
class Link:
    """A way of connecting."""

    port: str = "telnet"
    gmcp: str = ""  # the module to ask for
    compressed: bool = False


PLAIN = Link()
TURNS_ONLY = Link(gmcp="Casino.Turn 1")  # the least that lets the driver play
LINKS = {
    "telnet": TURNS_ONLY,
    "gmcp": Link(gmcp="Casino 1"),
    "mccp2": Link(gmcp=TURNS_ONLY.gmcp, compressed=True),
    "tls": Link("tls", TURNS_ONLY.gmcp),
    "websocket": Link("web", "Casino 1"),
    "ssh": Link("ssh"),
}
PLAYING_LINKS = [name for name, link in LINKS.items() if link.gmcp]


class Client:
    def __init__(self) -> None:
        self.name = ""
        self.unread = bytearray()
        self.on_gmcp: Callable[[str, Any], None] = lambda name, data: None
        self._reply: asyncio.Future[bytes] | None = None
        self._until = b""
        self.fault = ""

    def ask(self, line: str, until: bytes = b"") -> asyncio.Future[bytes]:
        """All the text since the last reply: up to the next prompt, or up to `until` if that is given."""
        reply = self.expect(until)
        self.send(line)
        return reply

    def expect(self, until: bytes = b"") -> asyncio.Future[bytes]:
        if self.fault:
            raise Spoiled(self.fault)
        self._until, self._reply = until, asyncio.get_running_loop().create_future()
        return self._reply

    async def request(self, name: str, data: object = None) -> None:
        """Sends a GMCP message, and waits for its like."""
        answered, usual = asyncio.Event(), self.on_gmcp
        self.on_gmcp = lambda heard, data: answered.set() if heard == name else usual(heard, data)
        self.send_gmcp(name, data)
        try:
            await asyncio.wait_for(answered.wait(), _PATIENCE_SECONDS)
        except TimeoutError:
            raise Spoiled(f"{name} {data!r} was not answered, after {bytes(self.unread[-300:])!r}") from None
        self.on_gmcp = usual

    async def quit(self, line: str = "quit") -> None:
        with suppress(Spoiled):  # no prompt follows
            await self.ask(line)
        if b"Goodbye" not in self.unread:
            raise Spoiled(f"No goodbye came. {self.fault}")

    def take(self, length: int | None = None) -> bytes:
        text = bytes(self.unread[:length])
        del self.unread[:length]
        return text

    def _answer(self, length: int | None = None) -> None:
        reply, self._reply = self._reply, None
        if reply is None:
            self._fail("was prompted twice for one command")
        elif not reply.done():
            reply.set_result(self.take(length))

    def _fail(self, cause: str) -> None:
        self.fault = f"{self.name or 'A client'} {cause}, after {bytes(self.unread[-300:])!r}"
        if self._reply and not self._reply.done():
            self._reply.set_exception(Spoiled(self.fault))

    def send(self, line: str) -> None:
        raise NotImplementedError

    def send_gmcp(self, name: str, data: object = None) -> None:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError


class Telnet(Client, asyncio.Protocol):
    def __init__(self, link: Link) -> None:
        super().__init__()
        self._wanted = (GMCP if link.gmcp else None, MCCP2_COMPRESS if link.compressed else None)
        self._terminal = iter(_TERMINAL)
        self._unfinished = b""
        self.inflater: Any = None

    @classmethod
    async def open(cls, port: int, link: Link, until: bytes = b"", tls: ssl.SSLContext | None = None):
        """Returns once the server has greeted it."""
        client = cls(link)
        greeting = client.expect(until)
        await asyncio.get_running_loop().create_connection(lambda: client, LOOPBACK, port, ssl=tls)
        await greeting
        if link.compressed and not client.inflater:
            raise Spoiled("The server did not compress its output.")
        return client

    def connection_made(self, transport: Any) -> None:
        self._transport = transport

    def connection_lost(self, exc: Exception | None) -> None:
        self._fail("was disconnected")

    def data_received(self, data: bytes) -> None:
        data = self._unfinished + (self.inflater.decompress(data) if self.inflater else data)
        start, self._unfinished = 0, b""
        while (at := data.find(IAC, start)) >= 0:
            self.unread += data[start:at]
            command = _COMMAND.match(data, at)
            if command is None:
                start, self._unfinished = len(data), data[at:]
                break
            start = command.end()
            message, verb, option, signal = command.groups()
            if signal == GA and not self._until:
                self._answer()
            elif message == MCCP2_COMPRESS:
                self.inflater = zlib.decompressobj()
                start, data = 0, self.inflater.decompress(data[start:])
            elif message:
                self._read_message(message)
            elif verb:
                self._negotiate(verb, option)
        self.unread += data[start:]
        if self._until and self._reply and (at := self.unread.find(self._until)) >= 0:
            self._answer(at + len(self._until))

    def _negotiate(self, verb: bytes, option: bytes) -> None:
        if verb == WILL:
            self._transport.write(IAC + (DO if option in self._wanted else DONT) + option)
        elif verb == DO:
            self._transport.write(IAC + (WILL if option == TTYPE else WONT) + option)

    def _read_message(self, message: bytes) -> None:
        if message.startswith(GMCP):
            name, _, data = message[1:].partition(b" ")
            self.on_gmcp(name.decode(), orjson.loads(data or b"null"))
        elif message == TTYPE + SEND:
            self._send_message(TTYPE + IS + next(self._terminal, _TERMINAL[-1]))

    def _send_message(self, message: bytes) -> None:
        self._transport.write(IAC + SB + message + IAC + SE)

    def send(self, line: str) -> None:
        self._transport.write(line.encode() + b"\r\n")

    def send_gmcp(self, name: str, data: object = None) -> None:
        self._send_message(GMCP + name.encode() + b" " + orjson.dumps(data))

    def close(self) -> None:
        self._transport.abort()


class WebClient(Client):
    def hear(self, message: str) -> None:
        for kind, *item in orjson.loads(message):
            if kind == "prompt":
                self._answer()
            elif kind == "gmcp":
                self.on_gmcp(*item)
            elif kind in ("text", "art"):
                self.unread += "".join("".join(run[1] for run in line) + "\n" for line in item[0]).encode()


class Browser(WebClient):
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        super().__init__()
        self._socket = socket
        self._outgoing: asyncio.Queue[object] = asyncio.Queue()
        self._tasks = asyncio.create_task(self._read()), asyncio.create_task(self._write())

    @classmethod
    async def open(cls, session: aiohttp.ClientSession, url: str):
        client = cls(await session.ws_connect(f"{url}ws"))
        client._outgoing.put_nowait({"width": 80})
        await client.expect()
        return client

    async def _read(self) -> None:
        async for message in self._socket:
            self.hear(message.data)
        self._fail("was disconnected")

    async def _write(self) -> None:
        while True:
            await self._socket.send_json(await self._outgoing.get())

    def send(self, line: str) -> None:
        self._outgoing.put_nowait({"line": line})

    def send_gmcp(self, name: str, data: object = None) -> None:
        self._outgoing.put_nowait({"gmcp": name, "data": data})

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()


@cache
def _ssh_options() -> asyncssh.SSHClientConnectionOptions:
    """They take nothing from this machine's own SSH files or agent."""
    nothing = dict.fromkeys(("client_keys", "config", "known_hosts", "agent_path", "x509_trusted_certs"))
    return asyncssh.SSHClientConnectionOptions(username="bench", password="", gss_host=None, **nothing)


class Ssh(Client, asyncssh.SSHClientSession):
    """With a terminal, so the server edits and echoes each line."""

    @classmethod
    async def open(cls, port: int):
        client = cls()
        greeting = client.expect()
        client._connection = await asyncssh.connect(LOOPBACK, port, config=None, options=_ssh_options())
        await client._connection.create_session(
            lambda: client, term_type="xterm", term_size=(80, 24), encoding=None
        )
        await greeting
        return client

    def connection_made(self, chan: Any) -> None:
        self._channel = chan

    def connection_lost(self, exc: Exception | None) -> None:
        self._fail("was disconnected")

    def data_received(self, data: bytes, datatype: object) -> None:
        self.unread += data
        if self._reply and _PROMPT.search(data):
            self._answer()

    def send(self, line: str) -> None:
        self._channel.write(line.encode() + b"\r")

    def close(self) -> None:
        self._connection.abort()
