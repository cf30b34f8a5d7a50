"""The journals of open hands, and the records of finished ones. Hands are numbered across the casino."""

from collections.abc import Iterable

from casino.store.database import Database


class Hands:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._latest: int = database.value(
            "SELECT max(coalesce((SELECT max(hand) FROM hands), 0), "
            "coalesce((SELECT max(hand) FROM journal), 0))"
        )

    def next_number(self) -> int:
        self._latest += 1
        return self._latest

    def append(self, hand: int, number: int, entry: bytes) -> None:
        self._database.write("INSERT INTO journal VALUES (?, ?, ?)", hand, number, entry)

    def journal(self, hand: int) -> list[bytes]:
        rows = self._database.rows("SELECT entry FROM journal WHERE hand = ? ORDER BY number", hand)
        return [entry for (entry,) in rows]

    def open_hands(self) -> set[int]:
        return {hand for (hand,) in self._database.rows("SELECT DISTINCT hand FROM journal")}

    def finish(self, hand: int, ended: float, record: bytes, people: Iterable[str]) -> None:
        self._database.write("DELETE FROM journal WHERE hand = ?", hand)
        self._database.write("INSERT INTO hands VALUES (?, ?, ?)", hand, ended, record)
        self._database.write_many("INSERT INTO hand_players VALUES (?, ?)", [(name, hand) for name in people])

    def discard(self, hand: int, ended: float) -> None:
        """A void hand keeps its number, with no record and no players."""
        self.finish(hand, ended, b"null", ())

    def amend(self, hand: int, record: bytes) -> None:
        self._database.write("UPDATE hands SET record = ? WHERE hand = ?", record, hand)
