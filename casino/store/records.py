"""Attrs objects of one kind, each stored whole under a key."""

from typing import Generic, TypeVar

from casino.kit.codec import from_json, to_json
from casino.store.database import Database

T = TypeVar("T")


class Records(Generic[T]):
    def __init__(self, database: Database, kind: str, shape: type[T]) -> None:
        self._database = database
        self._kind = kind
        self._shape = shape

    def get(self, key: str) -> T | None:
        data = self._database.value("SELECT data FROM records WHERE kind = ? AND key = ?", self._kind, key)
        return None if data is None else from_json(data, self._shape)

    def all(self) -> dict[str, T]:
        rows = self._database.rows("SELECT key, data FROM records WHERE kind = ? ORDER BY key", self._kind)
        return {key: from_json(data, self._shape) for key, data in rows}

    def keys(self) -> set[str]:
        return {key for (key,) in self._database.rows("SELECT key FROM records WHERE kind = ?", self._kind)}

    def put(self, key: str, record: T) -> None:
        self._database.write(
            "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT (kind, key) DO UPDATE SET data = excluded.data",
            self._kind,
            key,
            to_json(record),
        )

    def clear(self) -> None:
        self._database.write("DELETE FROM records WHERE kind = ?", self._kind)

    def delete(self, key: str) -> None:
        self._database.write("DELETE FROM records WHERE kind = ? AND key = ?", self._kind, key)
