"""What each person has won or lost in a private room since it opened."""

from casino.store.database import Database

_MOST_LISTED = 50


class Tallies:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, room: str, name: str, net: int) -> None:
        """A hand may end after one who left it has deleted their character."""
        self._database.write(
            "INSERT INTO tallies SELECT ?1, name, ?3 FROM characters WHERE name = ?2 "
            "ON CONFLICT (room, name) DO UPDATE SET net = net + ?3",
            room,
            name,
            net,
        )

    def of(self, room: str) -> dict[str, int]:
        """The biggest winner first."""
        query = "SELECT name, net FROM tallies WHERE room = ? ORDER BY abs(net) DESC, name LIMIT ?"
        return dict(sorted(self._database.rows(query, room, _MOST_LISTED), key=lambda row: -row[1]))

    def clear(self, room: str) -> None:
        self._database.write("DELETE FROM tallies WHERE room = ?", room)
