"""Each club's league table, by season."""

from attrs import frozen

from casino.store.database import Database

SEASONS_KEPT = 24  # of those in which the club played
_MOST_ROWS = 100


@frozen
class Row:
    place: int  # shared by those level on points and wins
    name: str
    points: int
    played: int
    wins: int


class Leagues:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, club: int, season: str, name: str, points: int, *, won: bool) -> None:
        """Counts one tournament, if they are still a member."""
        self._database.write(
            "INSERT INTO club_leagues SELECT club, ?2, name, ?4, 1, ?5 FROM club_members "
            "WHERE name = ?3 AND club = ?1 ON CONFLICT (club, season, name) "
            "DO UPDATE SET points = points + ?4, played = played + 1, wins = wins + ?5",
            club,
            season,
            name,
            points,
            won,
        )

    def seasons(self, club: int) -> list[str]:
        """The latest first."""
        query = "SELECT DISTINCT season FROM club_leagues WHERE club = ? ORDER BY season DESC"
        return self._database.column(query, club)

    def forget_old_seasons(self, club: int) -> None:
        for season in self.seasons(club)[SEASONS_KEPT:]:
            self._database.write("DELETE FROM club_leagues WHERE club = ? AND season = ?", club, season)

    def table(self, club: int, season: str) -> list[Row]:
        rows = self._database.rows(
            "SELECT rank() OVER (ORDER BY points DESC, wins DESC) AS place, name, points, played, wins "
            "FROM club_leagues WHERE club = ? AND season = ? ORDER BY place, name LIMIT ?",
            club,
            season,
            _MOST_ROWS,
        )
        return [Row(*row) for row in rows]
