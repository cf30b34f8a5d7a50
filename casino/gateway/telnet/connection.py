"""One telnet connection, plain or under TLS."""

import asyncio
import zlib
from collections.abc import Sequence

from telnetlib3.mud import mssp_encode
from telnetlib3.telopt import CMD_EOR, EOR, GA, GMCP, IAC, MCCP2_COMPRESS, MSSP, NOP, SB, SE

from casino.gateway.connection import BANNER_SECONDS, Connection
from casino.gateway.site import Site
from casino.gateway.telnet.negotiation import Negotiation
from casino.link.protocol import Capabilities
from casino.link.rendering import Piece
from casino.text.styled import Text

# A byte of a telnet command takes far more work than a byte of text, and counts as this many.
_COMMAND_BYTE_COST = 32

# A 4 KiB window and a small hash table: 30 KiB a stream, where zlib's defaults take 262.
_WINDOW_BITS, _MEMORY_LEVEL = 12, 4

_IAC_BYTE = IAC[0]
_GMCP_FRAME = IAC + SB + GMCP + b"%b %b" + IAC + SE


class TelnetConnection(Connection):
    __slots__ = (
        "_at_prompt",
        "_compressor",
        "_keepalive",
        "_negotiation",
        "_prompt_mark",
        "_quiet",
    )

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self._prompt_mark = b""  # until the client has spoken telnet: a raw socket would print it
        self._compressor: zlib._Compress | None = None
        self._keepalive = True
        self._at_prompt = self._quiet = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._bound_output()
        tls = transport.get_extra_info("sslcontext") is not None
        self._negotiation = Negotiation(self, self._site.settings.config.limits.subnegotiation_bytes, tls=tls)
        self._negotiation.begin()
        self._set_timer(BANNER_SECONDS, self._become_ready)
        self._join_game("telnet")

    def connection_lost(self, exc: Exception | None) -> None:
        if hasattr(self, "_visitor"):  # otherwise its handshake failed
            self._negotiation.end()
        super().connection_lost(exc)

    def _keep_alive(self) -> None:
        """Looks twice a period, so that the link is never silent for a whole one."""
        if self._quiet and self._keepalive:
            self.write(IAC + NOP)
        else:
            self._quiet = True
        if period := self._site.settings.config.network.keepalive_seconds:
            self._set_timer(period / 2, self._keep_alive)

    # From the client

    def _take(self, data: bytes) -> None:
        negotiation = self._negotiation
        if _IAC_BYTE in data or negotiation.in_command:
            was_marking = bool(self._prompt_mark)
            self._allowance -= negotiation.feed(data) * _COMMAND_BYTE_COST
            if negotiation.has_answered and not was_marking:
                self._begin_marking_prompts()
            if negotiation.settled:
                self._become_ready()
        else:
            self.typed(data)

    def _begin_marking_prompts(self) -> None:
        self._prompt_mark = self._prompt_mark or IAC + GA
        if self._at_prompt:  # on a slow link, the first prompt goes before the first answer comes
            self.write(self._prompt_mark)

    def typed(self, data: bytes) -> None:
        for line in self._lines.feed(data):
            # Enter moves the cursor off the prompt, unless the client is not showing what is typed.
            if not self._negotiation.typing_hidden:
                self._at_prompt = False
            self._deliver(line)

    def interrupted(self) -> None:
        self._lines.forget()

    def described(self, capabilities: Capabilities) -> None:
        self._visitor.capabilities(capabilities)

    def subnegotiation_too_long(self) -> None:
        limit = self._site.settings.config.limits.subnegotiation_bytes
        self.tell(Text(f"Your client sent a telnet message of over {limit:,} bytes, which was ignored."))

    def switched(self, option: bytes, on: bool) -> None:
        if option == EOR:
            self._prompt_mark = IAC + (CMD_EOR if on else GA)
        elif option == MSSP and on:
            self._visitor.receive(("status",))
        elif option == MCCP2_COMPRESS and on:
            self.write(IAC + SB + MCCP2_COMPRESS + IAC + SE)
            self._compressor = zlib.compressobj(wbits=_WINDOW_BITS, memLevel=_MEMORY_LEVEL)
        elif option == MCCP2_COMPRESS:
            self._stop_compressing()

    # To the client

    def send(self, pieces: Sequence[Piece]) -> None:
        chunks: list[bytes] = []
        for piece in pieces:
            if type(piece) is bytes:
                if self._at_prompt:
                    chunks.append(b"\r\n")
                    self._at_prompt = False
                chunks.append(piece)
                continue
            match piece:
                case ("prompt", line):
                    chunks += (b"\r\n" if self._at_prompt else b"", line, self._prompt_mark)
                    self._at_prompt = bool(line)
                case ("gmcp", name, json) if self._negotiation.capabilities.gmcp:
                    chunks.append(_GMCP_FRAME % (name.encode(), json))
                case ("status", variables):
                    chunks.append(IAC + SB + MSSP + mssp_encode(variables) + IAC + SE)
                case ("hide typing" | "show typing" as signal,):
                    chunks.append(self._negotiation.hide_typing(signal == "hide typing"))
                case ("keepalive on" | "keepalive off" as signal,):
                    self._keepalive = signal == "keepalive on"
                case ("close",):
                    self.write(b"".join(chunks))
                    self.close()
                    return
        self.write(b"".join(chunks))

    def write(self, data: bytes) -> None:
        if data and not self._transport.is_closing():
            if self._compressor:
                data = self._compressor.compress(data) + self._compressor.flush(zlib.Z_SYNC_FLUSH)
            self._quiet = False
            self._transport.write(data)

    def _stop_compressing(self) -> None:
        compressor, self._compressor = self._compressor, None
        if compressor:
            self.write(compressor.flush())

    def close(self) -> None:
        self._stop_compressing()
        super().close()
