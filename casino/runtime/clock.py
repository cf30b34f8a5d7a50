"""Time and threads, behind a seam so that tests and the simulator can own them."""

import asyncio
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

# Timers wait for the next tick, so that those of many tables share a turn and its commit.
_TICK_SECONDS = 0.02


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    def call_soon(self, action: Callable[[], object]) -> object: ...

    def call_later(self, seconds: float, action: Callable[..., object], *arguments: Any) -> Timer: ...

    def in_thread(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """For work that touches nothing of the world's. Unless it releases the GIL, it must be rare."""


def _give_way() -> None:
    """When the cores are all busy, a login waits rather than a game."""
    if sys.platform == "linux":  # elsewhere, niceness belongs to the whole process
        os.nice(10)


class LoopClock:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        # One thread: a wave of logins takes one core and one hash's memory, and leaves play alone.
        self._worker = ThreadPoolExecutor(1, "passwords", _give_way)
        # Timers must not jump when the machine's clock is set.
        self._epoch = time.time() - time.monotonic()

    def now(self) -> float:
        return self._epoch + time.monotonic()

    def call_soon(self, action: Callable[[], object]) -> object:
        return self._loop.call_soon(action)

    def call_later(self, seconds: float, action: Callable[..., object], *arguments: Any) -> Timer:
        if seconds >= _TICK_SECONDS:
            seconds += -(time.monotonic() + seconds) % _TICK_SECONDS
        return self._loop.call_later(seconds, action, *arguments)

    def in_thread(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        future = self._loop.run_in_executor(self._worker, work)
        future.add_done_callback(lambda done: done.cancelled() or then(done.result()))

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
