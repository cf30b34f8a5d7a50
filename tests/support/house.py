"""The whole casino in one process, with no sockets and a clock that tests move by hand."""

import json
import pickle
import random

from argon2 import PasswordHasher

from casino.app import Casino
from casino.area_files.areas import load_areas, packaged_areas
from casino.audit import audit
from casino.config.schema import load_config
from casino.games import GAMES
from casino.kit.offers import Offer
from casino.kit.testing.play import random_line
from casino.link.protocol import Caller, Capabilities
from casino.session.public_address import Ports
from casino.session.sessions import Sessions
from casino.store import folder
from casino.store.database import Database
from casino.store.ledger import MINT, purse_of
from casino.text.layout import plain
from casino.text.output import Gmcp, Keep, Prompt, Signal
from casino.text.refusal import Refusal
from casino.text.styled import Terminal, Text, terminal
from tests.support.clock import OPENING_TIME, ManualClock

CHEAP_HASHER = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)
PASSWORD = "open sesame"
PORTS = Ports({"telnet": 4000, "web": 4001})
TRUSTED = '[limits]\ntrusted = ["127.0.0.1"]\n'


def one_table(game="holdem", **options):
    """An area file: a foyer, and to its north the room `green` with this table."""
    keys = "\n".join(f"{key} = {json.dumps(value)}" for key, value in {"game": game, **options}.items())
    return f"""
        name = "Test rooms"
        start = "foyer"
        [rooms.foyer]
        name = "The foyer"
        description = "Bare boards."
        exits = {{ north = "green" }}
        [rooms.green]
        name = "The green room"
        description = "One table."
        exits = {{ south = "foyer" }}
        [rooms.green.table]
        {keys}
    """


class Guest:
    """A connection. It is its own Link, and keeps what it is sent as unwrapped text."""

    def __init__(self, house, address="127.0.0.1", **capabilities):
        self.house, self.address = house, address
        self.name = ""
        self.screen = terminal()
        self.unread, self.gmcp, self.prompts, self.signals = [], [], [], []
        self.paused = self.closed = False
        self.session = house.sessions.connected(self)
        self.session.capabilities(Capabilities(**{"gmcp": True, "width": 0} | capabilities))
        self.session.receive(("gmcp", "Core.Supports.Set", ["Casino 1"]))
        self.session.ready()
        house.settle()

    def send(self, outputs):
        for output in outputs:
            match output:
                case Text():
                    self.unread.append(plain(output, self.screen))
                case Prompt():
                    self.prompts.append(plain(output.text, self.screen))
                case Gmcp():
                    self.gmcp.append((output.name, json.loads(output.json)))
                case Keep():
                    self.record = output.record
                case Terminal():
                    self.screen = output
                case Signal.CLOSE:
                    self.house.clock.call_soon(self._close)
                    return
                case _:
                    self.signals.append(output)

    @property
    def caller(self):
        return Caller(self.address, reached="127.0.0.1")

    def hold(self, held):
        self.paused = held

    def _close(self):
        if not self.closed:
            self.closed = True
            self.session.closed()

    def drops(self):
        self._close()
        self.house.settle()

    def heard(self):
        """All that has come since the last call."""
        text, self.unread = "\n".join(self.unread), []
        return text

    def types(self, line):
        """The answer, and whatever followed from it at once."""
        self.unread = []
        self.session.receive(line)
        self.house.settle()
        return self.heard()

    def messages(self, name):
        return [data for each, data in self.gmcp if each == name]

    def last(self, name):
        return self.messages(name)[-1]

    @property
    def purse(self):
        return self.house.world.ledger.balance(purse_of(self.name))

    @property
    def table(self):
        return self.house.casino.table_at(self.house.world.people.named(self.name))

    @property
    def stack(self):
        return self.table.stack(self.name)

    @property
    def is_due(self):
        return bool(self.table and self.table.hand and self.name in self.table.hand.engine.waiting)

    def moves_at_random(self, rng):
        """Takes one of the options in the latest Casino.Turn."""
        return self.types(random_choice(self.last("Casino.Turn")["options"], rng))


