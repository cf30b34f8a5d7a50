"""The ways to misbehave. Each client has its own loopback address, and so its own share of each limit."""

import asyncio
import itertools
import json
import random
import socket
import ssl
import string
import struct
from contextlib import asynccontextmanager, suppress

import asyncssh
from telnetlib3.telopt import DO, GMCP, IAC, NAWS, SB, SE, WILL

from tests.gateway.test_proxies import version_1, version_2
from tests.support import ssh
from tests.support.house import PASSWORD
from tests.support.telnet import subnegotiation

ROOM = "green"
PLAYERS = ("Ann", "Bob")
ABSENT = "Cat"
PROXIES = ("127.0.0.1",)
HOARD = 150  # connections that one client tries to hold

MANNERS = {}  # each with the words that show that it met its limit, or that its work was done


def manner(proof):
    return lambda misbehave: MANNERS.setdefault(misbehave, proof.encode()) and misbehave


def letters(number):
    return "".join(string.ascii_lowercase[int(digit)] for digit in f"{number:03}")


class Rough:
    def __init__(self, number, misbehave, ports, certificate):
        self.number, self.misbehave, self.ports = number, misbehave, ports
        self.address, self.name = f"127.0.0.{number + 2}", f"Lout{letters(number)}"
        self.random = random.Random(number)
        self.tls = ssl.create_default_context(cafile=certificate)
        self.proved = self.exists = False

    async def run(self):
        while True:
            with suppress(OSError, EOFError, asyncssh.Error):
                await self.misbehave(self)
            await asyncio.sleep(0.01)

    def saw(self, data):
        self.proved = self.proved or MANNERS[self.misbehave] in data

    @asynccontextmanager
    async def dial(self, port="telnet", *, secure=False):
        source = PROXIES[0] if port == "proxy" else self.address
        reader, writer = await asyncio.open_connection(
            "127.0.0.1", self.ports[port], local_addr=(source, 0), ssl=self.tls if secure else None
        )
        try:
            yield reader, writer
        finally:
            writer.transport.abort()

    async def listen(self, reader):
        """Until the server hangs up."""
        while data := await reader.read(65536):
            self.saw(data)
        raise EOFError

    async def until(self, reader, *words):
        while data := await reader.read(65536):
            self.saw(data)
            if any(each in data for each in words):
                return data
        raise EOFError

    async def flood(self, link, pieces):
        """Writes as fast as the server will take it."""
        reader, writer = link

        async def write():
            with suppress(OSError, RuntimeError):
                while not writer.is_closing():
                    writer.write(b"".join(itertools.islice(pieces, 50)))
                    await writer.drain()
                    await asyncio.sleep(0.05)

        writing = asyncio.create_task(write())
        try:
            await self.listen(reader)
        finally:
            writing.cancel()

    def size(self, width):
        return subnegotiation(NAWS, struct.pack("!HH", width, 24))

    @asynccontextmanager
    async def logged_in(self, *first):
        """Beside the players' table, with a width that nobody shares."""
        async with self.dial() as (reader, writer):
            verb = "connect" if self.exists else "create"
            writer.write(IAC + DO + GMCP + IAC + WILL + NAWS + self.size(20 + 2 * self.number))
            writer.write(typed(f"{verb} {self.name} {PASSWORD}"))
            await self.until(reader, b"purse")
            self.exists = True
            writer.write(typed(f"goto {ROOM}", *first))
            yield reader, writer

    async def repeat(self, *lines, first=()):
        async with self.logged_in(*first) as link:
            await self.flood(link, itertools.cycle(map(typed, lines)))

    async def many(self, count, visit):
        async def again():
            while True:
                with suppress(OSError, EOFError, asyncssh.Error):
                    await visit()
                await asyncio.sleep(0.05 if count < HOARD else 2)

        await asyncio.gather(*(again() for _ in range(count)))

    async def hoard(self, port, opening=b"", *, secure=False):
        async def hold():
            started = asyncio.get_running_loop().time()
            try:
                async with self.dial(port, secure=secure) as (reader, writer):
                    writer.write(opening)
                    await self.listen(reader)
            finally:
                if asyncio.get_running_loop().time() - started < 5:  # sooner than any timeout
                    self.saw(b"turned away")

        await self.many(HOARD, hold)

    @asynccontextmanager
    async def websocket(self):
        async with self.dial("web", secure=True) as (reader, writer):
            writer.write(
                b"GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
            )
            await self.until(reader, b"Name")
            yield reader, writer

    @asynccontextmanager
    async def shell(self, keys=None, **options):
        async with ssh.dial(self.ports["ssh"], source=self.address, keys=keys) as connection:
            process = await connection.create_process(term_type="xterm", encoding=None, **options)
            yield connection, (process.stdout, process.stdin)


