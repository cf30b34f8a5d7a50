"""Long work, done a little at a time between other steps."""

from collections import deque
from collections.abc import Callable, Iterator

from casino.runtime.budgets import SLICE_SECONDS
from casino.runtime.clock import Clock


class Slices:
    def __init__(self, clock: Clock, run_step: Callable[[Callable[[], None]], bool]) -> None:
        self._clock = clock
        self._run_step = run_step
        self._jobs: deque[Iterator[None]] = deque()  # which take turns
        self._has_more = False  # whether the first job goes on after its latest slice

    def add(self, job: Iterator[None]) -> None:
        """Each stretch up to a `yield` is a step of its own. If one fails, the job ends."""
        if not self._jobs:
            self._clock.call_soon(self._work)
        self._jobs.append(job)

    def _work(self) -> None:
        stop = self._clock.now() + SLICE_SECONDS
        while self._jobs:
            if self._clock.now() > stop:
                self._clock.call_soon(self._work)
                return
            self._has_more = False
            if self._run_step(self._take_slice) and self._has_more:
                self._jobs.append(self._jobs[0])
            self._jobs.popleft()

    def _take_slice(self) -> None:
        self._has_more = next(self._jobs[0], True) is None
