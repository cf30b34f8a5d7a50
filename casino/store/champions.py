"""Who won each leaderboard in each season (a calendar month)."""

from collections.abc import Callable

from attrs import frozen

from casino.store.database import Database
from casino.store.scores import ALL_GAMES
from casino.store.standings import BANNED, TOURNAMENTS


@frozen
class Champion:
    season: str
    board: str
    name: str


class Champions:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    def add(self, champion: Champion) -> None:
        """Replaces any other winner of that board and season."""
        self._database.write(
            "INSERT INTO champions VALUES (?1, ?2, ?3, FALSE) "
            "ON CONFLICT (season, game) DO UPDATE SET told = told AND name = ?3, name = ?3",
            champion.season,
            champion.board,
            champion.name,
        )

    def latest(self, before: str, seasons: int) -> list[Champion]:
        """Leaves out those who are banned."""
        latest = "SELECT DISTINCT season FROM champions WHERE season < ?2 ORDER BY season DESC LIMIT ?3"
        condition = f"season IN ({latest}) AND NOT {BANNED.format('name')}"
        return self._where(condition, self._now(), before, seasons)

    def won_by(self, name: str) -> list[Champion]:
        return self._where("name = ?", name)

    def take_untold(self, name: str) -> list[Champion]:
        untold = self._where("name = ? AND NOT told", name)
        if untold:
            self._database.write("UPDATE champions SET told = TRUE WHERE name = ?", name)
        return untold

    def strike(self, name: str, board: str) -> None:
        """A title for all games together rests on each game's results, so it goes with any of them."""
        self._database.write(
            "DELETE FROM champions WHERE name = ?1 AND (?2 = ?3 OR game IN (?2, ?4))",
            name,
            board,
            ALL_GAMES,
            board if board == TOURNAMENTS else ALL_GAMES,
        )

    def _where(self, condition: str, *values: object) -> list[Champion]:
        rows = self._database.rows(
            f"SELECT season, game, name FROM champions WHERE {condition} ORDER BY season DESC, game", *values
        )
        return [Champion(*row) for row in rows]