def typed(*lines):
    return "".join(f"{line}\r\n" for line in lines).encode()


def frame(**fields):
    body = json.dumps(fields).encode()
    size = bytes([0x80 | len(body)]) if len(body) < 126 else struct.pack("!BH", 0x80 | 126, len(body))
    return b"\x81" + size + bytes(4) + body


# Sizes.


@manner("longer than")
async def sends_an_endless_line(me):
    async with me.dial() as link:
        await me.flood(link, itertools.repeat(b"x" * 1000))


@manner("telnet message of over")
async def sends_an_endless_subnegotiation(me):
    async with me.dial() as link:
        await me.flood(link, itertools.chain([IAC + SB + GMCP], itertools.repeat(b"x" * 1000)))


@manner("Name")
async def sends_noise(me):
    async with me.dial() as link:
        noise = (me.random.randbytes(20) + IAC + SE + IAC + DO + GMCP for _ in itertools.count())
        await me.flood(link, noise)


@manner("\x03")  # of the close code 1009; JSON has no such byte
async def sends_huge_websocket_messages(me):
    async with me.websocket() as (reader, writer):
        writer.write(frame(line="x" * 60_000))
        await me.listen(reader)


# Rates, and commands that are costly to answer.


@manner("Name")
async def floods_a_websocket(me):
    async with me.websocket() as link:
        await me.flood(link, itertools.cycle([frame(line="help"), frame(width=70), frame(nonsense=1)]))


@manner("Exits")
async def pastes_without_end(me):
    await me.repeat("look", "who", "tables", "map", "history", "top", "score", "view")


@manner("mention")
async def searches_help(me):
    await me.repeat("help search a e i o t", "help " + "the pot " * 250, "antidisestablishment" * 2)


@manner("mention")
async def multiplies_aliases(me):
    await me.repeat("x", first=["alias x " + ";;".join(["apropos a"] * 18)])


@manner("blind")
async def resizes_and_reads_long_pages(me):
    async with me.logged_in() as link:
        await me.flood(link, (me.size(20 + n % 200) + typed("help holdem") for n in itertools.count()))


@manner("Casino.Tables")
async def floods_gmcp(me):
    messages = [
        b"Casino.Tables",
        b"Casino.Ticket",
        b'Core.Supports.Set ["Casino 1"]',
        b"Core.Supports.Set []",
    ]
    async with me.logged_in() as link:
        await me.flood(link, itertools.cycle(subnegotiation(GMCP, each) for each in messages))


@manner("too fast")
async def shouts_at_the_table(me):
    await me.repeat("say " + "é中 w " * 250, "say " + "é中 w " * 79, "chat " + "blah " * 79, *["say oi"] * 3)


@manner("Exits")
async def runs_in_and_out(me):
    await me.repeat("goto foyer", f"goto {ROOM}")


@manner("dropped")
async def never_reads(me):
    async with me.logged_in() as (_, writer):
        writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        writer.transport.pause_reading()
        with suppress(OSError, RuntimeError):
            while not writer.is_closing():
                writer.write(typed(*["help chess"] * 20) + subnegotiation(GMCP, b"Casino.Tables") * 20)
                await writer.drain()
                await asyncio.sleep(0.2)
        me.saw(b"dropped")


