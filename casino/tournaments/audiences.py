"""Who may see and enter a tournament: anyone, its host's guests, or the members of a group."""

from collections.abc import Callable
from typing import TypeAlias

from attrs import frozen

from casino.area_files.tournament_schema import MOST_PLAYERS
from casino.store.tournament_guests import TournamentGuests
from casino.store.uninvited import Uninvited
from casino.text.refusal import Refusal
from casino.tournaments.state import TournamentState

# Given a group's id, which means nothing here, and a person's name.
IsMember: TypeAlias = Callable[[str, str], bool]


@frozen
class Audiences:
    guests: TournamentGuests
    _uninvited: Uninvited
    _is_member: IsMember

    def admits(self, state: TournamentState, name: str) -> bool:
        if state.is_public or name == state.host or name in state.entries:
            return True
        if state.group and self._is_member(state.group, name):
            return True
        return state.private and self.guests.has(state.number, name)

    def invite(self, state: TournamentState, name: str) -> None:
        self._uninvited.remove(str(state.number), name)
        self.guests.add(state.number, name)
        if len(self.guests.of(state.number)) > MOST_PLAYERS:
            raise Refusal(
                f"A tournament may have {MOST_PLAYERS} guests. Its host can uninvite one to make way."
            )
