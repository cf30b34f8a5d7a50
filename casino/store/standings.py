"""The leaderboards: the part of each character's winnings that is ranked, for all time and each period."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from heapq import nlargest

from attrs import astuple, define

from casino.kit.codec import to_json
from casino.store.database import Database
from casino.store.scores import ALL_GAMES

ALL_TIME = ""
TOURNAMENTS = ":tournaments"  # a board beside the games' own, on which a whole tournament is one hand


@define
class Standing:
    hands: int = 0
    wins: int = 0
    best: int = 0  # the most that one hand could count for
    unaided: int = 0  # winnings that no other person could have arranged
    shared: int = 0  # the rest
    at: float = 0  # of the latest result

    def __add__(self, other: "Standing") -> "Standing":
        return Standing(
            self.hands + other.hands,
            self.wins + other.wins,
            max(self.best, other.best),
            self.unaided + other.unaided,
            self.shared + other.shared,
            max(self.at, other.at),
        )


# With more people seated than this, a small gain from far down the board shows only once it is stored.
_MOST_FRESH = 200
_AHEAD = range(1, 2**63 - 1)  # the points that put someone on a board
_FIGURES = "hands, wins, best, unaided, shared, at"
BANNED = "EXISTS (SELECT 1 FROM sanctions WHERE kind = 'ban' AND target = {} AND until > ?1)"


class Standings:
    def __init__(self, database: Database, now: Callable[[], float], most_shared: int) -> None:
        self._database = database
        self._now = now
        self.most_shared = most_shared

    def points(self, standing: Standing) -> int:
        """One limit covers all opponents together, since characters and addresses cost nothing."""
        return standing.unaided + min(standing.shared, self.most_shared)

    def merit(self, standing: Standing) -> tuple[float, ...]:
        """The greater ranks higher. Gold past the limit breaks no tie, since it could be a gift."""
        return self.points(standing), standing.unaided, standing.wins, -standing.at

    def add(self, name: str, game: str, standing: Standing, periods: Iterable[str] = (ALL_TIME,)) -> None:
        boards = (game,) if game == TOURNAMENTS else (game, ALL_GAMES)
        figures = (*astuple(standing), self.most_shared)
        self._database.write_many(
            "INSERT INTO standings SELECT name, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?7 + min(?8, ?10) "
            "FROM characters WHERE name = ?1 "
            "ON CONFLICT (name, period, game) DO UPDATE SET hands = hands + ?4, wins = wins + ?5, "
            "best = max(best, ?6), unaided = unaided + ?7, shared = shared + ?8, at = max(at, ?9), "
            "points = unaided + ?7 + min(shared + ?8, ?10)",
            [(name, period, board, *figures) for period in periods for board in boards],
        )

    def of(self, name: str, period: str = ALL_TIME) -> dict[str, Standing]:
        """By game id, and under ALL_GAMES and TOURNAMENTS."""
        rows = self._database.rows(
            f"SELECT game, {_FIGURES} FROM standings WHERE name = ? AND period = ?", name, period
        )
        return {game: Standing(*figures) for game, *figures in rows}

    def strike(self, name: str, game: str) -> None:
        """Forgets what they have done on one board, or on all, in every period."""
        rows = self._database.rows(f"SELECT period, game, {_FIGURES} FROM standings WHERE name = ?", name)
        self._database.write("DELETE FROM standings WHERE name = ?", name)
        for period, other, *figures in rows if game != ALL_GAMES else ():
            if other not in (game, ALL_GAMES):
                self.add(name, other, Standing(*figures), [period])

    def leaders(
        self, game: str, period: str, count: int, fresh: Mapping[str, Standing]
    ) -> dict[str, Standing]:
        """Those furthest ahead and not banned, first to last, with `fresh` figures yet to be added."""
        gainers = nlargest(_MOST_FRESH, fresh, key=lambda name: self.points(fresh[name]))
        stored = self.ranked(game, period, count + len(gainers)) | self._named(game, period, gainers)
        totals = {name: each + fresh[name] if name in fresh else each for name, each in stored.items()}
        best = nlargest(count, sorted(totals), key=lambda name: self.merit(totals[name]))
        return {name: totals[name] for name in best if self.points(totals[name]) > 0}

    def bands(self, game: str, period: str, size: int) -> Iterator[range]:
        """Cuts the points of those who are ahead into ranges of about `size` players, the highest first."""
        sql = "SELECT points FROM standings WHERE game = ? AND period = ? AND points < ? ORDER BY points DESC"
        top = _AHEAD.stop
        while top > _AHEAD.start:
            last = self._database.value(f"{sql} LIMIT 1 OFFSET ?", game, period, top, size)
            yield (band := range(max(last or 0, _AHEAD.start), top))
            top = band.start

    def ranked(
        self, game: str, period: str, count: int, fewest_hands: int = 0, points: range = _AHEAD
    ) -> dict[str, Standing]:
        """As `leaders`, by what is stored alone."""
        rows = self._database.rows(
            f"SELECT name, {_FIGURES} FROM standings WHERE game = ?2 AND period = ?3 "
            f"AND points >= ?6 AND points < ?7 AND hands >= ?5 AND NOT {BANNED.format('name')} "
            "ORDER BY points DESC, unaided DESC, wins DESC, at, name LIMIT ?4",
            self._now(),
            game,
            period,
            count,
            fewest_hands,
            points.start,
            points.stop,
        )
        return {name: Standing(*figures) for name, *figures in rows}

    def _named(self, game: str, period: str, names: list[str]) -> dict[str, Standing]:
        rows = self._database.rows(
            f"SELECT value, {_FIGURES} FROM json_each(?4) LEFT JOIN standings "
            f"ON name = value AND game = ?2 AND period = ?3 WHERE NOT {BANNED.format('value')}",
            self._now(),
            game,
            period,
            to_json(names).decode(),
        )
        return {name: Standing(*(each or 0 for each in figures)) for name, *figures in rows}

    def periods(self) -> Iterator[str]:
        """Every week and season that has figures."""
        period = ALL_TIME
        while period := self._database.value("SELECT min(period) FROM standings WHERE period > ?", period):
            yield period

    def forget(self, period: str, most: int) -> bool:
        """Deletes some of a period's figures. Returns whether there were any."""
        some = "SELECT name, period, game FROM standings WHERE period = ? LIMIT ?"
        sql = f"DELETE FROM standings WHERE (name, period, game) IN ({some})"
        return self._database.write(sql, period, most) > 0
