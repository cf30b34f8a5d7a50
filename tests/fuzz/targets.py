"""What the fuzzer and the seeded tests both feed. A target takes any bytes, and raises only on a fault."""

import asyncio
import json
import random
import re
import shutil
import socket
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import asyncssh
import attrs
from asyncssh.packet import String, UInt32
from telnetlib3.telopt import CHARSET, DO, DONT, EOR, GMCP, IAC, IP, MSSP, NAWS, SE, TTYPE, WILL, WONT

from casino.area_files.areas import load_areas
from casino.config.addresses import is_address
from casino.config.schema import Config, Limits, load_config
from casino.config.toml_files import BadFiles
from casino.games import GAMES
from casino.games.poker.replay import replay_file
from casino.gateway.admission import Admission
from casino.gateway.connection import SLICE_BYTES
from casino.gateway.proxy_header import BadHeader, bytes_missing, source_address
from casino.gateway.site import Site
from casino.gateway.ssh.connection import SshService
from casino.gateway.ssh.editor import Editor
from casino.gateway.ssh.host_key import host_key
from casino.gateway.telnet.connection import TelnetConnection
from casino.link.ansi import text_lines
from casino.text.layout import plain
from casino.text.styled import Text
from casino.text.words import printable
from tests.fuzz import samples
from tests.gateway.house import House as NoteTaker
from tests.gateway.house import settings_for
from tests.gateway.test_proxies import version_1, version_2
from tests.simulation import areas
from tests.simulation.lines import Lines
from tests.support.house import PASSWORD, Guest, House, one_table
from tests.support.ssh import dial
from tests.support.telnet import subnegotiation


def assert_only_text(words):
    assert all(printable(line) == line for line in words.split("\n")), repr(words)


def assert_explained(faults, folder):
    assert faults
    for fault in faults:
        assert fault.startswith(str(folder)), fault
        assert_only_text(fault)


class Reader(Guest):
    """Renders whatever it is sent, as telnet would."""

    def send(self, outputs):
        super().send(outputs)
        for output in outputs:
            if isinstance(output, Text):
                assert_only_text(plain(output, self.screen))
                text_lines(output, self.screen)
        del self.unread[:-50], self.gmcp[:-200], self.prompts[:-1]

    def enters(self, name):
        self.name = name
        self.types(
            f"{'connect' if self.house.world.people.accounts.find(name) else 'create'} {name} {PASSWORD}"
        )
        return self

    def moves(self, rng):
        if (
            self.session.character
            and self.is_due
            and (self.messages("Casino.Turn") or [{}])[-1].get("options")
        ):
            self.moves_at_random(rng)


@contextmanager
def audited_house(folder, *arguments):
    with tempfile.TemporaryDirectory(dir=folder) as path, closing(House(Path(path), *arguments)) as house:
        yield house
        assert house.faults() == []


class Target:
    def __init__(self, folder):
        self.folder = folder

    def close(self):
        """Makes any last checks."""


