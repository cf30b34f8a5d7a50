"""Named deadlines that share one timer, since most are moved or cleared long before they fall due."""

from collections.abc import Callable, Hashable
from math import inf

from casino.runtime.clock import Clock, Timer
from casino.runtime.running_clock import RunningClock
from casino.runtime.steps import Steps

_HAIR_SECONDS = 0.05


class Alarms:
    __slots__ = ("_clock", "_due", "_steps", "_timer", "_wakes_at")

    def __init__(self, steps: Steps, clock: Clock | RunningClock) -> None:
        self._steps = steps
        self._clock = clock
        self._due: dict[Hashable, tuple[float, Callable[[], None]]] = {}
        self._timer: Timer | None = None
        self._wakes_at = inf

    def __contains__(self, name: Hashable) -> bool:
        return name in self._due

    def set(self, name: Hashable, seconds: float, action: Callable[[], None]) -> None:
        """Replaces any alarm of that name. The action runs as a step."""
        when = self._clock.now() + seconds
        self._due[name] = (when, action)
        if when < self._wakes_at:
            self._wake_at(when)

    def seconds_left(self, name: Hashable) -> float:
        return max(0, self._due[name][0] - self._clock.now()) if name in self._due else 0

    def hand_over(self) -> dict[Hashable, float]:
        return {name: self.seconds_left(name) for name in self._due}

    def take_over(self, handed: dict[Hashable, float]) -> None:
        """Gives each alarm that has been set again the time that it had left."""
        for name, (_, action) in list(self._due.items()):
            if name in handed:
                self.set(name, handed[name], action)

    def clear(self, name: Hashable) -> None:
        self._due.pop(name, None)

    def clear_all(self) -> None:
        self._due.clear()

    def _wake_at(self, when: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._wakes_at = when
        self._timer = self._clock.call_later(max(0, when - self._clock.now()), self._ring)

    def _ring(self) -> None:
        # The loop's timers are coarser than its clock, and may wake a hair early.
        now = self._clock.now()
        if now < self._wakes_at < now + _HAIR_SECONDS:
            now = self._wakes_at
        self._timer, self._wakes_at = None, inf
        if self._due:
            name = min(self._due, key=lambda name: self._due[name][0])
            if self._due[name][0] <= now:
                self._steps.run_unattended(self._due.pop(name)[1])
        if self._due and (when := min(when for when, _ in self._due.values())) < self._wakes_at:
            self._wake_at(when)
