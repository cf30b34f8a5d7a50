"""The casino's own time, which a wrong date on the machine can neither hurry on nor turn back.

Every stored time is read from it, so history, bans, tickets and waits all survive a start in the wrong year.
It differs from the machine's time only by whole days, so the time of day is always the machine's.
"""

import logging
from collections.abc import Callable
from math import inf

from attrs import frozen

from casino.runtime.clock import Clock
from casino.store.database import Database
from casino.store.ledger import last_posted
from casino.store.records import Records

log = logging.getLogger(__name__)

_DAY = 86400
_LONGEST_CLOSURE = 14 * _DAY  # a longer one cannot be told from a wrong clock, and counts as none
_SECONDS_BETWEEN_MARKS = 3600


@frozen
class _Mark:
    """When the casino was last open, by its own time, and how far that was ahead of the machine's."""

    at: float
    lead: float


class SteadyClock:
    def __init__(self, machine: Clock, database: Database) -> None:
        self.call_soon = machine.call_soon
        self.call_later = machine.call_later
        self.in_thread = machine.in_thread
        self._machine_now = machine.now
        self._marks = _marks(database)
        self._next_mark = -inf
        last = _last_mark(database, machine.now())
        self._lead = _lead(last, machine.now())
        if self._lead and self._lead != last.lead:
            log.warning(
                "This machine's date has moved by %+.0f days since the casino was last open. In case it is "
                "wrong, history, bans and waits carry on from where they were.",
                (last.lead - self._lead) / _DAY,
            )

    def now(self) -> float:
        return self._machine_now() + self._lead

    def mark(self) -> None:
        """Stores the time now and then, for the next start to go by."""
        if (now := self.now()) >= self._next_mark:
            self._next_mark = now + _SECONDS_BETWEEN_MARKS
            self._marks.put("", _Mark(now, self._lead))


def steady_time(database: Database, machine_now: Callable[[], float]) -> Callable[[], float]:
    """For a program other than the server."""
    lead = _lead(_last_mark(database, machine_now()), machine_now())
    return lambda: machine_now() + lead


def _marks(database: Database) -> Records[_Mark]:
    return Records(database, "clock", _Mark)


def _last_mark(database: Database, machine_now: float) -> _Mark:
    return _marks(database).get("") or _Mark(min(last_posted(database) or inf, machine_now), 0)


def _lead(last: _Mark, machine_now: float) -> float:
    for lead in (0, last.lead):
        if -_DAY < machine_now + lead - last.at <= _LONGEST_CLOSURE:
            return lead
    return round((last.at - machine_now) / _DAY) * _DAY
