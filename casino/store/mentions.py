"""Finds a name inside what is stored as JSON, where no index or foreign key reaches, a few rows at a time."""

from collections.abc import Iterator

import orjson

from casino.store.database import Database

_ROWS_A_SLICE = 200

# These are ListRecords, whose items name people in these fields.
_MESSAGES = {"letterbox": ("sender",), "tells": ("sender", "receiver"), "channel": ("speaker",)}


class Mentions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def in_profiles(self, name: str) -> Iterator[list[str]]:
        """Whose they are."""
        for rows in self._search("characters", "name", "profile", name):
            yield [owner for (owner,) in rows]

    def in_messages(self, name: str) -> Iterator[list[tuple[str, str]]]:
        """Each record's kind and key."""
        for rows in self._search("records", "kind, key", "data", name):
            yield [(kind, key) for kind, key in rows if kind in _MESSAGES]

    def _search(self, table: str, wanted: str, column: str, name: str) -> Iterator[list[tuple[str, ...]]]:
        query = f"SELECT {wanted} FROM {table} WHERE rowid > ?1 AND rowid <= ?1 + ?2 AND instr({column}, ?3)"
        start = 0
        while start < (self._database.value(f"SELECT max(rowid) FROM {table}") or 0):
            yield self._database.rows(query, start, _ROWS_A_SLICE, orjson.dumps(name))
            start += _ROWS_A_SLICE

    def replace_in_messages(self, kind: str, key: str, old: str, new: str | None) -> None:
        """With no new name, whatever they sent or were sent is dropped."""
        where, fields = "WHERE kind = ? AND key = ?", _MESSAGES[kind]
        if data := self._database.value(f"SELECT data FROM records {where}", kind, key):
            ((label, items),) = orjson.loads(data).items()
            items = [item | {field: new for field in fields if item[field] == old} for item in items]
            kept = [item for item in items if all(item[field] for field in fields)]
            self._database.write(
                f"UPDATE records SET data = ? {where}", orjson.dumps({label: kept}), kind, key
            )
