"""telnetlib3's telnet state machine, with the options that a MUD wants and no others."""

import logging
import re
import struct
from collections import deque
from collections.abc import Callable
from typing import Any, Protocol

from attrs import evolve
from telnetlib3.mud import gmcp_decode
from telnetlib3.stream_writer import Option, TelnetWriter
from telnetlib3.telopt import (
    ACCEPTED,
    CHARSET,
    DO,
    DONT,
    EC,
    ECHO,
    EL,
    EOF,
    EOR,
    GA,
    GMCP,
    IAC,
    IP,
    IS,
    MCCP2_COMPRESS,
    MSSP,
    NAWS,
    NEW_ENVIRON,
    REJECTED,
    REQUEST,
    SB,
    SE,
    SEND,
    TM,
    TTYPE,
    USERVAR,
    VALUE,
    WILL,
    WONT,
)

from casino.gateway.connection import usable_width
from casino.link.protocol import Capabilities

_DESCRIBING = (TTYPE, NAWS, CHARSET)
_ASKED = (*_DESCRIBING, NEW_ENVIRON)
_OFFERED_UNCOMPRESSED = (GMCP, EOR, MSSP)
# Not under TLS, where the lengths of compressed writes would hint at the cards in them.
_OFFERED = (*_OFFERED_UNCOMPRESSED, MCCP2_COMPRESS)
# The banner waits only for the answers that change how it looks.
_AWAITED = (WILL + EOR, *(verb + option for verb in (DO, SB) for option in _DESCRIBING))

_VERBS = (DO, DONT, WILL, WONT)
_SIGNALS = [bytes([code]) for code in range(ord(EOF), ord(GA) + 1)]  # the commands of two bytes

# A client gives its name, then its terminal, then its MTTS bits.
_TERMINAL_QUESTIONS = 3
_MTTS = re.compile(rb"MTTS (\d{1,9})")
_MTTS_ANSI, _MTTS_UTF8, _MTTS_SCREEN_READER = 1, 4, 64
_UTF8_NAMES = (b"UTF-8", b"UTF8")
# The only variables that are asked for.
_LINK_VARIABLES = (USERVAR + b"OSC_HYPERLINKS_SEND", USERVAR + b"OSC_HYPERLINKS_PROMPT")

# The library warns of each malformed command, which would let any client fill the log.
_SILENT = logging.Logger(__name__, logging.CRITICAL)


class Peer(Protocol):
    """The connection, as its negotiation sees it."""

    def write(self, data: bytes) -> None: ...

    def typed(self, data: bytes) -> None: ...

    def interrupted(self) -> None: ...

    def described(self, capabilities: Capabilities) -> None: ...

    def switched(self, option: bytes, on: bool) -> None: ...

    def gmcp_received(self, name: str, data: object) -> None: ...

    def subnegotiation_too_long(self) -> None: ...


