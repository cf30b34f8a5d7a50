"""The boards: the part of each character's winnings that TOP ranks."""

from collections.abc import Callable, Mapping
from heapq import nlargest, nsmallest

from attrs import astuple, define

from casino.kit.codec import to_json
from casino.store.database import Database
from casino.store.scores import ALL_GAMES


@define
class Standing:
    hands: int = 0
    wins: int = 0
    best: int = 0  # the most that one hand could count for
    unaided: int = 0  # winnings that no other person could have arranged
    shared: int = 0  # the rest

    def __add__(self, other: "Standing") -> "Standing":
        return Standing(
            self.hands + other.hands,
            self.wins + other.wins,
            max(self.best, other.best),
            self.unaided + other.unaided,
            self.shared + other.shared,
        )


# With more people seated than this, a small gain from far down the board shows only once it is stored.
_MOST_FRESH = 200
_FIGURES = "hands, wins, best, unaided, shared"
_BANNED = "SELECT 1 FROM sanctions WHERE kind = 'ban' AND target = {} AND until > ?1"


class Standings:
    def __init__(self, database: Database, now: Callable[[], float], most_shared: int) -> None:
        self._database = database
        self._now = now
        self.most_shared = most_shared

    def points(self, standing: Standing) -> int:
        """One limit covers all opponents together, since characters and addresses cost nothing."""
        return standing.unaided + min(standing.shared, self.most_shared)

    def add(self, name: str, game: str, standing: Standing) -> None:
        figures = (*astuple(standing), self.most_shared)
        self._database.write_many(
            "INSERT INTO standings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?6 + min(?7, ?8)) "
            "ON CONFLICT (name, game) DO UPDATE SET hands = hands + ?3, wins = wins + ?4, "
            "best = max(best, ?5), unaided = unaided + ?6, shared = shared + ?7, "
            "points = unaided + ?6 + min(shared + ?7, ?8)",
            [(name, each, *figures) for each in (game, ALL_GAMES)],
        )

    def of(self, name: str) -> dict[str, Standing]:
        """By game id, and under ALL_GAMES."""
        rows = self._database.rows(f"SELECT game, {_FIGURES} FROM standings WHERE name = ?", name)
        return {game: Standing(*figures) for game, *figures in rows}

    def strike(self, name: str, game: str) -> None:
        """Forgets what they have done at one game, or at all."""
        others = self.of(name) if game != ALL_GAMES else {}
        self._database.write("DELETE FROM standings WHERE name = ?", name)
        for each in others.keys() - {game, ALL_GAMES}:
            self.add(name, each, others[each])

    def leaders(self, game: str, count: int, fresh: Mapping[str, Standing]) -> dict[str, Standing]:
        """Those furthest ahead and not banned, first to last, with `fresh` figures yet to be added."""
        gainers = nlargest(_MOST_FRESH, fresh, key=lambda name: self.points(fresh[name]))
        stored = self._ranked(game, count + len(gainers)) | self._named(game, gainers)
        totals = {name: each + fresh[name] if name in fresh else each for name, each in stored.items()}
        best = nsmallest(count, ((-self.points(total), name) for name, total in totals.items()))
        return {name: totals[name] for negated, name in best if negated < 0}

    def _ranked(self, game: str, count: int) -> dict[str, Standing]:
        rows = self._database.rows(
            f"SELECT name, {_FIGURES} FROM standings WHERE game = ?2 AND points > 0 "
            f"AND NOT EXISTS ({_BANNED.format('name')}) ORDER BY points DESC, name LIMIT ?3",
            self._now(),
            game,
            count,
        )
        return {name: Standing(*figures) for name, *figures in rows}

    def _named(self, game: str, names: list[str]) -> dict[str, Standing]:
        rows = self._database.rows(
            f"SELECT value, {_FIGURES} FROM json_each(?3) LEFT JOIN standings ON name = value AND game = ?2 "
            f"WHERE NOT EXISTS ({_BANNED.format('value')})",
            self._now(),
            game,
            to_json(names).decode(),
        )
        return {name: Standing(*(each or 0 for each in figures)) for name, *figures in rows}