class Commands(Target):
    """The first byte picks a table, and the second who types the lines that follow: one of two seated
    players, a member of staff who stands by, or someone at the login prompt. An empty line plays a move.
    """

    _INPUTS_A_HOUSE = 200

    def __init__(self, folder):
        super().__init__(folder)
        self.areas = areas.write_areas(folder / "areas")
        self.house = None
        self.inputs = 0

    def samples(self):
        rng, areas = random.Random(0), load_areas(self.areas, GAMES)
        nouns = {key: list(getattr(areas, key)) for key in ("rooms", "items", "tournaments")}
        lines = Lines(rng, people=["Ann", "Bob", "Boss"], **nouns)
        scripts = [[rng.choice(["", lines.command()]) for _ in range(30)] for _ in range(150)]
        for game in GAMES.values():  # players choose these options themselves
            keys = attrs.asdict(game.options())
            for _ in range(3):
                options = " ".join(f"{key} {keys[key]}" for key in rng.sample(list(keys), 3))
                opening = [f"table create {game.id} house_players 1 {options}", "buyin", "", "", "", "rules"]
                scripts += [["leave", "yes", "", *opening], [f"tournament create {game.id} fee 5 {options}"]]
        return [rng.randbytes(2) + "\n".join(script).encode() for script in scripts]

    def __call__(self, data):
        if self.inputs % self._INPUTS_A_HOUSE == 0:
            self.close()
            self.house = House(Path(tempfile.mkdtemp(dir=self.folder)), self.areas)
        self.inputs += 1
        table, who = data.ljust(2)[:2]
        house, rng = self.house, random.Random(data)
        guests = [Reader(house, width=20 + who % 100, utf8=bool(table & 128)) for _ in range(4)]
        for guest, name in zip(guests, ("Ann", "Bob", "Boss"), strict=False):
            guest.enters(name).types(f"goto {list(areas.TABLES)[table % len(areas.TABLES)]}")
        house.do(house.world.people.accounts.set_staff, "Boss", True)
        for guest in guests[:2]:
            guest.types("buyin")
        house.wait(3)
        for line in data[2:].decode(errors="replace").split("\n")[:60]:
            guests[(0, 0, 0, 1, 1, 1, 2, 3)[who % 8]].types(line[:2048])
            if not line:
                house.wait(1)
                for guest in guests[:2]:
                    guest.moves(rng)
        for guest in guests:
            guest.types("leave")
            guest.types("yes")
            guest.drops()
        house.wait(120)
        # Someone who is banned, broke or locked out would spoil the inputs that follow.
        if not all(guest.session.character and guest.purse > 400 for guest in guests[:2]):
            self.inputs = 0

    def close(self):
        if house := self.house:
            self.house, faults = None, house.faults()
            house.close()
            shutil.rmtree(house.path)
            assert faults == []


class _Wire(asyncio.Transport):
    def write(self, data):
        assert isinstance(data, bytes)

    def is_closing(self):
        return False

    def set_write_buffer_limits(self, high=None, low=None):
        pass


class Telnet(Target):
    """However the bytes are cut into packets they mean the same, and the connection works afterwards."""

    _SETTINGS = settings_for(
        Config(limits=Limits(line_bytes=128, subnegotiation_bytes=1024, trusted=("0.0.0.0/0",)))
    )

    def __init__(self, folder):
        super().__init__(folder)
        self.loop = asyncio.new_event_loop()

    def samples(self):
        options = [bytes([code]) for code in (0, 1, 3, 6, 34, 86, 87)] + [
            CHARSET,
            EOR,
            GMCP,
            MSSP,
            NAWS,
            TTYPE,
        ]
        bodies = [
            b"\0MTTS 335",
            b"\0dumb",
            b"\1;UTF-8",
            b"\2UTF-8",
            b"\0P\0\xff",
            b'A {"a":[1]}',
            b"[" * 1100,
        ]
        pieces = [IAC + verb + option for verb in (DO, DONT, WILL, WONT) for option in options]
        pieces += [subnegotiation(option, body) for option in options[-6:] for body in bodies]
        pieces += [b"look\r\n", b"a\bb\r\0", "é\n".encode(), IAC + IP, IAC + IAC, b"y" * 130] * 12
        rng = random.Random(0)
        return [IAC + DO + GMCP + b"".join(rng.choices(pieces, k=15)) for _ in range(50)]

    def __call__(self, data):
        data += b"  " + IAC + SE + b"\r\nstill here\r\n"
        whole, cut = (self.loop.run_until_complete(self._hear(data, size)) for size in (SLICE_BYTES, 3))
        assert whole == cut
        assert whole[0][-1] == "still here"
        assert all(len(line) <= 128 for line in whole[0])

    async def _hear(self, data, size):
        reception = NoteTaker(self.loop)
        site = Site(self._SETTINGS, reception)
        connection = TelnetConnection(site)
        connection.connection_made(_Wire({"peername": ("127.0.0.1", 1)}))
        for start in range(0, len(data), size):
            connection.data_received(data[start : start + size])
        connection.connection_lost(None)
        return reception.visitor.lines, repr(reception.visitor.messages), reception.visitor.known

    def close(self):
        self.loop.close()


