"""Who has asked to be whose friend. Two who have asked each other are friends."""

from casino.store.database import Database

_RETURNED = "EXISTS (SELECT 1 FROM friend_requests WHERE name = asked.friend AND friend = asked.name)"


class Friends:
    def __init__(self, database: Database) -> None:
        self._database = database

    def ask(self, name: str, friend: str, at: float) -> None:
        self._database.write("INSERT INTO friend_requests VALUES (?, ?, ?)", name, friend, at)

    def has_asked(self, name: str, friend: str) -> bool:
        query = "SELECT 1 FROM friend_requests WHERE name = ? AND friend = ?"
        return bool(self._database.value(query, name, friend))

    def part(self, name: str, other: str) -> bool:
        """Whether either had asked."""
        query = "DELETE FROM friend_requests WHERE name = ? AND friend = ?"
        return bool(self._database.write(query, name, other) + self._database.write(query, other, name))

    def of(self, name: str) -> list[str]:
        return self._names("friend", f"name = ? AND {_RETURNED} ORDER BY friend", name)

    def awaited_by(self, name: str) -> list[str]:
        """Those who have yet to answer."""
        return self._names("friend", f"name = ? AND NOT {_RETURNED} ORDER BY friend", name)

    def asking(self, name: str, most: int) -> list[str]:
        """Those who wait for this person's answer, the latest first."""
        return self._names("name", f"friend = ? AND NOT {_RETURNED} ORDER BY at DESC LIMIT ?", name, most)

    def _names(self, column: str, condition: str, *values: object) -> list[str]:
        query = f"SELECT {column} FROM friend_requests AS asked WHERE {condition}"
        return self._database.column(query, *values)
