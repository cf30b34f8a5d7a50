"""Time that passes only while the server runs, so that a stall costs no player their turn."""

from collections.abc import Callable
from typing import Any

from casino.runtime.clock import Clock, Timer

_PULSE_SECONDS = 0.5
_STALL_SECONDS = 2 * _PULSE_SECONDS


class RunningClock:
    """It keeps a pulse from when it is read until `is_needed` is false, and takes a long gap for a stall.

    That catches every cause alike: a locked database, a slow disk, a process or machine that was paused.
    After a stall its timers ring early by its own time, so their owner must look and set them again.
    """

    def __init__(self, clock: Clock, is_needed: Callable[[], bool]) -> None:
        self._clock = clock
        self._seen = clock.now()
        self._lost = 0.0
        self._has_pulse = False
        self._is_needed = is_needed

    def now(self) -> float:
        now = self._clock.now()
        if not self._has_pulse:
            self._has_pulse = True
            self._clock.call_later(_PULSE_SECONDS, self._pulse)
        elif now - self._seen > _STALL_SECONDS:
            self._lost += now - self._seen
        self._seen = now
        return now - self._lost

    def call_later(self, seconds: float, action: Callable[..., object], *arguments: Any) -> Timer:
        return self._clock.call_later(seconds, action, *arguments)

    def _pulse(self) -> None:
        self.now()
        self._has_pulse = self._is_needed()
        if self._has_pulse:
            self._clock.call_later(_PULSE_SECONDS, self._pulse)