class Ssh(Target):
    """The first byte picks a stage. The rest is sent raw, before the key exchange; or else as packets, each
    after its length, with or without a shell open. Our code never raises, and the connection leaves nothing.
    """

    def __init__(self, folder):
        super().__init__(folder)
        self.loop = asyncio.new_event_loop()
        self.reception = NoteTaker(self.loop)
        self.reception.answers["ssh key"] = False
        self.site = Site(Telnet._SETTINGS, self.reception)
        self.service = SshService(self.site, host_key(folder / "host_key"), self.reception.ask)

    def samples(self):
        def packets(*payloads):
            return b"".join(bytes([len(payload)]) + payload for payload in payloads)

        def request(name, body=b""):
            return b"\x62" + UInt32(0) + String(name) + b"\1" + body

        def in_clear(payload):
            return String(b"\4" + payload + bytes(4))

        size = UInt32(80) + UInt32(24) + bytes(8)
        opening = [
            b"\x5a" + String("session") + UInt32(0) + UInt32(65536) + UInt32(32768),
            request("pty-req", String("xterm") + size + String(b"\0")),
            request("env", String("LANG") + String("C")),
            request("shell"),
        ]
        later = [
            *(b"\x5e" + UInt32(0) + String(keys) for keys in ("look\r", "é\x1b[D\x7f", "\x04")),
            request("window-change", size),
            request("exec", String("look")),
            request("signal", String("INT")),
            request("break", UInt32(1)),
            b"\x50" + String("keepalive@openssh.com") + b"\1",
            b"\x5d" + UInt32(0) + UInt32(100),
            *(kind + UInt32(0) for kind in (b"\x60", b"\x61")),
        ]
        offers = [
            "curve25519-sha256",
            "ssh-ed25519",
            *["aes128-ctr"] * 2,
            *["hmac-sha2-256"] * 2,
            "none",
            "none",
            "",
            "",
        ]
        exchange = in_clear(b"\x14" + bytes(16) + b"".join(map(String, offers)) + bytes(5))
        exchange += in_clear(b"\x1e" + String(bytes(range(32)))) + in_clear(b"\x15")
        rng = random.Random(0)
        return [
            *[b"\0SSH-2.0-fuzz\r\n" + exchange] * 5,
            *(b"\1" + packets(*opening, *rng.sample(later, 4)) for _ in range(10)),
            *(b"\2" + packets(*rng.sample(later, 6)) for _ in range(10)),
        ]

    def __call__(self, data):
        self.loop.run_until_complete(asyncio.wait_for(self._visit(data.ljust(1)[0] % 3, data[1:]), 15))
        assert not self.reception.faults, self.reception.faults
        assert all(visitor.closings == 1 for visitor in self.reception.visitors)
        self.reception.visitors.clear()

    async def _visit(self, stage, data):
        ours, theirs = socket.socketpair()
        connection = self.service.accept()
        connection.address = "127.0.0.1"
        await connection.prepare()
        await self.loop.connect_accepted_socket(lambda: connection, ours)
        if stage:
            # Its own end would hang up on answers to what it never asked, so it hears no more.
            client = await dial(0, sock=theirs.dup())
            if stage == 2:
                await client.create_session(asyncssh.SSHClientSession, term_type="xterm")
            client._transport.pause_reading()
            while len(data) > 1:
                payload, data = data[1 : 1 + data[0]], data[1 + data[0] :]
                if payload:
                    client._send_packet(payload[0], [payload[1:]], None)
            client.abort()
        with theirs:
            theirs.setblocking(False)
            with suppress(OSError):
                await self.loop.sock_sendall(theirs, b"" if stage else data)
                theirs.shutdown(socket.SHUT_WR)
                while await self.loop.sock_recv(theirs, 65536):
                    pass
        await asyncio.sleep(0)
        assert not self.site.connections

    def close(self):
        self.loop.run_until_complete(asyncio.sleep(0.01))
        self.loop.close()


class Keys(Target):
    """Keys typed over SSH mean the same however they are cut, and no control code is echoed."""

    def samples(self):
        keys = ["look", "say é中 ", "e\u0301", "\r", "\r\n", "y" * 100, *"\1\3\4\5\b\t\x0b\x15\x17\x7f"]
        keys += [f"\x1b[{code}" for code in ("A", "B", "C", "D", "3~", "1;5C")]
        rng = random.Random(0)
        return ["".join(rng.choices(keys, k=30)).encode() for _ in range(50)]

    def __call__(self, data):
        data += b"  \x03still here\r"
        whole, cut = (self._hear(data, size) for size in (len(data), 3))
        assert whole == cut
        assert whole[-1] == "still here"
        assert all(len(line.encode()) <= 128 for line in whole if line)

    def _hear(self, data, size):
        editor, lines = Editor(128, 20), []
        for start in range(0, len(data), size):
            editor.prompt("> ")
            lines += editor.feed(data[start : start + size])
            editor.show("Bob waves.\r\n")
            assert not re.search("[\0-\7\t\v\f\x0e-\x1f\x7f-\x9f]", editor.take_output().decode())
        return lines


