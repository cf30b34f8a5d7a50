"""What the staff have done. An entry is stored in the same transaction as the act."""

import logging
import time
from collections.abc import Callable, Iterator

from casino.store.database import Database

log = logging.getLogger(__name__)

CONSOLE = "(console)"  # whoever runs the server; no character can have this name


class StaffLog:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    def add(self, staff: str, act: str) -> None:
        self._database.write("INSERT INTO staff_log VALUES (?, ?, ?)", self._now(), staff, act)
        log.info("Staff act by %s: %s", staff, act)

    def latest(self, count: int) -> list[str]:
        """As lines, oldest first."""
        rows = self._database.rows("SELECT at, staff, act FROM staff_log ORDER BY rowid DESC LIMIT ?", count)
        return [_line(*row) for row in reversed(rows)]

    def whole(self) -> Iterator[str]:
        rows = self._database.stream("SELECT at, staff, act FROM staff_log ORDER BY rowid")
        return (_line(*row) for row in rows)


def _line(at: float, staff: str, act: str) -> str:
    return f"{time.strftime('%Y-%m-%d %H:%M:%SZ', time.gmtime(at))} {staff}: {act}"
