"""Shares the event loop among commands and long work, so that whoever asks little never waits behind much."""

import heapq
import itertools
import math
from collections.abc import Callable, Iterator
from functools import partial

from attrs import define

from casino.runtime.budgets import MOST_WORK_SECONDS, WORK_SECONDS
from casino.runtime.clock import Clock

_HALF_LIFE = 10.0  # seconds, of what a session or a job is remembered to have used
# Each second used puts it this many seconds back in the queue, and so none waits for ever.
_SETBACK = 20


@define
class Load:
    """The seconds of the loop that one session or job has used lately."""

    seconds: float = 0
    when: float = 0  # the time at which that was so

    def at(self, now: float) -> float:
        """The seconds, as they have faded by now."""
        return self.seconds * math.exp2((self.when - now) / _HALF_LIFE)


class Scheduler:
    """Work gets a few milliseconds of each turn. The rest waits, and the lightest goes first."""

    def __init__(self, clock: Clock, run_step: Callable[[Callable[[], None]], bool]) -> None:
        self._clock = clock
        self._run_step = run_step
        self._spent, self._allowed = 0.0, WORK_SECONDS
        self._waiting: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._will_serve = False

    def has_room(self, fresh: bool = False) -> bool:
        """As much again is kept for `fresh` lines: those just come from players with nothing else waiting."""
        return self._spent < (2 * self._allowed if fresh else self._allowed)

    def charge(self, load: Load, started: float) -> None:
        now = self._clock.now()
        self._spent += now - started
        load.seconds, load.when = load.at(now) + now - started, now

    def wait(self, load: Load, backlog: int, resume: Callable[[], None]) -> None:
        """Someone who waits for each answer goes before someone with a backlog of lines."""
        now = self._clock.now()
        setback = _SETBACK * (load.at(now) + WORK_SECONDS) * max(backlog, 1)
        heapq.heappush(self._waiting, (now + setback, next(self._order), resume))
        self._plan()

    def in_slices(self, job: Iterator[None]) -> None:
        """Each stretch up to a `yield` is a step of its own. If one fails, the job ends."""
        load = Load()
        self.wait(load, 1, partial(self._take_slice, job, load))

    def _take_slice(self, job: Iterator[None], load: Load) -> None:
        started, more = self._clock.now(), list[None]()
        is_taken = self._run_step(lambda: more.extend(itertools.islice(job, 1)))
        self.charge(load, started)
        if is_taken and more:
            self.wait(load, 1, partial(self._take_slice, job, load))

    def new_turn(self, commit_seconds: float) -> None:
        """On a slow disk the turns grow longer, or the commits would leave little time for anything else."""
        self._spent, self._allowed = 0.0, min(max(WORK_SECONDS, commit_seconds), MOST_WORK_SECONDS)
        self._plan()

    def _plan(self) -> None:
        if self._waiting and self.has_room() and not self._will_serve:
            self._will_serve = True
            self._clock.call_soon(self._serve)

    def _serve(self) -> None:
        try:
            while self._waiting and self.has_room():
                heapq.heappop(self._waiting)[2]()
        finally:
            self._will_serve = False
            self._plan()
