"""A shutdown that has been announced, and its countdown."""

from collections.abc import Callable

from attrs import define

from casino.runtime.alarms import Alarms
from casino.text.styled import Text, styled
from casino.text.words import duration
from casino.world.bans import because

_REMINDERS = (3600, 1800, 600, 300, 60, 10)  # seconds before the end


@define(eq=False)
class Countdown:
    _alarms: Alarms
    _tell_everyone: Callable[[Text], None]
    _stop: Callable[[], None]
    _reason: str = ""

    @property
    def is_set(self) -> bool:
        return "end" in self._alarms

    def set(self, seconds: float, reason: str) -> None:
        self._start(seconds, reason)
        self._warn()

    def hand_over(self) -> tuple[float, str] | None:
        return (self._alarms.seconds_left("end"), self._reason) if self.is_set else None

    def take_over(self, handed: tuple[float, str] | None) -> None:
        if handed:
            self._start(*handed)

    def _start(self, seconds: float, reason: str) -> None:
        self._reason = reason
        self._alarms.clear_all()
        self._alarms.set("end", seconds, self._stop)
        for left in _REMINDERS:
            if left < seconds:
                self._alarms.set(left, seconds - left, self._warn)

    def call_off(self) -> None:
        self._alarms.clear_all()
        self._tell_everyone(Text(styled("good", "The casino stays open after all.")))

    def warning(self) -> Text:
        left = round(self._alarms.seconds_left("end"))
        when = f"in {duration(left)}" if left else "now"
        return Text(styled("bad", f"The casino closes {when}."), because(self._reason))

    def _warn(self) -> None:
        self._tell_everyone(self.warning())