class Negotiation(TelnetWriter):
    log = _SILENT
    slc_simulated = False
    _server = True
    _sb_overflow = False
    # Signals are known, so that they are not taken for text; `feed` acts on those that matter.
    _iac_callback: dict[bytes, Callable[..., Any]] = dict.fromkeys(_SIGNALS, lambda signal: None)

    def __init__(self, peer: Peer, subnegotiation_limit: int, *, tls: bool) -> None:
        # Not the library's own __init__, which spends 20 KiB a connection on options that we refuse.
        self.pending_option = Option("pending", _SILENT)
        self.local_option = Option("local", _SILENT)
        self.remote_option = Option("remote", _SILENT)
        self._sb_buffer = deque()

        self._peer = peer
        self._offered = _OFFERED_UNCOMPRESSED if tls else _OFFERED
        self._subnegotiation_limit = subnegotiation_limit
        self._subnegotiation_size = 0
        self._terminal_answers = 0
        self._charset_requested = False
        self.capabilities = Capabilities()
        self.typing_hidden = False
        self.in_command = False
        self.has_answered = False  # about any option

    def begin(self) -> None:
        requests = [WILL + option for option in self._offered] + [DO + option for option in _ASKED]
        self.pending_option.update(dict.fromkeys(requests, True))
        self.send_iac(b"".join([IAC + request for request in requests]))

    def end(self) -> None:
        """Leaves no cycle with the connection."""
        del self._peer

    @property
    def settled(self) -> bool:
        return not any(map(self.pending_option.get, _AWAITED))

    def hide_typing(self, hidden: bool) -> bytes:
        """What to send. It never waits for the last answer, which would leave a second password showing."""
        changed, self.typing_hidden = hidden != self.typing_hidden, hidden
        return IAC + (WILL if hidden else WONT) + ECHO if changed else b""

    def feed(self, data: bytes) -> int:
        """Gives the state machine each byte of a command, and says how many those were."""
        start = command_bytes = 0
        while start < len(data):
            if self.iac_received or self.cmd_received in _VERBS or data.startswith(IAC, start):
                piece = data[start : start + 1]
                command_bytes += 1
                self._feed_command(piece)
            else:
                piece = data[start:].partition(IAC)[0]
                if self.cmd_received != SB:
                    self._peer.typed(piece)
                elif not self._sb_overflow:
                    self._sb_buffer.append(piece)
            start += len(piece)
            self._bound_subnegotiation(len(piece))
        self.in_command = bool(self.iac_received) or self.cmd_received in (SB, *_VERBS)
        return command_bytes

    def _feed_command(self, byte: bytes) -> None:
        self.has_answered |= self.cmd_received in _VERBS
        if self.feed_byte(byte):
            self._peer.typed(byte)
        elif self.cmd_received == EC:
            self._peer.typed(b"\b")
        elif self.cmd_received in (IP, EL):
            self._peer.interrupted()

    def _bound_subnegotiation(self, added: int) -> None:
        self._subnegotiation_size = self._subnegotiation_size + added if self.cmd_received == SB else 0
        if self._subnegotiation_size > self._subnegotiation_limit and not self._sb_overflow:
            self._sb_overflow = True
            self._sb_buffer.clear()
            self._peer.subnegotiation_too_long()

    def send_iac(self, buf: bytes) -> None:
        self._peer.write(buf)

    def is_closing(self) -> bool:
        return False  # the peer knows, and drops what is written too late

    def handle_do(self, opt: bytes) -> bool:
        if opt == TM:  # after Ctrl-C, telnet shows nothing until this is answered
            self.send_iac(IAC + WILL + TM)
            return False
        if opt == ECHO and self.typing_hidden:
            return False
        if opt not in (CHARSET, *self._offered):
            self.iac(WONT, opt)
            return False
        if not self.local_option.enabled(opt):
            self.iac(WILL, opt)
            self.local_option[opt] = True
            self._switch(opt, True)
        return True

    def handle_dont(self, opt: bytes) -> None:
        if self.local_option.enabled(opt):
            self.iac(WONT, opt)
            self._switch(opt, False)
            if opt == MCCP2_COMPRESS:  # starting a stream is too much work to do again and again
                self._offered = _OFFERED_UNCOMPRESSED

    def _switch(self, option: bytes, on: bool) -> None:
        self._peer.switched(option, on)
        if option == GMCP:
            self._learn(gmcp=on)
        elif option == CHARSET and on:
            self._request_utf8()

    def handle_will(self, opt: bytes) -> None:
        if opt not in _ASKED:
            self.iac(DONT, opt)
        elif not self.remote_option.enabled(opt):
            self.iac(DO, opt)
            self.remote_option[opt] = True
            if opt == TTYPE:
                self.request_ttype()
            elif opt == NAWS:
                self.pending_option[SB + NAWS] = True
            elif opt == NEW_ENVIRON:
                self.send_iac(IAC + SB + NEW_ENVIRON + SEND + b"".join(_LINK_VARIABLES) + IAC + SE)
            else:
                self.iac(WILL, CHARSET)
                self._request_utf8()

    def handle_wont(self, opt: bytes) -> None:
        if self.remote_option.enabled(opt):
            self.iac(DONT, opt)

    def _request_utf8(self) -> None:
        if not self._charset_requested:
            self._charset_requested = self.pending_option[SB + CHARSET] = True
            self.send_iac(IAC + SB + CHARSET + REQUEST + b" UTF-8" + IAC + SE)

    def handle_subnegotiation(self, buf: deque[bytes]) -> None:
        """Anything else is dropped unread: above all MCCP3, so input is never inflated."""
        message = b"".join(buf)
        option, body = message[:1], message[1:]
        self.pending_option.pop(SB + option, None)
        if option == GMCP and self.capabilities.gmcp:
            self._read_gmcp(body)
        elif option == TTYPE and body.startswith(IS):
            self._read_terminal_type(body[1:].upper())
        elif option == NAWS and len(body) == 4:
            columns, rows = struct.unpack("!HH", body)
            self._learn(width=usable_width(columns or Capabilities().width), height=rows)
        elif option == CHARSET:
            self._read_charset(body[:1], body[1:])
        elif option == NEW_ENVIRON and any(variable in body for variable in _LINK_VARIABLES):
            self._learn(links=all(variable + VALUE + b"1" in body for variable in _LINK_VARIABLES))

    def _read_gmcp(self, body: bytes) -> None:
        try:
            name, data = gmcp_decode(body)
        except ValueError:
            return
        self._peer.gmcp_received(name, data)

    def _read_terminal_type(self, name: bytes) -> None:
        self._terminal_answers += 1
        if mtts := _MTTS.fullmatch(name):
            bits = int(mtts[1])
            self._learn(
                colour=bool(bits & _MTTS_ANSI),
                utf8=self.capabilities.utf8 or bool(bits & _MTTS_UTF8),
                screen_reader=bool(bits & _MTTS_SCREEN_READER),
            )
            return
        if name == b"DUMB":
            self._learn(colour=False)
        if self._terminal_answers < _TERMINAL_QUESTIONS:
            self.request_ttype()

    def _read_charset(self, verb: bytes, names: bytes) -> None:
        if verb == ACCEPTED and names.upper() in _UTF8_NAMES:
            self._learn(utf8=True)
        elif verb == REQUEST and names:
            separator = names[:1]
            usable = [name for name in names.split(separator) if name.upper() in _UTF8_NAMES]
            self.send_iac(IAC + SB + CHARSET + (ACCEPTED + usable[0] if usable else REJECTED) + IAC + SE)
            if usable:
                self._learn(utf8=True)

    def _learn(self, **facts: Any) -> None:
        known = evolve(self.capabilities, **facts)
        if known != self.capabilities:
            self.capabilities = known
            self._peer.described(known)