# What is kept for a character.


@manner("at most")
async def hoards_aliases(me):
    await me.repeat(*(f"alias a{number} {'x' * 200}" for number in range(120)))


@manner("has yet")
async def stuffs_a_letterbox(me):
    await me.repeat(f"tell {ABSENT} {'x' * 400}")


@manner("already")
async def opens_private_tables(me):
    await me.repeat("table create holdem", "table create draw", "table close", "goto foyer")


# The door.


@manner("Too many characters")
async def makes_accounts(me):
    async def make():
        async with me.dial() as (reader, writer):
            writer.write(typed(f"create {me.name}{letters(me.random.randrange(10**9))} {PASSWORD}", "quit"))
            await me.listen(reader)

    await me.many(8, make)


@manner("Name")
async def orders_a_hash_and_leaves(me):
    async def order():
        async with me.dial() as (reader, writer):
            await me.until(reader, b"Name")
            writer.write(typed(f"create {me.name}{letters(me.random.randrange(10**9))} {PASSWORD}"))
            await asyncio.sleep(0.02)

    await me.many(8, order)


@manner("Too many wrong")
async def guesses_passwords(me):
    async def guess():
        async with me.dial() as link:
            await me.flood(link, itertools.repeat(typed(f"connect {PLAYERS[0]} letmein")))

    await me.many(25, guess)


@manner("already")
async def hoards_connections(me):
    await me.hoard("telnet")


@manner("turned away")
async def hoards_tls_handshakes(me):
    await me.hoard("tls", b"\x16\x03\x01")


@manner("turned away")
async def hoards_http_requests(me):
    await me.hoard("web", b"GET / HTTP/1.1\r\nHost: local", secure=True)


@manner("200 OK")
async def fetches_the_page_without_end(me):
    async def fetch():
        async with me.dial("web", secure=True) as (reader, writer):
            writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
            await me.listen(reader)

    await me.many(8, fetch)


@manner("Name")
async def loiters_at_the_login(me):
    async with me.dial() as (reader, _):
        await me.listen(reader)


# SSH.


@manner("longer than")
async def edits_long_lines_over_ssh(me):
    keys = ["é中 w " * 80, "\x01" + "\x06\x02" * 200, "\x05\r" + "\x10\r" * 20, "x" * 3000 + "\r"]
    async with me.shell() as (_, link):
        await me.flood(link, itertools.cycle(each.encode() for each in keys))


@manner("Name")
async def resizes_and_rekeys_over_ssh(me):
    async with me.shell() as (connection, (reader, writer)):
        await me.until(reader, b"Name")
        while not writer.is_closing():
            for width in range(20, 40):
                writer.channel.change_terminal_size(width, 24)
            if connection._kex_complete:
                connection._send_kexinit()
                connection._kexinit_sent = True
            await asyncio.sleep(0.05)


@manner("dropped")
async def never_reads_over_ssh(me):
    async with me.shell(window=4096) as (_, (_, writer)):
        with suppress(OSError):
            while not writer.is_closing():
                writer.write(b"help\r" * 50)
                await asyncio.sleep(0.2)
        me.saw(b"dropped")


@manner("Name")
async def offers_many_ssh_keys(me):
    async with me.shell([ssh.new_key() for _ in range(25)]) as (_, (reader, _)):
        await me.until(reader, b"Name")


@manner("too many connections")
async def hoards_ssh_handshakes(me):
    await me.hoard("ssh", b"SSH-2.0-rough\r\n")


# Through a proxy.


@manner("already")
async def hoards_connections_through_a_proxy(me):
    await me.hoard("proxy", version_2(f"203.0.113.{me.number}"))


@manner("dropped")
async def sends_bad_proxy_headers(me):
    header = me.random.choice([version_1, version_2])(f"203.0.113.{me.number}")
    async with me.dial("proxy") as (reader, writer):
        writer.write(header[: me.random.randrange(12)] + b"x" * 200)
        with suppress(ConnectionResetError):
            assert not await reader.read()
        me.saw(b"dropped")
