"""The process that `casino serve` runs: it holds the data folder and the ports, and keeps a game going."""

import asyncio
import logging
import resource
import signal
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path
from typing import Any

import uvloop

from casino import signals
from casino.gateway.control import taking_requests
from casino.gateway.game_process import CannotStore
from casino.gateway.supervisor import Supervisor
from casino.runtime.collector import Collector
from casino.store import folder
from casino.text.output import goodbye
from casino.text.styled import Text, styled

log = logging.getLogger(__name__)

_BLOCKS_A_CONNECTION = 40  # of memory; about what a telnet connection takes
_SPARE_BLOCKS = 20_000  # few, since a dead TLS or HTTP connection holds large buffers in a few blocks

_FAREWELL = Text(
    styled("bad", "The casino is closing. Your gold, your seat and any hand in play are kept for you.")
)
_APOLOGY = Text(styled("bad", "The casino must close at once. All that you have been told is stored."))

# Is given the casino's name, the web port's scheme, and each port by name.
_OnOpen = Callable[[str, str, dict[str, int]], None]


def serve(host: str, port: int, data: Path, game_command: Sequence[str], on_open: _OnOpen) -> None:
    """Returns when it is asked to stop."""
    _allow_many_files()
    with suppress(asyncio.CancelledError):
        uvloop.run(_serve(host, port, data, game_command, on_open))
    log.info("The casino has closed.")


async def _serve(host: str, port: int, data: Path, game_command: Sequence[str], on_open: _OnOpen) -> None:
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task

    def stop() -> None:
        if not task.cancelling():  # a second signal must not cut the closing short
            task.cancel()

    supervisor = Supervisor(game_command, stop)
    loop.set_exception_handler(_log_stray_failure)
    _on_signal(signal.SIGINT, stop)
    _on_signal(signal.SIGTERM, stop)
    _on_signal(signal.SIGHUP, supervisor.request_restart)
    preparing = asyncio.create_task(supervisor.prepare())
    await asyncio.sleep(0)
    # The protocols' libraries are slow to import, and the game is starting meanwhile.
    from casino.gateway.listeners import listen

    await preparing
    site, farewell = supervisor.site, _FAREWELL
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(closing(folder.claim(data)))
            listeners = await listen(host, port, site, supervisor.ask, data / folder.SSH_HOST_KEY)
            stack.push_async_callback(listeners.close)
            await stack.enter_async_context(taking_requests(data, supervisor.request_restart))
            await supervisor.open()
            _on_signal(signal.SIGUSR1, supervisor.request_reload)
            Collector(lambda: len(site.connections), _BLOCKS_A_CONNECTION, _SPARE_BLOCKS).start()
            ports = ", ".join(f"{name} {number}" for name, number in listeners.ports.items())
            log.info("Version %s is open on %s. Ports: %s.", site.settings.version, host, ports)
            on_open(site.settings.config.name, site.settings.web_scheme, listeners.ports)
            await supervisor.run()
        except CannotStore:
            farewell = _APOLOGY
            raise
        finally:
            await supervisor.close()
            site.tell_everyone(farewell, goodbye(farewell))


def _on_signal(number: int, action: Callable[[], object]) -> None:
    """Not the loop's own handler, which would restore the signal's deadly default when the loop closes."""
    loop = asyncio.get_running_loop()
    signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(action))
    signals.let_through(number)


def _allow_many_files() -> None:
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    # Some systems call the hard limit infinite, yet refuse a soft one above 10,240.
    wanted = 10240 if most == resource.RLIM_INFINITY else most
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _log_stray_failure(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The loop's own report names a callback's arguments, which could be a card or a password."""
    log.error("A fault in the gateway.", exc_info=context.get("exception"))
