"""What all the connections to one server have in common."""

from typing import Any, Protocol

from casino.gateway.admission import Admission
from casino.gateway.downloads import Downloads
from casino.gateway.read_queue import ReadQueue
from casino.gateway.relay import Relay
from casino.gateway.settings import Settings
from casino.text.output import Output


class Ask(Protocol):
    async def __call__(self, topic: str, argument: object = None) -> Any:
        """Puts a question to the game. The answer is None if no game gives one in time."""


class OpenConnection(Protocol):
    def tell(self, *outputs: Output) -> None: ...

    def settings_changed(self) -> None: ...

    def close(self) -> None: ...


class Site:
    def __init__(self, settings: Settings, relay: Relay) -> None:
        self.settings = settings
        self.tls = settings.tls
        self.ports: dict[str, int] = {}  # that are open, by name
        self.relay = relay
        self.admission = Admission(settings.config)
        self.connections: set[OpenConnection] = set()
        self.downloads = Downloads()
        self.read_queue = ReadQueue()

    def adopt(self, settings: Settings) -> None:
        self.settings = settings
        self.tls = settings.tls or self.tls  # an open port cannot do without
        self.admission.adopt(settings.config)
        for connection in list(self.connections):
            connection.settings_changed()

    def tell_everyone(self, *outputs: Output) -> None:
        """For when there is no game to say it."""
        for connection in list(self.connections):
            connection.tell(*outputs)
