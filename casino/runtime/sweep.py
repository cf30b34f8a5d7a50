"""Deleting what is past keeping, every so often."""

from collections.abc import Callable, Iterator
from math import inf

from casino.runtime.steps import Steps

_SECONDS_BETWEEN = 600


class Sweep:
    def __init__(self, steps: Steps, now: Callable[[], float]) -> None:
        self._steps = steps
        self._now = now
        self._jobs: list[Callable[[], Iterator[None]]] = []
        self._next = -inf

    def add(self, job: Callable[[], Iterator[None]]) -> None:
        """It runs in slices, at each sweep."""
        self._jobs.append(job)

    def run_if_due(self) -> None:
        """Play and start-up call this, rather than a timer, so that an empty casino sleeps."""
        if (now := self._now()) >= self._next:
            self._next = now + _SECONDS_BETWEEN
            for job in self._jobs:
                self._steps.in_slices(job())
