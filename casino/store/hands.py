"""The journals of open hands, and the records of finished ones. Hands are numbered across the casino."""

import json
from collections.abc import Iterable, Sequence
from math import inf

from casino.store.database import Database


class Hands:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._latest: int = database.value(
            "SELECT max(coalesce((SELECT max(hand) FROM hands), 0), "
            "coalesce((SELECT max(hand) FROM journal), 0), (SELECT hand FROM forgotten))"
        )

    def next_number(self) -> int:
        self._latest += 1
        return self._latest

    def append(self, hand: int, number: int, entry: bytes) -> None:
        self._database.write("INSERT INTO journal VALUES (?, ?, ?)", hand, number, entry)

    def journal(self, hand: int) -> list[bytes]:
        return self._database.column("SELECT entry FROM journal WHERE hand = ? ORDER BY number", hand)

    def open_hands(self) -> set[int]:
        return set(self._database.column("SELECT DISTINCT hand FROM journal"))

    def finish(self, hand: int, ended: float, record: bytes) -> None:
        self._database.write("DELETE FROM journal WHERE hand = ?", hand)
        self._database.write("INSERT INTO hands VALUES (?, ?, ?)", hand, ended, record)

    def list_under(self, name: str, hands: Iterable[int]) -> None:
        """Lets `played_by` find these finished hands, unless they have been forgotten meanwhile."""
        self._database.write_many(
            "INSERT INTO hand_players SELECT ?, hand FROM hands WHERE hand = ?",
            [(name, hand) for hand in hands],
        )

    def amend(self, hand: int, record: bytes) -> None:
        self._database.write("UPDATE hands SET record = ? WHERE hand = ?", record, hand)

    def played_by(
        self, name: str, most: int, up_to: int | None, unlisted: Sequence[int] = ()
    ) -> list[tuple[int, float, bytes]]:
        """Each one's number, end and record, the latest first."""
        return self._database.rows(
            "WITH listed AS (SELECT hand FROM hand_players WHERE name = ?1 AND hand <= ?2 "
            "ORDER BY hand DESC LIMIT ?3) "
            "SELECT hand, ended, record FROM hands WHERE hand IN "
            "(SELECT hand FROM listed UNION SELECT value FROM json_each(?4) WHERE value <= ?2) "
            "ORDER BY hand DESC LIMIT ?3",
            name,
            self._latest if up_to is None else up_to,
            most,
            json.dumps(unlisted),
        )

    def finished(self, hand: int) -> tuple[float, bytes] | None:
        """Its end and record."""
        return next(iter(self._database.rows("SELECT ended, record FROM hands WHERE hand = ?", hand)), None)

    def oldest(self, most: int, before: float, after: float = inf) -> list[tuple[int, bytes]]:
        """Of the lowest numbered hands, the number and record of those that ended outside these dates."""
        return self._database.rows(
            "SELECT hand, record FROM (SELECT * FROM hands ORDER BY hand LIMIT ?) "
            "WHERE ended < ? OR ended > ?",
            most,
            before,
            after,
        )

    def forget(self, hand: int, players: Iterable[str]) -> None:
        self._database.write("DELETE FROM hands WHERE hand = ?", hand)
        self._database.write_many(
            "DELETE FROM hand_players WHERE name = ? AND hand = ?", [(name, hand) for name in players]
        )
        self._retire_number(hand)

    def discard(self, hand: int) -> None:
        """A void hand leaves no record."""
        self._database.write("DELETE FROM journal WHERE hand = ?", hand)
        self._retire_number(hand)

    def _retire_number(self, hand: int) -> None:
        self._database.write("UPDATE forgotten SET hand = max(hand, ?)", hand)