def random_choice(options, rng):
    """A line that takes one of these GMCP options."""
    option = rng.choice(options)
    numbers = {key: option.get(key) for key in ("min", "max", "pick", "most")}
    offer = _Named(None, option["command"], suffix=option.get("suffix", ""), **numbers)
    return random_line(offer, rng)


class _Named(Offer):
    @property
    def command(self):
        return self.words


class House:
    """`areas` is the text of one area file, a folder of them, or None for the packaged casino."""

    def __init__(self, path, areas=None, config=TRUSTED, seed=1, now=OPENING_TIME):
        self.path, self.data = path, path / "data"
        if isinstance(areas, str):
            self.areas = path / "areas"
            self.write_areas(areas)
        else:
            self.areas = areas or packaged_areas()
        (path / "config.toml").write_text(config)
        self.rng = random.Random(seed)
        self.clock = ManualClock(now)
        self.expects_failures = False
        self._lock = folder.claim(self.data)
        self._start()

    def write_areas(self, text):
        self.areas.mkdir(parents=True, exist_ok=True)
        (self.areas / "test.toml").write_text(text)

    def _open_database(self):
        return Database(folder.connect(self.data))

    def _start(self):
        self.halts, self.files = [], {}
        self.database = self._open_database()
        self.database.connection.execute("PRAGMA synchronous = OFF")  # no test here cuts the power
        config, areas = load_config(self.path / "config.toml"), load_areas(self.areas, GAMES)
        self.casino = Casino(
            config, areas, GAMES, self.database, self.clock, self, lambda: self.rng.randbytes(32)
        )
        self.world, self.sessions = self.casino.world, Sessions(self.casino, PORTS)
        self.do(self.casino.open)

    def halt(self, error):
        self.halts.append(error)

    def shut_down(self):
        """There is no process here to end."""

    def offer_file(self, path, content):
        self.files[path] = content

    def restart(self, asker):
        """There is no process here to replace."""

    def restart_game(self, guests, crashed=False):
        """As the gateway does it, with these guests still connected."""
        self.world.steps.finish()
        handed = {} if crashed else pickle.loads(pickle.dumps(self.world.handover.hand_over()))
        self.crash_and_restart()
        for guest in guests:
            capabilities = guest.session.client.capabilities
            guest.session = self.sessions.connected(guest, is_new=False)
            guest.session.capabilities(capabilities)
            guest.session.resume(guest.record, after_crash=crashed)
        self.do(self.world.handover.take_over, handed)

    def crash_and_restart(self):
        """As after kill -9: what was not committed is lost, and every guest is cut off."""
        self.database.close()
        self.clock = ManualClock(self.clock.now() + 5)
        self._start()

    def close(self):
        self.database.close()
        self._lock.close()

    def settle(self):
        self.wait(0)

    def wait(self, seconds):
        self.clock.advance(seconds)
        if not self.expects_failures and (
            failure := self.world.steps.last_failure or next(iter(self.halts), None)
        ):
            raise failure

    def do(self, action, *arguments):
        outcome = self.world.steps.run(action, *arguments)
        self.settle()
        assert self.expects_failures or not isinstance(outcome, Refusal), outcome

    def give(self, name, amount, asset="gold"):
        self.do(self.world.ledger.move, amount, MINT, purse_of(name), "test", asset)

    def guest(self, name, **how):
        """Logs in, making the character if need be."""
        guest = Guest(self, **how)
        guest.name = name
        verb = "connect" if self.world.people.accounts.find(name) else "create"
        guest.welcome = guest.types(f"{verb} {name} {PASSWORD}")
        assert guest.session.character, guest.welcome
        return guest

    def staff(self, name="Boss"):
        guest = self.guest(name)
        self.do(self.world.people.accounts.set_staff, name, True)
        return guest

    def seat(self, *names, room="green", buy_in=""):
        guests = [self.guest(name) for name in names]
        for guest in guests:
            guest.types(f"goto {room}")
            reply = guest.types(f"buyin {buy_in}")
            assert "You sit down" in reply, reply
        return guests

    def faults(self):
        return list(audit(self.database, GAMES))