class ProxyHeaders(Target):
    """A PROXY header is refused, unfinished, or gives a real address."""

    def samples(self):
        sources = ("203.0.113.9", "2001:db8::1", "::ffff:10.0.0.1")
        headers = [*map(version_1, sources), *(version_2(each, b"\4\0\1x") for each in sources)]
        return [header + b"look\r\n" for header in (*headers, b"PROXY UNKNOWN\r\n")]

    def __call__(self, data):
        end = 0
        with suppress(BadHeader):
            while missing := bytes_missing(data[:end]):
                assert missing > 0
                if (end := end + missing) > len(data):
                    return
            address = source_address(data[:end])
            assert address is None or (is_address(address) and "%" not in address)


class Areas(Target):
    """An area file is refused with its faults named, or else the casino opens on it and can be played in."""

    def samples(self):
        tables = [
            one_table(
                game.id,
                **{key: value for key, value in attrs.asdict(game.options()).items() if value is not None},
            )
            for game in GAMES.values()
        ]
        return [text.encode() for text in (*tables, *[samples.AREA] * 5)]

    def __call__(self, data):
        folder = self.folder / "areas"
        folder.mkdir(exist_ok=True)
        (folder / "area.toml").write_bytes(data)
        try:
            areas = load_areas(folder, GAMES)
        except BadFiles as bad:
            assert_explained(bad.faults, folder)
            return
        lines = [
            "map",
            "tables",
            "tournament list",
            *(f"tournament join {each}" for each in areas.tournaments),
        ]
        for room in list(areas.rooms)[:4]:
            lines += [f"goto {room}", "wares", "train", "view", "rules", "buyin"]
            lines += [f"{verb} {item}" for item in areas.items for verb in ("buy", "use", "look")]
        with audited_house(self.folder, folder) as house:
            _visit(house, lines, data)


class Configs(Target):
    """A config file is refused with its faults named, or else the casino opens under it."""

    def samples(self):
        config = attrs.asdict(Config())
        config["limits"]["trusted"] = config["network"]["web_proxies"] = ["10.0.0.0/8", "::1"]
        config["network"] |= {"tls_certificate": "cert.pem", "tls_port": 4002}
        text = "".join(f"{key} = {json.dumps(config.pop(key))}\n" for key in ("name", "timezone"))
        for section, keys in config.items():
            text += f"[{section}]\n"
            text += "".join(
                f"{key} = {json.dumps(value)}\n" for key, value in keys.items() if value is not None
            )
        return [text.encode()]

    def __call__(self, data):
        path = self.folder / "config.toml"
        path.write_bytes(data)
        try:
            Admission(load_config(path))
        except BadFiles as bad:
            assert_explained(bad.faults, path)
            return
        with audited_house(self.folder, one_table(house_players=1), path.read_text("utf-8-sig")) as house:
            lines = ["cashier", "say hello", "alias x look", "table create holdem", "goto green", "buyin"]
            _visit(house, lines, data)


class Hands(Target):
    """Each hand of a PHH file is refused in plain words, or plays to its end with nobody in debt."""

    def samples(self):
        return [text.encode() for text in samples.HANDS]

    def __call__(self, data):
        path = self.folder / "hands.phhs"
        path.write_bytes(data)
        for hand in replay_file(path):
            if hand.error:
                assert_explained([hand.error], path)
            else:
                assert min(*hand.finishing_stacks, hand.house) >= 0
                assert_only_text("\n".join(map(plain, hand.story)))


def _visit(house, lines, seed):
    guests, rng = [Reader(house, width=80).enters(name) for name in ("Ann", "Bob")], random.Random(seed)
    for line in lines:
        for guest in guests:
            guest.types(line)
    for _ in range(6):
        house.wait(5)
        for guest in guests:
            guest.moves(rng)


TARGETS = {
    "commands": Commands,
    "telnet": Telnet,
    "ssh": Ssh,
    "keys": Keys,
    "proxy": ProxyHeaders,
    "areas": Areas,
    "config": Configs,
    "phh": Hands,
}
