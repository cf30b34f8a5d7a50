"""Attrs objects of one kind, each stored whole under a key."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from casino.kit.codec import from_json, to_json
from casino.store.database import Database

K = TypeVar("K", str, int)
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
        return set(self._database.column("SELECT key FROM records WHERE kind = ?", self._kind))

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

    def sweep(self, date_of: Callable[[T], float], kept: tuple[float, float], most: int) -> Iterator[None]:
        """Deletes those dated outside the first and last date kept. It looks at `most` between yields."""
        query = "SELECT key, data FROM records WHERE kind = ? AND key >= ? ORDER BY key LIMIT ?"
        (first, last), start = kept, ""
        while rows := self._database.rows(query, self._kind, start, most + 1):
            for key, data in rows[:most]:
                if not first <= date_of(from_json(data, self._shape)) <= last:
                    self.delete(key)
            if len(rows) <= most:
                return
            start = rows[most][0]
            yield


class ListRecords(Generic[T]):
    """A list under each key, stored as the one field of a record. A key that has none reads as empty."""

    def __init__(self, database: Database, kind: str, field: str, item: type[T]) -> None:
        self._records = Records(database, kind, dict[str, list[item]])  # type: ignore[valid-type]
        self._field = field

    def get(self, key: str) -> list[T]:
        return (self._records.get(key) or {}).get(self._field, [])

    def put(self, key: str, items: list[T]) -> None:
        self._records.put(key, {self._field: items})


class CachedRecords(Generic[K, T]):
    """A kind with few enough records to keep in memory. After a failed step they are all read again."""

    def __init__(self, database: Database, kind: str, shape: type[T], read_key: Callable[[str], K]) -> None:
        self._records = Records(database, kind, shape)
        self._read_key: Callable[[str], K] = read_key
        self._cache: dict[str, dict[K, T]] = database.new_cache()

    def all(self) -> dict[K, T]:
        if not self._cache:
            stored = {self._read_key(key): record for key, record in self._records.all().items()}
            self._cache["all"] = {key: stored[key] for key in sorted(stored)}
        return self._cache["all"]

    def add(self, key: K, record: T) -> None:
        self.all()[key] = record
        self._records.put(str(key), record)

    @contextmanager
    def changing(self, key: K) -> Iterator[T]:
        """Change a record only inside this. It is stored when the block ends cleanly."""
        record = self.all()[key]
        yield record
        self._records.put(str(key), record)

    def delete(self, key: K) -> None:
        self.all().pop(key, None)
        self._records.delete(str(key))
