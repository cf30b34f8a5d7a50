"""Times on a wall clock, such as "20:00" and "Fri 20:00", and the instants at which they fall."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from attrs import frozen

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_WRITTEN = re.compile(r"(?:([a-z]+) +)?([01]\d|2[0-3]):([0-5]\d)", re.ASCII)


def weekday_of(word: str) -> int | None:
    """From its first three letters or more, in lower case. Monday is 0."""
    days = (number for number, day in enumerate(DAYS) if len(word) >= 3 and day.lower().startswith(word))
    return next(days, None)


def instant(day: date, clock: time, zone: str) -> float:
    """A time that the clocks skip falls as much later as they skip. One that they repeat is the first."""
    return datetime.combine(day, clock, ZoneInfo(zone)).timestamp()


def date_at(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment // 1, ZoneInfo(zone)).date()


@frozen
class Slot:
    clock: time
    weekday: int | None = None  # None for every day

    def __str__(self) -> str:
        return ("" if self.weekday is None else f"{DAYS[self.weekday]} ") + f"{self.clock:%H:%M}"

    def next_day(self, now: float, zone: str) -> date:
        """The first date on which it is still to come."""
        # From yesterday, whose last hour may have been skipped into today.
        days = (date_at(now, zone) + timedelta(days=ahead) for ahead in range(-1, 8))
        fitting = (day for day in days if self.weekday in (None, day.weekday()))
        return next(day for day in fitting if instant(day, self.clock, zone) > now)

    def next_after(self, now: float, zone: str) -> float:
        return instant(self.next_day(now, zone), self.clock, zone)


def read_slot(written: str) -> Slot | None:
    match = _WRITTEN.fullmatch(written.strip().lower())
    if not match or (match[1] and weekday_of(match[1]) is None):
        return None
    return Slot(time(int(match[2]), int(match[3])), weekday_of(match[1] or ""))
