"""A casino in which a write, a commit or the end of a step can be made to go wrong."""

import itertools
import sqlite3
import traceback
from collections import Counter

from casino.store import folder
from casino.store.database import Database
from tests.support.house import PASSWORD, House


class Crash(BaseException):
    """Nothing catches it, as nothing catches kill -9."""


class Bug(Exception):
    """Its message holds what must never reach the log."""

    def __init__(self):
        super().__init__(f"Kd Qs {PASSWORD}")


def _full_disk():
    return sqlite3.OperationalError("database or disk is full")


# What is raised, and where.
MISHAPS = {
    "crash in a step": (Crash, "write"),
    "crash before a commit": (Crash, "commit"),
    "crash after a commit": (Crash, "committed"),
    "failed write": (_full_disk, "write"),
    "failed commit": (_full_disk, "commit"),
    "bug in a step": (Bug, "write"),
    "bug at a step's end": (Bug, "end"),
}


class Fuse:
    """A mishap after so many passes falls mostly on busy paths, so `tempt` also seeks out the rare ones."""

    def __init__(self):
        self.mishap = self.blown = None
        self.tempt = lambda: None  # may return a mishap, for a path that has seldom been taken
        self._taken = Counter()
        self.in_step = False
        self._passes = 0

    def set(self, mishap, passes):
        self.mishap, self._passes = mishap, passes

    def passing(self, place):
        if place == "write" and not self.blown and self._is_seldom_taken() and (mishap := self.tempt()):
            self.set(mishap, 0)
        if self.mishap and MISHAPS[self.mishap][1] == place:
            self._passes -= 1
            if self._passes < 0:
                self.blown, self.mishap = self.mishap, None
                raise MISHAPS[self.blown][0]()

    def _is_seldom_taken(self):
        frames = itertools.takewhile(lambda at: at[0].f_code.co_name != "_step", traceback.walk_stack(None))
        path = tuple((frame.f_code.co_name, line) for frame, line in frames)
        self._taken[path] += 1
        return self._taken[path] <= 2


class _FusedDatabase(Database):
    def __init__(self, connection, fuse):
        super().__init__(connection)
        self._fuse = fuse

    def write(self, sql, *values):
        if self._fuse.in_step:
            self._fuse.passing("write")
        return super().write(sql, *values)

    def write_many(self, sql, rows):
        if self._fuse.in_step:
            self._fuse.passing("write")
        super().write_many(sql, rows)

    def commit(self):
        if self.connection.in_transaction:
            self._fuse.passing("commit")
            super().commit()
            self._fuse.passing("committed")


class FusedHouse(House):
    def __init__(self, *arguments, **keywords):
        self.fuse = Fuse()
        super().__init__(*arguments, **keywords)

    def shut_down(self):
        """The staff's random lines include SHUTDOWN. The evening goes on, and has its own stops."""

    def _open_database(self):
        return _FusedDatabase(folder.connect(self.data), self.fuse)

    def _start(self):
        self.fuse.mishap, self.expects_failures = None, False
        super()._start()
        self.expects_failures = True
        take = self.world.steps._take
        self.world.steps._take = lambda action, arguments, *rest: take(
            self._step, (action, *arguments), *rest
        )

    def _step(self, action, *arguments):
        assert not self.fuse.in_step, "steps do not nest"
        self.fuse.in_step = True
        try:
            outcome = action(*arguments)
            if self.database.step_has_written:
                self.fuse.passing("end")
            return outcome
        finally:
            self.fuse.in_step = False
