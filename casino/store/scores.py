"""What each character has won and lost at the tables. Gifts and grants never count."""

from attrs import define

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
