"""What each character has won and lost at the tables. Gifts and grants never count."""

from collections.abc import Mapping
from heapq import nsmallest

from attrs import define

from casino.kit.codec import to_json
from casino.store.database import Database

ALL_GAMES = ""


@define
class Score:
    hands: int = 0
    wins: int = 0
    net: int = 0
    best: int = 0  # the most gained in one hand

    def count(self, net: int) -> None:
        self.hands += 1
        self.wins += net > 0
        self.net += net
        self.best = max(self.best, net)

    def __add__(self, other: "Score") -> "Score":
        return Score(
            self.hands + other.hands, self.wins + other.wins, self.net + other.net, max(self.best, other.best)
        )


_NETS = "SELECT name, net FROM scores WHERE game = ?"


class Scores:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str, game: str, score: Score) -> None:
        self._database.write_many(
            "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (name, game) DO UPDATE SET "
            "hands = hands + excluded.hands, wins = wins + excluded.wins, "
            "net = net + excluded.net, best = max(best, excluded.best)",
            [(name, each, score.hands, score.wins, score.net, score.best) for each in (game, ALL_GAMES)],
        )

    def of(self, name: str) -> dict[str, Score]:
        """By game id, and under ALL_GAMES."""
        rows = self._database.rows("SELECT game, hands, wins, net, best FROM scores WHERE name = ?", name)
        return {game: Score(*figures) for game, *figures in rows}

    def leaders(self, game: str, count: int, fresh: Mapping[str, Score]) -> dict[str, Score]:
        """Those furthest ahead, first to last, counting `fresh` scores that have yet to be added."""
        names = self._leading_names(game, count, {name: score.net for name, score in fresh.items()})
        return {name: self.of(name).get(game, Score()) + fresh.get(name, Score()) for name in names}

    def _leading_names(self, game: str, count: int, fresh: dict[str, int]) -> list[str]:
        # Reads down the stored and the fresh rankings together, until nobody lower in both could be placed.
        gainers = sorted(
            (name for name, net in fresh.items() if net > 0), key=fresh.__getitem__, reverse=True
        )
        best: list[tuple[int, str]] = []  # winnings negated, so that the first sorts first
        start, end = 0, count
        while True:
            rows = self._database.rows(
                f"{_NETS} AND net > 0 ORDER BY net DESC, name LIMIT ? OFFSET ?", game, end - start, start
            )
            stored_bound = rows[-1][1] if len(rows) == end - start else 0
            fresh_bound = fresh[gainers[end]] if end < len(gainers) else 0
            names = gainers[start:end]
            rows += self._database.rows(
                f"{_NETS} AND name IN (SELECT value FROM json_each(?))", game, to_json(names).decode()
            )
            stored = dict.fromkeys(names, 0) | dict(rows)
            totals = {
                (-total, name) for name, net in stored.items() if (total := net + fresh.get(name, 0)) > 0
            }
            best = nsmallest(count, totals.union(best))
            if stored_bound + fresh_bound <= (-best[-1][0] if len(best) == count else 0):
                return [name for _, name in best]
            start, end = end, 2 * end
