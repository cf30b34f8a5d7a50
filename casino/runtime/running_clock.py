"""Time that passes only while the server runs, so that a stall costs no player their turn."""

from collections.abc import Callable
from typing import Any

from casino.runtime.clock import Clock, Timer

_PULSE_SECONDS = 0.5
_STALL_SECONDS = 2 * _PULSE_SECONDS


class RunningClock:
    """It keeps a pulse while any of its timers may be pending, and takes a long gap for a stall.

    That catches every cause alike: a locked database, a slow disk, a process or machine that was paused.
    After a stall its timers ring early by its own time, so their owner must look and set them again.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._seen = clock.now()
        self._lost = 0.0
        self._has_pulse = False
        self._needed_until = 0.0

    def now(self) -> float:
        now = self._clock.now()
        if self._has_pulse and now - self._seen > _STALL_SECONDS:
            self._lost += now - self._seen
        self._seen = now
        return now - self._lost

    def call_later(self, seconds: float, action: Callable[..., object], *arguments: Any) -> Timer:
        self._needed_until = max(self._needed_until, self.now() + seconds)
        if not self._has_pulse:
            self._pulse()
        return self._clock.call_later(seconds, action, *arguments)

    def _pulse(self) -> None:
        self._has_pulse = self.now() < self._needed_until
        if self._has_pulse:
            self._clock.call_later(_PULSE_SECONDS, self._pulse)
