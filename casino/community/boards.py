"""The leaderboards (TOP), by week, season and all time. They rank winnings that no friend arranged."""

from collections.abc import Callable, Iterable, Mapping

from attrs import frozen

from casino.community.calendar import Calendar, Period
from casino.store.ledger import GOLD
from casino.store.scores import ALL_GAMES
from casino.store.standings import ALL_TIME, TOURNAMENTS, Standing, Standings
from casino.tables.results.stream import Fold, Result
from casino.tables.state import Seat
from casino.tables.table import Table

_PLACES = 10


@frozen
class Board:
    leaders: Mapping[str, Standing]  # first to last
    own: Standing | None  # the reader's, wherever they stand


@frozen
class Boards(Fold):
    standings: Standings
    _calendar: Calendar
    _now: Callable[[], float]

    def count(self, result: Result, seat: Seat) -> None:
        if result.asset != GOLD or not result.official:
            return
        now = self._now()
        if seat.standing and seat.standing.at not in self._calendar.day(now):
            self.store(seat, result.game)  # so that no tally spans two periods
        net, unaided = result.nets[seat.name], result.unaided.get(seat.name, 0)
        best = max(0, min(net, unaided + self.standings.most_shared))
        standing = seat.standing = seat.standing or Standing()
        standing.unaided += unaided
        standing.shared += net - unaided
        standing.at = now
        if result.kind == "hand":
            standing.hands += 1
            standing.wins += net > 0
            standing.best = max(standing.best, best)
        elif result.kind == "tournament":
            won = int(result.places[seat.name] == 1)
            self._add(seat.name, TOURNAMENTS, Standing(1, won, best, unaided, net - unaided, now))

    def store(self, seat: Seat, game: str) -> None:
        if seat.standing:
            self._add(seat.name, game, seat.standing)
            seat.standing = None

    def _add(self, name: str, board: str, standing: Standing) -> None:
        periods = ALL_TIME, self._calendar.week(standing.at).key, self._calendar.season(standing.at).key
        self.standings.add(name, board, standing, periods)

    def read(self, board: str, period: Period | None, tables: Iterable[Table], reader: str) -> Board:
        """With what has gathered in the seats of these tables. No period means all time."""
        fresh = {
            name: seat.standing
            for table in tables
            if board in (ALL_GAMES, table.game.id)
            for name, seat in table.seats.items()
            if seat.standing and (period is None or seat.standing.at in period)
        }
        key = period.key if period else ALL_TIME
        own = self.standings.of(reader, key).get(board, Standing()) + fresh.get(reader, Standing())
        return Board(self.standings.leaders(board, key, _PLACES, fresh), own if own != Standing() else None)
