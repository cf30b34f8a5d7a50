"""A small blocking telnet client, for tests that talk to a real socket."""

import contextlib
import json
import re
import socket
import struct
import zlib

from telnetlib3.telopt import (
    CMD_EOR,
    DO,
    DONT,
    ECHO,
    EOR,
    GA,
    GMCP,
    IAC,
    IS,
    MCCP2_COMPRESS,
    NAWS,
    SB,
    SE,
    SEND,
    TTYPE,
    WILL,
    WONT,
)

# Text, a subnegotiation, an option, or a two-byte command. An unfinished one matches nothing yet.
_TOKEN = re.compile(rb"[^\xff]+|\xff\xfa(?:[^\xff]|\xff\xff)*\xff\xf0|\xff[\xfb-\xfe].|\xff[\xef-\xf9]", re.S)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_MARK = "\0"  # stands for IAC GA or IAC EOR in the unread text


def subnegotiation(option, body):
    return IAC + SB + option + body.replace(IAC, IAC + IAC) + IAC + SE


class TelnetClient:
    """Agrees to the options that it is given and refuses the rest; with `answers=False` it says nothing.

    Text is returned without colour and with "\\n" for CR LF. `received` has every byte as sent, inflated.
    """

    def __init__(
        self, port, *, gmcp=False, eor=False, mccp2=False, terminal_types=(), size=None, answers=True,
        tls=None, timeout=10,
    ):  # fmt: skip
        self.socket = socket.create_connection(("127.0.0.1", port), timeout)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_hostname="localhost")
        self.received = b""
        self.gmcp = []  # (name, data), oldest first
        self.commands = []  # each telnet command from the server, whole
        self.typing_hidden = False
        self._wanted = {GMCP: gmcp, EOR: eor, MCCP2_COMPRESS: mccp2, ECHO: True}
        self._terminal_types = list(terminal_types)
        self._size = size
        self.answers = answers
        self._inflater = None
        self._unparsed = self._unread = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.socket.close()

    def write(self, data):
        self.socket.sendall(data)

    def send(self, line):
        self.write(line.encode() + b"\r\n")

    def send_gmcp(self, name, data):
        self.write(subnegotiation(GMCP, f"{name} {json.dumps(data)}".encode()))

    def ask(self, line):
        """Sends a line, and returns all unread text up to the next prompt mark."""
        self.send(line)
        return self.read_prompt()

    def read_prompt(self):
        return self.read_until(_MARK)

    def read_until(self, text):
        """All unread text, up to and including `text`."""
        self.wait_for(lambda: text in self._text(), "a prompt" if text == _MARK else repr(text))
        before, _, after = self._text().partition(text)
        unfinished = self._unread[len(self._whole()) :]
        self._unread = after.encode(errors="surrogateescape") + unfinished
        return (before + text).replace(_MARK, "")

    def read_gmcp(self, name):
        """Takes the oldest message of this name out of `gmcp`, waiting for one if need be."""
        self.wait_for(lambda: name in dict(self.gmcp), name)
        return self.gmcp.pop([message[0] for message in self.gmcp].index(name))[1]

    def read_to_end(self):
        """All unread text, once the server has hung up."""
        while self.receive():
            pass
        text, self._unread = self._text(), b""
        return text.replace(_MARK, "")

    def forget(self):
        """Drops all that has been kept, but for an unfinished line. Returns the text of it."""
        lines, end, _ = self._text().rpartition("\n")
        self._unread = self._unread.rpartition(b"\r\n")[2]
        self.received, self.gmcp, self.commands = b"", [], []
        return (lines + end).replace(_MARK, "")

    def wait_for(self, condition, what="a condition"):
        try:
            while not condition():
                assert self.receive(), f"The server hung up before {what}. Unread: {self._text()!r}"
        except TimeoutError:
            raise AssertionError(f"Timed out waiting for {what}. Unread: {self._text()!r}") from None

    def _whole(self):
        return self._unread.removesuffix(b"\r")

    def _text(self):
        return _COLOUR.sub("", self._whole().decode(errors="surrogateescape")).replace("\r\n", "\n")

    def receive(self):
        try:
            data = self.socket.recv(65536)
        except ConnectionResetError:
            return False
        self._parse(data)
        return bool(data)

    def _parse(self, data):
        if self._inflater:
            data = self._inflater.decompress(data)
            if self._inflater.eof:
                data, self._inflater = data + self._inflater.unused_data, None
        data, start = self._unparsed + data, 0
        self._unparsed = b""
        while match := _TOKEN.match(data, start):
            token, start = match[0], match.end()
            self.received += token
            if not token.startswith(IAC):
                self._unread += token
                continue
            self._obey(token)
            if token == subnegotiation(MCCP2_COMPRESS, b""):
                self._inflater = zlib.decompressobj()
                self._parse(data[start:])
                return
        self._unparsed = data[start:]

    def _obey(self, command):
        self.commands.append(command)
        verb, option = command[1:2], command[2:3]
        if verb in (GA, CMD_EOR):
            self._unread += _MARK.encode()
        elif verb == SB and option == GMCP:
            name, _, data = command[3:-2].decode().partition(" ")
            self.gmcp.append((name, json.loads(data) if data else None))
        elif verb in (WILL, WONT) and option == ECHO:
            self.typing_hidden = verb == WILL
        if self.answers and (reply := self._reply(command, verb, option)):
            with contextlib.suppress(OSError):  # the server may have said its last and gone
                self.write(reply)

    def _reply(self, command, verb, option):
        if verb == WILL:
            return IAC + (DO if self._wanted.get(option) else DONT) + option
        if verb == WONT and option == ECHO:
            return IAC + DONT + ECHO
        if verb == DO and option == TTYPE and self._terminal_types:
            return IAC + WILL + TTYPE
        if verb == DO and option == NAWS and self._size:
            return IAC + WILL + NAWS + subnegotiation(NAWS, struct.pack("!HH", *self._size))
        if verb == DO:
            return IAC + WONT + option
        if command == subnegotiation(TTYPE, SEND) and self._terminal_types:
            name = self._terminal_types.pop(0) if self._terminal_types[1:] else self._terminal_types[0]
            return subnegotiation(TTYPE, IS + name.encode())
        return None
