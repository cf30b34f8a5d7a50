"""One SSH connection. Its bytes pass the same limits as any other's on their way to asyncssh."""

import asyncio
import logging
import struct
import time
from collections.abc import Mapping, Sequence
from typing import Any

from attrs import evolve

from casino.gateway.connection import FLUSH_SECONDS, Connection, usable_width
from casino.gateway.site import Ask, Site
from casino.gateway.ssh.editor import Editor
from casino.gateway.ssh.library import Library, load
from casino.link.protocol import Capabilities
from casino.link.rendering import Piece

log = logging.getLogger(__name__)

# A newcomer is asked to accept the host key in the middle of the handshake.
_HANDSHAKE_SECONDS = 120
_HANDSHAKE_BYTES = 32768
# A few bytes can ask for much work, so a second of it counts as this much input, and so does a reply.
_BYTES_A_SECOND_OF_WORK, _BYTES_A_REPLY = 1_000_000, 256
_DISCONNECT, _TOO_MANY_CONNECTIONS = 1, 12


def ssh_refusal(reason: bytes) -> bytes:
    """A greeting and a disconnect message (RFC 4253), whose words a client shows."""
    message = struct.pack("!BII", _DISCONNECT, _TOO_MANY_CONNECTIONS, len(reason)) + reason + bytes(4)
    padding = 4 + -(len(message) + 9) % 8
    packet = struct.pack("!IB", 1 + len(message) + padding, padding) + message + bytes(padding)
    return b"SSH-2.0-LostLuckCasino\r\n" + packet


class SshService:
    """What the SSH connections share."""

    def __init__(self, site: Site, host_key: bytes, ask: Ask) -> None:
        self.site, self.ask = site, ask
        self._host_key = host_key
        self._loading: asyncio.Future[Library] | None = None

    def accept(self) -> "SshConnection":
        return SshConnection(self)

    async def library(self) -> Library:
        self._loading = self._loading or asyncio.ensure_future(asyncio.to_thread(load, self._host_key))
        try:
            return await asyncio.shield(self._loading)
        except ValueError as error:
            log.error("SSH cannot use the host key in the data folder: %s.", error)
            raise ConnectionAbortedError from None


class SshConnection(Connection):
    def __init__(self, service: SshService) -> None:
        super().__init__(service.site)
        self._service = service
        self._ssh: Any = None
        self._channel: Any = None
        self._key = ""
        self._editor: Editor | None = None  # in place of `_lines`, if the client has a terminal
        self._at_prompt = self._writing = False
        self._keepalive = True

    async def prepare(self) -> None:
        self._library = await self._service.library()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._bound_output()
        self._allowance += _HANDSHAKE_BYTES
        seconds = min(_HANDSHAKE_SECONDS, self._site.settings.config.limits.login_seconds)
        self._set_timer(seconds, self.abort)
        self._ssh = self._library(self)
        self._ssh.connection_made(_Wire(self))

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._ssh.connection_lost(exc)
        self._ssh = self._channel = None

    def _take(self, data: bytes) -> None:
        started = time.thread_time()
        self._ssh.data_received(data)
        self._allowance -= (time.thread_time() - started) * _BYTES_A_SECOND_OF_WORK
        self._check_unsent()

    def _check_unsent(self) -> None:
        if self._ssh.unsent_bytes() > self._site.settings.config.limits.unread_output_bytes:
            self.pause_writing()

    def _keep_alive(self) -> None:
        if period := self._site.settings.config.network.keepalive_seconds:
            self._set_timer(period, self._ping)

    def _ping(self) -> None:
        if self._keepalive:
            self._ssh.send_debug("")
        self._keep_alive()

    # From asyncssh

    async def key_offered(self, user: str, key: str, *, signed: bool) -> bool:
        """A key that opens no character is refused, so that the client goes on to its others.

        The first is made to sign even so, since SSHKEY ADD must know that the caller holds it.
        """
        if not signed and not self._key:
            return True
        is_known = bool(await self._service.ask("ssh key", (key, user)))
        if signed and (is_known or not self._key):
            self._key = key
        return is_known

    def opened(self, channel: Any, user: str, terminal: str | None, environment: Mapping[str, str]) -> None:
        if self._closing:
            return
        limits = self._site.settings.config.limits
        self._channel = channel
        channel.set_write_buffer_limits(limits.unread_output_bytes)
        locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "UTF-8")
        self._capabilities = Capabilities(
            colour=terminal not in (None, "dumb") and not environment.get("NO_COLOR"),
            utf8="utf" in locale.lower(),
        )
        if terminal is not None:
            self._editor = Editor(limits.line_bytes, self._capabilities.width)
        self._join_game("ssh", ssh_user=user, ssh_key=self._key)
        self.resized(*channel.get_terminal_size()[:2])
        self._become_ready()

    def resized(self, columns: int, rows: int) -> None:
        if self._channel:
            width = usable_width(columns) if columns else self._capabilities.width
            self._capabilities = evolve(self._capabilities, width=width, height=min(rows, 0xFFFF))
            self._visitor.capabilities(self._capabilities)
            if self._editor:
                self._editor.columns = width

    def typed(self, data: bytes) -> None:
        editor = self._editor
        lines = (editor or self._lines).feed(data)
        if editor:
            self._write(editor.take_output())
        for line in lines:
            self._at_prompt = False
            self._allowance -= len(line or "")  # which two keys may have recalled
            self._deliver(line)
        if editor and editor.ended:
            self.close()

    def write_packet(self, packet: bytes) -> None:
        if not self._writing:
            self._allowance -= _BYTES_A_REPLY
        if not self._transport.is_closing():
            self._transport.write(packet)

    # To the client

    def send(self, pieces: Sequence[Piece]) -> None:
        editor, chunks, closing = self._editor, [], False
        for piece in pieces:
            match piece:
                case bytes() if editor:
                    editor.show(piece.decode())
                case ("prompt", line) if editor:
                    editor.prompt(line.decode())
                case (bytes() as line) | ("prompt", line):
                    chunks.append(b"\r\n" + line if self._at_prompt else line)
                    self._at_prompt = line is not piece
                case ("hide typing" | "show typing" as signal,) if editor:
                    editor.hide(signal == "hide typing")
                case ("forget typing",) if editor:
                    editor.forget()
                case ("keepalive on" | "keepalive off" as signal,):
                    self._keepalive = signal == "keepalive on"
                case ("close",):
                    closing = True
                    break
        self._write((editor.take_output() if editor else b"") + b"".join(chunks))
        if closing:
            self.close()

    def _write(self, data: bytes) -> None:
        if data and self._channel and not self._channel.is_closing() and not self._transport.is_closing():
            self._writing = True
            self._channel.write(data)
            self._writing = False
            self._check_unsent()

    def close(self) -> None:
        """A client hangs up by itself once its shell has ended, and then reports no error."""
        if not self._channel:
            super().close()
        elif not self._closing:
            self._closing = True
            self._set_timer(FLUSH_SECONDS, self.abort)
            self._channel.exit(0)


class _Wire(asyncio.Transport):
    """The socket, as asyncssh sees it. When to read is for the connection to say."""

    def __init__(self, connection: SshConnection) -> None:
        super().__init__({"peername": (connection.address, 0)})
        self._connection = connection

    def write(self, data: Any) -> None:
        self._connection.write_packet(data)

    def abort(self) -> None:
        self._connection.abort()

    def pause_reading(self) -> None:
        """asyncssh has a great pile of input that it cannot use yet, which no real client sends."""
        self.abort()

    def resume_reading(self) -> None:
        pass
