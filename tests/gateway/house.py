"""The real network layer on a loop of its own, in front of a stand-in relay that only takes notes."""

import asyncio
import time

from attrs import asdict

from casino.config.schema import Config, Limits, Network
from casino.gateway.listeners import listen
from casino.gateway.settings import Settings
from casino.gateway.site import Site
from casino.link.protocol import Capabilities
from casino.link.rendering import Renderer
from casino.page import page_files
from casino.text.output import Prompt, Status
from casino.text.styled import Text
from tests.support.telnet import TelnetClient


def eventually(condition, seconds=10):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.002)


def settings_for(config):
    page = page_files(config.name, {})
    return Settings.from_greeting(
        {"version": "1", "config": asdict(config), "page": page, "migrates": False, "gateway_code": ""}
    )


class Link:
    """Draws output as the game does, and hands it straight to the connection."""

    def __init__(self, outlet, caller):
        self.address, self.reached, self.hold = caller.address, caller.reached, outlet.hold
        self.outlet, self._renderer = outlet, Renderer(for_browser=caller.protocol == "web")

    def send(self, outputs):
        self.outlet.send(self._renderer.pieces(outputs))


class Parrot:
    """A visitor that repeats each line in brackets."""

    def __init__(self, outlet, caller):
        self.link = Link(outlet, caller)
        self.known = Capabilities()
        self.known_at_banner = None
        self.lines = []
        self.messages = []
        self.closings = 0

    def answer(self, words):
        self.link.send([Text(words), Prompt(Text("> "))])

    def capabilities(self, capabilities):
        self.known = capabilities

    def ready(self):
        self.known_at_banner = self.known
        self.answer("Welcome.")

    def receive(self, typed):
        match typed:
            case str():
                self.lines.append(typed)
                self.answer(f"[{typed}]")
            case ("too long",):
                self.answer("Too long.")
            case ("gmcp", name, data):
                self.messages.append((name, data))
            case ("status",):
                self.link.send([Status({"NAME": "Test House", "PLAYERS": "3", "UPTIME": "1700000000"})])

    def closed(self):
        self.closings += 1


class House:
    def __init__(self, loop, host_key=None):
        self.host_key = host_key
        self.loop = loop
        self.visitors = []
        self.clients = []
        self.listeners = None
        self.faults = []
        self.answers = {}
        loop.set_exception_handler(lambda _, context: self.faults.append(context))

    def connected(self, outlet, caller):
        self.visitors.append(Parrot(outlet, caller))
        return self.visitors[-1]

    async def ask(self, topic, argument=None):
        return self.answers[topic]

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(10)

    def call(self, function, *arguments):
        async def on_the_loop():
            return function(*arguments)

        return self.run(on_the_loop())

    def open(self, limits=None, host="127.0.0.1", port=0, **network):
        config = Config(
            limits=Limits(**limits or {}), network=Network(**{"metrics": False, "ssh": False} | network)
        )
        self.site = Site(settings_for(config), self)
        self.listeners = self.run(listen(host, port, self.site, self.ask, self.host_key))
        return self.listeners.ports

    def port(self, name):
        return (self.listeners.ports if self.listeners else self.open())[name]

    def dial(self, **options):
        self.clients.append(TelnetClient(self.port("tls" if "tls" in options else "telnet"), **options))
        return self.clients[-1]

    def join(self, **options):
        """A client that has read the banner, with that much of its record cleared."""
        client = self.dial(**options)
        client.read_prompt()
        client.received = b""
        return client

    @property
    def visitor(self):
        return self.visitors[-1]

    def tell(self, *outputs):
        self.call(self.visitor.link.send, outputs)

    def flood(self, size):
        """Sends about this many bytes to the newest visitor, and says how often it has heard `closed`."""
        page = [Text("x" * 78)] * 100
        for _ in range(size // 8000):
            self.visitor.link.send(page)
        return self.visitor.closings
