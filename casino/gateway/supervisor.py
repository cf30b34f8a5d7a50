"""Keeps one game serving: replaces it when asked, and when it dies."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias

from casino.gateway.game_process import CannotStore, GameFailed, GameProcess
from casino.gateway.relay import Relay
from casino.gateway.settings import Settings
from casino.gateway.site import Site
from casino.gateway.sockets import CannotListen
from casino.link.channel import VERSION
from casino.text.styled import Text, styled

log = logging.getLogger(__name__)

_CHECK_SECONDS, _STOP_SECONDS, _ANSWER_SECONDS = 120, 10, 3
# The waits before further starts, while they keep failing.
_BACKOFF_SECONDS = (0, 0, 0, 0.5, 1, 2, 4, 8, 15, 30)
# A game that does open lets people play, so its successor waits less: the longer it served, the less.
_MOST_FAILURES_AFTER_SERVING, _FAILURES_FORGIVEN_A_SECOND = 5, 2
_SECONDS_WORTH_A_NOTICE = 4

_OUT_OF_STEP = "This release cannot work with the running gateway. Stop casino serve, and start it again."
_NOTICE = Text(styled("bad", "The game has stopped, and will be started again. Your seat is kept."))


# Is told whether a new game is serving, and given a report.
_Asker: TypeAlias = Callable[[bool, str], object]


class Supervisor:
    site: Site
    _game: GameProcess
    _settings_at_start: Settings

    def __init__(self, command: Sequence[str], on_shutdown: Callable[[], None]) -> None:
        self._command = command
        self._on_shutdown = on_shutdown
        self._relay = Relay()
        self._wake = asyncio.Event()
        self._askers: list[_Asker] = []
        self._wants_reload = False
        self._games_opened = self._failures = 0
        self._opened_at = 0.0

    async def prepare(self) -> None:
        """Starts the first game as far as its checks, which give the settings for `site`."""
        self._game, self._settings_at_start = await self._start_checked()
        self.site = Site(self._settings_at_start, self._relay)

    async def open(self) -> None:
        await self._open(self._game, b"")

    async def run(self) -> None:
        """Until it is cancelled, or raises CannotStore."""
        while True:
            await self._wake.wait()
            self._wake.clear()
            if not self._askers and self._game.ended.done():
                await self._back_off()
            if self._askers or self._game.ended.done():
                askers, self._askers = self._askers, []
                outcome = await self._restart()
                for tell in askers:
                    tell(*outcome)
            if self._wants_reload and self._relay.serving.is_set():
                self._wants_reload = False
                self._send("reload")

    async def close(self) -> None:
        await self._stop(self._game)
        await self._game.kill()

    def request_restart(self, tell: _Asker = lambda restarted, report: None) -> None:
        """All who ask before a restart begins share it."""
        self._askers.append(tell)
        self._wake.set()

    def request_reload(self) -> None:
        """It follows any restart that is under way, which may have read the areas already."""
        self._wants_reload = True
        self._wake.set()

    async def ask(self, topic: str, argument: object = None) -> Any:
        """None unless a game answers soon, which one does across a restart."""
        with suppress(TimeoutError, GameFailed):
            async with asyncio.timeout(_ANSWER_SECONDS):
                await self._relay.serving.wait()
                if not self._game.is_swamped:  # strangers can cause these, but not the request to stop
                    return await self._game.ask(topic, argument, seconds=None)
        return None

    def _send(self, kind: str, payload: object = None) -> None:
        if self._relay.channel:
            self._relay.channel.send(0, kind, payload)

    def _game_requests(self, kind: str, payload: Any) -> None:
        if kind == "restart":
            self.request_restart(partial(self._report_to_staff, payload))
        elif kind == "file":
            self.site.downloads.add(*payload)
        elif kind == "shut down":
            self._on_shutdown()

    def _report_to_staff(self, name: str, restarted: bool, report: str) -> None:
        self._send("restarted", (name, restarted, report))

    # Replacing the game.

    async def _restart(self) -> tuple[bool, str]:
        try:
            await self._replace()
        except GameFailed as failure:
            if not self._game.ended.done():
                report = f"Nothing was restarted, and the old game goes on.\n{failure}"
            elif isinstance(failure, CannotStore):
                raise
            else:
                report = f"No game is running, and another start will be tried.\n{failure}"
                self._wake.set()
            log.warning("%s", report)
            return False, report
        settings = self.site.settings
        report = f"The game has restarted, as version {settings.version}."
        if changes := settings.changes_needing_a_new_gateway(self._settings_at_start):
            report += f"\nOnly stopping casino serve and starting it again will apply: {', '.join(changes)}."
        log.log(logging.WARNING if changes else logging.INFO, "%s", report)
        return True, report

    async def _replace(self) -> None:
        """The old game is ended only once the new one is serving, so that it can go on if that fails."""
        old, (new, settings) = self._game, await self._start_checked()
        try:
            handed = await self._stop(old)
            await self._open(new, handed, None if settings.migrates else _CHECK_SECONDS)
        except BaseException as failure:
            await new.kill()
            if isinstance(failure, GameFailed) and not old.ended.done():
                await self._open(old, handed)
            raise
        self.site.adopt(settings)
        await old.kill()

    async def _start_checked(self) -> tuple[GameProcess, Settings]:
        """A game that has read its code, config and areas, and has yet to touch the data."""
        game = GameProcess(self._relay, self._game_requests)
        await game.start(self._command)
        game.ended.add_done_callback(lambda _: self._wake.set())
        try:
            version, greeting = await game.ask("greet", VERSION, seconds=_CHECK_SECONDS)
            if version != VERSION:
                raise GameFailed(_OUT_OF_STEP)
            return game, Settings.from_greeting(greeting)
        except BaseException as failure:
            await game.kill()
            raise GameFailed(str(failure)) if isinstance(failure, CannotListen) else failure from None

    async def _open(self, game: GameProcess, handed: bytes | None, seconds: float | None = None) -> None:
        opening = {
            "connections": self._relay.attach(game.channel),
            "handed": handed,
            "restarts": self._games_opened,
            "ports": self.site.ports,
            "web_scheme": self._settings_at_start.web_scheme,
        }
        await game.ask("open", opening, seconds=seconds)
        self._game, self._opened_at = game, time.monotonic()
        self._games_opened += 1
        self._relay.set_serving()

    async def _stop(self, game: GameProcess) -> bytes | None:
        """What the game hands over, with which it too can be opened again; or None if it is dead."""
        self._relay.detach()
        try:
            return bytes(await game.ask("stop", seconds=_STOP_SECONDS))
        except GameFailed:
            await game.kill()
            return None

    async def _back_off(self) -> None:
        failure = self._game.ended.result()
        if isinstance(failure, CannotStore):
            raise failure
        if self._opened_at:
            log.error("The game has died.\n%s", failure)
            forgiven = int((time.monotonic() - self._opened_at) * _FAILURES_FORGIVEN_A_SECOND)
            self._failures = max(0, min(self._failures, _MOST_FAILURES_AFTER_SERVING) - forgiven)
            self._opened_at = 0
        seconds = _BACKOFF_SECONDS[min(self._failures, len(_BACKOFF_SECONDS) - 1)]
        self._failures += 1
        if seconds == _SECONDS_WORTH_A_NOTICE:
            self.site.tell_everyone(_NOTICE)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wake.wait(), seconds)  # someone may ask for a start meanwhile
