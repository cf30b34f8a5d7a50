"""Starts the casino, listens, and stops it cleanly."""

import asyncio
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

from casino import __version__, signals
from casino.app import Casino
from casino.area_files.areas import Areas
from casino.commands.staff.reloading import reload_for_console
from casino.config.schema import Config
from casino.games import GAMES
from casino.gateway.listeners import Listeners, listen
from casino.runtime.clock import LoopClock
from casino.runtime.collector import Collector
from casino.runtime.steps import Steps
from casino.session.sessions import Sessions
from casino.store import folder
from casino.store.database import Database, is_store_failure
from casino.text.styled import Text, styled

log = logging.getLogger(__name__)

_FAREWELL = Text(
    styled("bad", "The casino is closing. Your gold, your seat and any hand in play are kept for you.")
)
_APOLOGY = Text(styled("bad", "The casino must close at once. All that you have been told is stored."))


class Halted(Exception):
    """The server had to stop; says why."""


def serve(
    host: str, port: int, data: Path, config: Config, areas: Areas, on_open: Callable[[Listeners], None]
) -> None:
    with ExitStack() as stack:
        stack.enter_context(closing(folder.claim(data)))
        database = stack.enter_context(closing(Database(folder.connect(data))))
        runner = stack.enter_context(asyncio.Runner(loop_factory=_prepare_process()))
        runner.run(_run(host, port, database, config, areas, on_open))


def _prepare_process() -> Callable[[], asyncio.AbstractEventLoop] | None:
    # While RELOAD parses on a thread, the loop waits this long each time that it wants the GIL back.
    sys.setswitchinterval(0.0001)
    if sys.platform == "win32":
        return None
    import resource

    import uvloop

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    # Some systems call the hard limit infinite, yet refuse a soft one above 10,240.
    wanted = 10240 if most == resource.RLIM_INFINITY else most
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
    return uvloop.new_event_loop


async def _run(
    host: str,
    port: int,
    database: Database,
    config: Config,
    areas: Areas,
    on_open: Callable[[Listeners], None],
) -> None:
    loop, stop, failures = asyncio.get_running_loop(), asyncio.Event(), list[Exception]()

    def halt(error: Exception) -> None:
        failures.append(error)
        stop.set()

    for number in signals.stops():
        _on_signal(number, stop.set)
    with closing(LoopClock()) as clock:
        casino = Casino(config, areas, GAMES, database, clock, halt)
        world, sessions = casino.world, Sessions(casino)
        loop.set_exception_handler(partial(_note_stray_failure, world.steps))
        world.shutdown.on_due = stop.set
        if sys.platform != "win32":
            _on_signal(signal.SIGUSR1, lambda: None if stop.is_set() else reload_for_console(casino))
        if not world.steps.run_unattended(casino.open):
            raise Halted("The stored tables could not be opened; the log says where. Nothing was changed.")
        listeners = await listen(host, port, config, sessions)
        try:
            if config.network.metrics:
                await listeners.open_metrics(
                    _metrics(sessions), lambda: world.steps.is_healthy and not stop.is_set()
                )
            Collector(lambda: max(len(world.people.present), len(sessions.open))).start()
            ports = ", ".join(f"{name} {number}" for name, number in listeners.ports.items())
            log.info("Version %s is open on %s. Ports: %s.", __version__, host, ports)
            on_open(listeners)
            await stop.wait()
            world.steps.run(world.outbox.post, [session.client for session in sessions.open], _FAREWELL)
            world.steps.finish()
            if failures:
                for session in sessions.open:
                    session.client.deliver([_APOLOGY])  # past the outbox, which holds what was never stored
        finally:
            await listeners.close()
    if failures:
        raise Halted(_explain(failures[0]))
    log.info("The casino has closed.")


def _explain(failure: Exception) -> str:
    stopped = "The server has stopped, and nobody was told of anything that is not stored."
    if is_store_failure(failure):
        return f"The database could not be written: {failure}. {stopped} Check the disk, and start it again."
    return f"A failed step could not be undone; the log says where. {stopped} Start it again."


def _on_signal(number: int, action: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(action))
    signals.let_through(number)


def _note_stray_failure(steps: Steps, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The loop's own report names a callback's arguments, which could be a card or a password."""
    steps.note_failure(context.get("exception") or RuntimeError(), "Work outside any step")


def _metrics(sessions: Sessions) -> Callable[[], bytes]:
    from casino.session.metrics import Metrics  # a server without metrics need not import prometheus_client

    return Metrics(sessions).render
