"""Names that a host keeps for a place: a private room, by its id, or a tournament, by its number."""

from casino.store.database import Database


class GuestLists:
    def __init__(self, database: Database, table: str, column: str) -> None:
        self._database = database
        self._table = table
        self._at_place = f"FROM {table} WHERE {column} = ?1"

    @classmethod
    def of_tournaments(cls, database: Database) -> "GuestLists":
        """Those who are invited. A private room has its guests in its booking."""
        return cls(database, "tournament_guests", "tournament")

    @classmethod
    def of_the_uninvited(cls, database: Database) -> "GuestLists":
        """Those whose invitation was taken back, so that no link lets them in again."""
        return cls(database, "uninvited", "place")

    def of(self, place: str | int) -> list[str]:
        return self._database.column(f"SELECT name {self._at_place} ORDER BY name", place)

    def has(self, place: str | int, name: str) -> bool:
        return bool(self._database.value(f"SELECT 1 {self._at_place} AND name = ?2", place, name))

    def add(self, place: str | int, name: str) -> None:
        self._database.write(f"INSERT OR IGNORE INTO {self._table} VALUES (?, ?)", name, place)

    def remove(self, place: str | int, name: str) -> None:
        self._database.write(f"DELETE {self._at_place} AND name = ?2", place, name)

    def copy(self, place: str | int, to: str | int) -> None:
        self._database.write(f"INSERT INTO {self._table} SELECT name, ?2 {self._at_place}", place, to)

    def clear(self, place: str | int) -> None:
        self._database.write(f"DELETE {self._at_place}", place)
