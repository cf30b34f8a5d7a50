"""Notices at start-up that the machine's date has leapt, so that one wrong clock destroys nothing.

The casino's time is always the machine's. A long closure cannot be told from a wrong date, so both are a
leap: time that is not believed to have passed.
"""

from collections.abc import Callable
from math import inf

from attrs import evolve, frozen

from casino.store.database import Database
from casino.store.ledger import last_posted
from casino.store.records import Records

DAY = 86400
_LONGEST_CLOSURE = 14 * DAY
_SECONDS_BETWEEN_MARKS = 3600


@frozen
class _Mark:
    at: float  # when the casino was last open
    leapt_at: float = 0  # the date that the latest leap landed on
    skipped: float = 0  # the seconds by which leaps may have made a record look older than it is


class DateCheck:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._now = now
        self._marks = Records(database, "clock", _Mark)
        self._next_mark = -inf
        last = self._marks.get("") or _Mark(min(last_posted(database) or inf, now()))
        gap = now() - last.at
        # In seconds, and negative if the date went back. Whole days, since the mark is only roughly kept.
        self.leap = 0 if -DAY < gap <= _LONGEST_CLOSURE else round(gap / DAY) * DAY
        self._mark = _Mark(now(), now(), max(0, last.skipped + self.leap)) if self.leap else last

    def mark(self) -> None:
        """Stores the time now and then, for the next start to go by."""
        if (now := self._now()) >= self._next_mark:
            self._next_mark = now + _SECONDS_BETWEEN_MARKS
            self._marks.put("", evolve(self._mark, at=now))

    def recent(self, seconds: float) -> tuple[float, float]:
        """The first and last date that a record may bear, if it is no older than this.

        Once the date has held for that long, whatever was made before a leap is old, even if dated ahead.
        """
        now = self._now()
        if now - self._mark.leapt_at < seconds:
            return now - self._mark.skipped - seconds, inf
        return now - seconds, now + DAY
