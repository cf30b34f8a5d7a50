"""Writes gather in one transaction until `commit`. Those of the step in progress can still be undone."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any


def is_store_failure(error: Exception) -> bool:
    """A full or failing disk, or a damaged file; not a bug in a step: faulty SQL, or a broken constraint."""
    faulty_sql = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR
    return type(error) in (sqlite3.OperationalError, sqlite3.DatabaseError) and not faulty_sql


class Database:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self.step_has_written = False
        self._caches: list[dict[Any, Any]] = []
        self._cursor = connection.cursor()

    def new_cache(self) -> dict[Any, Any]:
        """A place for copies of what is stored. It is emptied whenever a step is undone."""
        self._caches.append({})
        return self._caches[-1]

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self._cursor.execute(sql, values).fetchall()

    def row(self, sql: str, *values: object) -> Any:
        """The first row, or None."""
        rows = self.rows(sql, *values)
        return rows[0] if rows else None

    def column(self, sql: str, *values: object) -> list[Any]:
        """The first column of every row."""
        return [row[0] for row in self.rows(sql, *values)]

    def stream(self, sql: str, *values: object) -> Iterator[Any]:
        """A row at a time, for a table that grows without end."""
        return self.connection.execute(sql, values)

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def write(self, sql: str, *values: object) -> int:
        """Returns how many rows changed."""
        if not self.step_has_written:
            self._begin_step()
        return self._cursor.execute(sql, values).rowcount

    def write_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        if not self.step_has_written:
            self._begin_step()
        # The lasting cursor would hold on to this statement, and so keep the file locked past `close`.
        self.connection.executemany(sql, rows)

    def _begin_step(self) -> None:
        if not self.connection.in_transaction:
            self._cursor.execute("BEGIN IMMEDIATE")
        self._cursor.execute("SAVEPOINT step")
        self.step_has_written = True

    def keep_step(self) -> None:
        if self.step_has_written:
            self.step_has_written = False
            self._cursor.execute("RELEASE step")

    def undo_step(self) -> None:
        if self.step_has_written:
            self._cursor.execute("ROLLBACK TO step")
        for cache in self._caches:
            cache.clear()
        self.keep_step()

    def commit(self) -> None:
        if self.connection.in_transaction:
            self.keep_step()
            self._cursor.execute("COMMIT")

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Reads see one moment, whatever a running server commits meanwhile."""
        self._cursor.execute("BEGIN")
        try:
            yield
        finally:
            self.connection.rollback()

    def close(self) -> None:
        """Whatever was not committed is lost."""
        self.connection.close()
