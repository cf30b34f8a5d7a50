"""Who is invited to each private tournament, by its number."""

from casino.store.database import Database


class TournamentGuests:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, number: int) -> list[str]:
        rows = self._database.rows(
            "SELECT name FROM tournament_guests WHERE tournament = ? ORDER BY name", number
        )
        return [name for (name,) in rows]

    def has(self, number: int, name: str) -> bool:
        query = "SELECT 1 FROM tournament_guests WHERE name = ? AND tournament = ?"
        return bool(self._database.value(query, name, number))

    def add(self, number: int, name: str) -> None:
        self._database.write("INSERT OR IGNORE INTO tournament_guests VALUES (?, ?)", name, number)

    def remove(self, number: int, name: str) -> None:
        self._database.write("DELETE FROM tournament_guests WHERE name = ? AND tournament = ?", name, number)

    def copy(self, number: int, to: int) -> None:
        self._database.write(
            "INSERT INTO tournament_guests SELECT name, ? FROM tournament_guests WHERE tournament = ?",
            to,
            number,
        )

    def clear(self, number: int) -> None:
        self._database.write("DELETE FROM tournament_guests WHERE tournament = ?", number)
