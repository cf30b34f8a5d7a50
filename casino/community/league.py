"""A club's league: a fold over the results of its tournaments."""

from collections.abc import Callable

from attrs import frozen

from casino.community.calendar import Calendar
from casino.store.leagues import Leagues
from casino.tables.results.stream import Fold, Result
from casino.tables.state import Seat


@frozen
class LeagueFold(Fold):
    """A point for playing, and one for each person outlasted, in the season in which a tournament ends."""

    leagues: Leagues
    calendar: Calendar
    now: Callable[[], float]

    def count(self, result: Result, seat: Seat) -> None:
        if not result.group or len(result.nets) < 2:
            return
        club, place = int(result.group), result.places[seat.name]
        points = 1 + sum(result.places[other] > place for other in result.nets)
        self.leagues.add(club, self.calendar.season(self.now()).key, seat.name, points, won=place == 1)
        if place == min(map(result.places.__getitem__, result.nets)):  # so not for every entrant
            self.leagues.forget_old_seasons(club)
