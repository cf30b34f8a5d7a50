"""The gateway's child. It reads its files first, and touches the data only when the gateway says so."""

import asyncio
import hashlib
import logging
import pickle
import socket
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from importlib.resources import files
from pathlib import Path
from typing import Any

import attrs
import uvloop

from casino import __version__
from casino.app import Casino
from casino.area_files.areas import Areas, load_areas, packaged_areas
from casino.commands.staff.reloading import reload_for_console
from casino.commands.staff.restarting import report_restart
from casino.config.schema import Config, load_config
from casino.config.toml_files import BadFiles
from casino.games import GAMES
from casino.gateway.settings import network_faults
from casino.link.channel import VERSION, Channel
from casino.mudlet import client_files
from casino.page import page_files
from casino.runtime.clock import LoopClock
from casino.runtime.collector import Collector
from casino.session.public_address import Ports
from casino.session.remote import RemoteSessions
from casino.session.sessions import Sessions
from casino.store import backups, folder
from casino.store.database import Database, is_store_failure
from casino.world.ssh_keys import SshKeys

log = logging.getLogger(__name__)


class Halted(Exception):
    """The game had to stop; says why."""


class StoreFailed(Halted):
    """The database failed, so starting another game would not help."""


def play(channel: int, data: Path, config_file: Path | None, area_folder: Path | None) -> None:
    """Until the gateway ends the process. Raises BadFiles, CannotOpen or Halted."""
    config, areas = _read_files(config_file, area_folder)
    # While RELOAD parses on a thread, the loop waits this long each time that it wants the GIL back.
    sys.setswitchinterval(0.0001)

    async def run() -> None:
        await _Host(data, config, areas).run(socket.socket(fileno=channel))

    uvloop.run(run())


def _read_files(config_file: Path | None, area_folder: Path | None) -> tuple[Config, Areas]:
    """Names the faults of both in one round."""
    faults: list[str] = []
    try:
        config = load_config(config_file, network_faults)
    except BadFiles as bad:
        faults = bad.faults
    try:
        areas = load_areas(area_folder or packaged_areas(), GAMES)
    except BadFiles as bad:
        faults += bad.faults
    if faults:
        raise BadFiles(faults)
    for warning in areas.warnings:
        log.warning("%s", warning)
    return config, areas


class _Host:
    """Holds the casino, and answers the gateway. One that has been stopped can be opened again."""

    _casino: Casino
    _sessions: Sessions
    _remote: RemoteSessions

    def __init__(self, data: Path, config: Config, areas: Areas) -> None:
        self._data, self._config, self._areas = data, config, areas
        self._loop = asyncio.get_running_loop()
        self._ended: asyncio.Future[None] = self._loop.create_future()
        self._channel = Channel(self)
        self._opened = ExitStack()
        self._collector = Collector(self._count_occupants)
        self._most_tables = 0  # that the area files have had: their memory outlasts them
        self._restarts = 0
        self._answers: dict[str, Callable[[Any], object]] = {
            "greet": self._greet,
            "open": self._open,
            "stop": self._stop,
            "health": lambda _: self._casino.world.steps.is_healthy,
            "metrics": self._metrics,
            "ssh key": lambda offer: SshKeys(self._casino.world).opened_by(*offer) is not None,
        }

    def _count_occupants(self) -> int:
        """Two tables, with their rooms, explain as much memory as a player."""
        people = max(len(self._casino.world.people.present), len(self._sessions.open))
        self._most_tables = max(self._most_tables, len(self._casino.tables.prepared_for.tables))
        return people + self._most_tables // 2

    async def run(self, channel: socket.socket) -> None:
        await self._loop.connect_accepted_socket(lambda: self._channel, channel)
        with self._opened:
            await self._ended

    # What the gateway says.

    def receive(self, number: int, kind: str, payload: Any) -> None:
        if self._ended.done():
            return
        if number:
            self._remote.receive(number, kind, payload)
        elif kind == "question":
            self._answer(*payload)
        elif kind == "reload":
            reload_for_console(self._casino)
        elif kind == "restarted":
            self._casino.world.steps.run_unattended(report_restart, self._casino, *payload)

    def congested(self, congested: bool) -> None:
        transport = self._channel.transport
        (transport.pause_reading if congested else transport.resume_reading)()

    def lost(self) -> None:
        self._fail(Halted("The game lost touch with the gateway."))

    def _answer(self, topic: str, argument: object) -> None:
        try:
            answer = self._answers[topic](argument)
        except Exception as error:
            self._fail(error)
        if not self._ended.done():
            self._channel.send(0, "answer", answer)

    def _greet(self, gateway_version: int) -> object:
        sources = (
            file for each in ("gateway", "link") for file in Path(str(files("casino")), each).rglob("*.py")
        )
        return VERSION, {
            "version": __version__,
            "config": attrs.asdict(self._config),
            "page": page_files(self._config.name, GAMES, self._config.players.registration) | client_files(),
            "migrates": (self._data / folder.DATABASE).is_file() and bool(folder.older_format(self._data)),
            "gateway_code": hashlib.sha256(b"".join(map(Path.read_bytes, sorted(sources)))).hexdigest(),
        }

    def _open(self, opening: Mapping[str, Any]) -> None:
        backups.back_up_before_migration(self._data)
        database = self._opened.enter_context(closing(Database(folder.connect(self._data))))
        clock = self._opened.enter_context(closing(LoopClock()))
        casino = self._casino = Casino(self._config, self._areas, GAMES, database, clock, self)
        steps = casino.world.steps
        self._sessions = Sessions(casino, Ports(opening["ports"], opening["web_scheme"]))
        self._remote = RemoteSessions(self._channel, self._sessions)
        self._restarts = opening["restarts"]
        self._loop.set_exception_handler(self._note_stray_failure)
        if not steps.run_unattended(casino.open):
            raise Halted("The stored tables could not be opened; the log says where. Nothing was changed.")
        handed = opening["handed"]
        self._remote.take_over(opening["connections"], after_crash=handed is None)
        steps.run_unattended(casino.world.handover.take_over, pickle.loads(handed) if handed else {})
        steps.end_turn()
        self._collector.start()

    def _stop(self, _: None) -> bytes:
        with self._opened:
            if not hasattr(self, "_casino"):
                return b""
            world = self._casino.world
            world.steps.finish()
            self._remote.hand_back_unread()
            self._areas = world.areas
            return pickle.dumps(world.handover.hand_over())

    def _metrics(self, _: None) -> bytes:
        from casino.session.metrics import render_metrics  # so that only a server that is asked imports it

        return render_metrics(self._sessions, self._restarts)

    # What the casino asks.

    def restart(self, asker: str) -> None:
        self._channel.send(0, "restart", asker)

    def offer_file(self, path: str, content: bytes) -> None:
        self._channel.send(0, "file", (path, content))

    def shut_down(self) -> None:
        self._channel.send(0, "shut down")

    def halt(self, error: Exception) -> None:
        stopped = "nobody was told of anything that is not stored"
        self._fail(
            StoreFailed(
                f"The database could not be written: {error}. The server has stopped, and {stopped}. "
                "Check the disk, and start it again."
            )
            if is_store_failure(error)
            else Halted(
                f"A failed step could not be undone; the log says where. The game ended, and {stopped}."
            )
        )

    def _fail(self, error: Exception) -> None:
        if not self._ended.done():
            self._ended.set_exception(error)

    def _note_stray_failure(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """The loop's own report names a callback's arguments, which could be a card or a password."""
        failure = context.get("exception") or RuntimeError()
        self._casino.world.steps.note_failure(failure, "Work outside any step")
