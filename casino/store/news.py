"""The staff's news, how far each person has read it, and the message of the day."""

from attrs import frozen

from casino.store.database import Database

ITEMS_KEPT = 100
MESSAGE_OF_THE_DAY = 0  # its number; the news counts from 1


@frozen
class Item:
    number: int
    at: float
    author: str  # empty once that character is deleted
    words: str


class News:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, at: float, author: str, words: str) -> None:
        self._database.write("INSERT INTO news VALUES (NULL, ?, ?, ?)", at, author, words)
        self._database.write(
            "DELETE FROM news WHERE number IN "
            "(SELECT number FROM news WHERE number > 0 ORDER BY number DESC LIMIT -1 OFFSET ?)",
            ITEMS_KEPT,
        )

    def set_message_of_the_day(self, at: float, author: str, words: str) -> None:
        self._database.write("REPLACE INTO news VALUES (?, ?, ?, ?)", MESSAGE_OF_THE_DAY, at, author, words)

    def remove(self, number: int) -> bool:
        return bool(self._database.write("DELETE FROM news WHERE number = ?", number))

    def message_of_the_day(self) -> Item | None:
        return next(iter(self._items("number = ?", MESSAGE_OF_THE_DAY)), None)

    def items(self) -> list[Item]:
        """The oldest first."""
        return self._items("number > 0")

    def unread(self, name: str, since: float) -> list[Item]:
        read = self._database.value("SELECT number FROM news_read WHERE name = ?", name)
        return self._items("number > ? AND at >= ?", read or 0, since)

    def mark_read(self, name: str, number: int) -> None:
        self._database.write("REPLACE INTO news_read VALUES (?, ?)", name, number)

    def _items(self, condition: str, *values: object) -> list[Item]:
        query = f"SELECT number, at, coalesce(author, ''), words FROM news WHERE {condition} ORDER BY number"
        return [Item(*row) for row in self._database.rows(query, *values)]
