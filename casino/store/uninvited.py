"""Whom a host has uninvited from each place: a private room, by its id, or a tournament, by its number."""

from casino.store.database import Database


class Uninvited:
    def __init__(self, database: Database) -> None:
        self._database = database

    def has(self, place: str, name: str) -> bool:
        return bool(self._database.value("SELECT 1 FROM uninvited WHERE name = ? AND place = ?", name, place))

    def add(self, place: str, name: str) -> None:
        self._database.write("INSERT OR IGNORE INTO uninvited VALUES (?, ?)", name, place)

    def remove(self, place: str, name: str) -> None:
        self._database.write("DELETE FROM uninvited WHERE name = ? AND place = ?", name, place)

    def copy(self, place: str, to: str) -> None:
        self._database.write("INSERT INTO uninvited SELECT name, ? FROM uninvited WHERE place = ?", to, place)

    def clear(self, place: str) -> None:
        self._database.write("DELETE FROM uninvited WHERE place = ?", place)
