"""Shares the event loop, so that whoever asks little never waits behind much."""

import heapq
import itertools
from collections.abc import Callable

from casino.runtime.budgets import COMMAND_SECONDS
from casino.runtime.clock import Clock
from casino.runtime.steps import Steps

# Speech is laid out for each kind of listener after its command has ended, so long lines pay in advance.
FREE_LETTERS, _SECONDS_A_LETTER = 40, 8e-6
_HALF_LIFE = 10.0  # seconds, of what a session is remembered to have used
# Each second used puts a session this many seconds back in the queue, and so none waits for ever.
_SETBACK = 20


class Load:
    """The seconds of the loop that one session has used lately."""

    __slots__ = ("seconds", "when")

    def __init__(self) -> None:
        self.seconds = self.when = 0.0

    def at(self, now: float) -> float:
        return float(self.seconds * 0.5 ** ((now - self.when) / _HALF_LIFE))


class Scheduler:
    """Commands get a few milliseconds of each turn of the loop. The rest wait, lightest session first."""

    def __init__(self, steps: Steps, clock: Clock) -> None:
        self._steps = steps
        self._clock = clock
        self._turn = 0
        self._spent = 0.0
        self._waiting: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._will_serve = False

    def has_room(self, *, fresh: bool = False) -> bool:
        """As much again is kept for lines that have just come from players with nothing else waiting."""
        if self._turn != self._steps.turn:
            self._turn, self._spent = self._steps.turn, 0.0
        return self._spent < (2 * COMMAND_SECONDS if fresh else COMMAND_SECONDS)

    def charge(self, load: Load, started: float) -> None:
        now = self._clock.now()
        self._spent += now - started
        load.seconds, load.when = load.at(now) + now - started, now

    def charge_for_length(self, load: Load, letters: int) -> None:
        self.charge(load, self._clock.now() - (letters - FREE_LETTERS) * _SECONDS_A_LETTER)

    def wait(self, load: Load, backlog: int, resume: Callable[[], None]) -> None:
        """Someone who waits for each answer goes before someone with a backlog of lines."""
        now = self._clock.now()
        setback = _SETBACK * (load.at(now) + COMMAND_SECONDS) * max(backlog, 1)
        heapq.heappush(self._waiting, (now + setback, next(self._order), resume))
        self._plan()

    def _plan(self) -> None:
        if self._waiting and not self._will_serve:
            self._will_serve = True
            self._clock.call_soon(self._serve)

    def _serve(self) -> None:
        try:
            while self._waiting and self.has_room():
                heapq.heappop(self._waiting)[2]()
        finally:
            self._will_serve = False
            self._plan()
