"""Tells those who could enter a tournament that it is about to start."""

from collections.abc import Iterator
from functools import partial

from casino.area_files.tournament_schema import TournamentPlan
from casino.runtime.alarms import Alarms
from casino.tables.services import TableServices
from casino.text.blocks import hint
from casino.text.styled import Text, gold, styled
from casino.text.words import duration
from casino.tournaments.audiences import Audiences
from casino.tournaments.records import TournamentRecords
from casino.tournaments.state import TournamentState
from casino.tournaments.tournament import Tournament
from casino.world.announcements import announce
from casino.world.character import Character

_LEAD_SECONDS = 300
_LEAST_SECONDS = 60  # with less to go, nobody has time to act on it
_PEOPLE_A_SLICE = 100


def _has_set_times(plan: TournamentPlan) -> bool:
    """Only these are announced before anyone has entered. The rest come too often to be news."""
    return bool(plan.starts and not plan.every_minutes)


class StartNotices:
    def __init__(self, services: TableServices, records: TournamentRecords, audiences: Audiences) -> None:
        self._games, self._world = services.games, services.world
        self._records, self._audiences = records, audiences
        self._alarms = Alarms(self._world.steps, self._world.clock)  # by an id of the area files
        self._heard = self._world.rate("word of tournaments heard", 2, 7200)
        self._caused = self._world.rate("word of tournaments caused", 1, 3600)

    def expect(self, tournament: Tournament) -> None:
        """For one that is taking entries."""
        state = tournament.state
        if state.due is None or state.heralded or (_has_set_times(state.plan) and not state.host):
            return
        wait = state.due - _LEAD_SECONDS - self._world.clock.now()
        tournament.alarms.set("word", max(0, wait), partial(self._tell_of_open, tournament))

    def set_timers(self) -> None:
        """For the area files' tournaments. Call at each login, since an empty casino keeps no timer."""
        now = self._world.clock.now()
        for source, plan in self._world.areas.tournaments.items() if self._world.people.online else ():
            if _has_set_times(plan) and source not in self._alarms:
                due = plan.next_start(now + _LEAD_SECONDS + 1) or now
                self._alarms.set(source, due - _LEAD_SECONDS - now, partial(self._tell_of_scheduled, source))

    def follow_areas(self) -> None:
        self._alarms.clear_all()
        self.set_timers()

    def _tell_of_scheduled(self, source: str) -> None:
        self._tell(self._records.next_from(source))
        self.set_timers()

    def _tell_of_open(self, tournament: Tournament) -> None:
        if tournament.state.phase == "open":
            with tournament.changing() as state:
                state.heralded = True
            self._tell(state)

    def _tell(self, state: TournamentState) -> None:
        plan, left = state.plan, (state.due or 0) - self._world.clock.now()
        if not _LEAST_SECONDS <= round(left) <= _LEAD_SECONDS or state.is_full:
            return
        if state.host and self._world.sanctions.silences(state.host):
            return
        if state.host and state.is_public and self._caused.take(state.address or state.host):
            return
        text = Text(
            styled("title", plan.name),
            f" starts in {duration(left)}: {self._games[plan.game].title}, ",
            Text("fee ", gold(plan.fee)) if plan.fee else "no fee",
            ". ",
            hint(
                f"TOURNAMENT JOIN {state.number if state.host else state.source} enters it, "
                "and CONFIG TOURNAMENTS OFF ends such news."
            ),
        )
        self._world.steps.in_slices(self._spread(state, text))

    def _spread(self, state: TournamentState, text: Text) -> Iterator[None]:
        people = list(self._world.people.online.values())
        busy = {name for each in self._records.running() for name in each.entries if each.has(name)}
        # Separate limits, so that none crowds another out: for each of the house's, public ones and private.
        limit = state.is_public if state.host else state.source
        for first in range(0, len(people), _PEOPLE_A_SLICE):
            hearers = [
                each.client
                for each in people[first : first + _PEOPLE_A_SLICE]
                if each.name not in busy and self._would_want(each, state)
                if not self._heard.take((each.name, limit))
            ]
            announce(self._world.outbox, hearers, "tournament", text)
            yield

    def _would_want(self, character: Character, state: TournamentState) -> bool:
        profile, name = character.profile, character.name
        return (
            character.online
            and profile.settings.tournaments
            and not (profile.lesson or name in state.entries or state.host in profile.ignoring)
            and self._audiences.admits(state, name)
            and self._world.ledger.balance(character.purse) >= state.plan.fee
        )
