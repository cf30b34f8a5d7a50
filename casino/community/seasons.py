"""A season's end: each board's winner is named, and old weeks and seasons are forgotten."""

import re
from collections.abc import Iterator, Mapping
from math import inf

from casino.community.calendar import Calendar, Period
from casino.kit.game import Game
from casino.runtime.budgets import STANDINGS_A_SLICE
from casino.runtime.date_check import DAY
from casino.store.champions import Champion, Champions
from casino.store.records import Records
from casino.store.scores import ALL_GAMES
from casino.store.standings import TOURNAMENTS, Standings
from casino.tables.registry import TableRegistry
from casino.text.blocks import hint
from casino.text.styled import Text, styled
from casino.world.character import Character

_FEWEST_HANDS, _FEWEST_TOURNAMENTS = 50, 3
_SEASONS_SHOWN = 12
_SECONDS_BEFORE_A_RETRY = 600
_SECONDS_BETWEEN_DELETIONS = 0.02
_SECONDS_KEPT = 14 * DAY  # after a period's end, in case the date was wrong


def fewest_to_win(board: str) -> int:
    """Hands, or tournaments. One lucky bet makes nobody a champion."""
    return _FEWEST_TOURNAMENTS if board == TOURNAMENTS else _FEWEST_HANDS


def title_for(board: str, games: Mapping[str, Game]) -> str:
    """From the game's id, which is short enough for WHO and outlasts the game, spelled as in its title."""
    letters = r"\W*".join(filter(str.isalnum, board))
    if board in games and (found := re.search(letters, games[board].title, re.IGNORECASE)):
        return f"{found[0]} Champion"
    words = {ALL_GAMES: "house", TOURNAMENTS: "tournament"}.get(board, board)
    return f"{words.replace('-', ' ').title()} Champion"


class Seasons:
    def __init__(self, calendar: Calendar, standings: Standings, tables: TableRegistry) -> None:
        self._world = world = tables.world
        self._calendar = calendar
        self._standings = standings
        self._tables = tables
        self.champions = Champions(world.database, world.clock.now)
        self._ended = Records(world.database, "season-ended", bool)
        self._next_look = -inf

    def end_if_due(self) -> None:
        """Start-up, logins and commands call this, rather than a timer, so that an empty casino sleeps."""
        if (now := self._world.clock.now()) >= self._next_look:
            self._next_look = now + _SECONDS_BEFORE_A_RETRY
            self._world.steps.in_slices(self._catch_up(self._calendar.season(now)))

    def _catch_up(self, present: Period) -> Iterator[None]:
        """A crash may cut this short anywhere. A season is marked only once all its winners are stored."""
        yield from self._store_figures(before=present.start)
        ended = self._ended.keys()
        for key in ended:
            if key >= present.key:  # it was ended by a clock that ran ahead
                self._ended.delete(key)
        periods = list(self._standings.periods())
        for key in periods:
            if self._calendar.is_season(key) and key < present.key and key not in ended:
                yield from self._end(key)
        oldest = min(max(0, self._world.dates.recent(_SECONDS_KEPT)[0]), present.start)
        season, week = self._calendar.season(oldest).key, self._calendar.week(oldest).key
        self._forget(
            [key for key in periods if key < (season if self._calendar.is_season(key) else week)], present
        )

    def _forget(self, periods: list[str], present: Period) -> None:
        """With pauses: each figure is on a page of its own, so a turn full of them is slow to store."""
        if any(self._standings.forget(key, STANDINGS_A_SLICE) for key in periods):
            self._world.steps.after(_SECONDS_BETWEEN_DELETIONS, self._forget, periods, present)
        else:
            self._next_look = present.end

    def _store_figures(self, before: float) -> Iterator[None]:
        for room in list(self._tables.by_room):
            table = self._tables.by_room.get(room)
            seats = table.seats.values() if table else ()
            if table and (stale := [seat for seat in seats if seat.standing and seat.standing.at < before]):
                with table.changing():
                    for seat in stale:
                        table.seating.store_figures(seat)
            yield

    def _end(self, season: str) -> Iterator[None]:
        winners = []
        for board in (ALL_GAMES, TOURNAMENTS, *self._tables.services.games):
            # Thousands who have played too little may stand above the winner.
            for band in self._standings.bands(board, season, STANDINGS_A_SLICE):
                if best := list(self._standings.ranked(board, season, 1, fewest_to_win(board), band)):
                    self.champions.add(Champion(season, board, best[0]))
                    winners += best
                    break
                yield
            yield
        self._ended.put(season, True)
        for winner in self._world.people.online_among(winners):
            self.congratulate(winner)
        yield

    def congratulate(self, me: Character) -> None:
        """Tells them, once, of each title that they have won. It becomes their title if they have none."""
        for won in self.champions.take_untold(me.name):
            title = title_for(won.board, self._tables.services.games)
            season = self._calendar.season_keyed(won.season)
            me.tell(
                Text(
                    styled("good", f"You are the {title} for {season.name}!"),
                    hint(" TITLE lists your titles."),
                )
            )
            if not me.profile.title:
                self._world.people.change(me, title=title)

    def latest_winners(self) -> dict[Period, list[Champion]]:
        """By season, the latest first."""
        present = self._calendar.season(self._world.clock.now()).key
        winners: dict[Period, list[Champion]] = {}
        for champion in self.champions.latest(present, _SEASONS_SHOWN):
            winners.setdefault(self._calendar.season_keyed(champion.season), []).append(champion)
        return winners
