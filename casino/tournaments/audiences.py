"""Who may see and enter a tournament: anyone, its host's guests, or the members of a group."""

from collections.abc import Callable
from typing import TypeAlias

from casino.area_files.tournament_schema import MOST_PLAYERS
from casino.store.database import Database
from casino.store.guest_lists import GuestLists
from casino.text.refusal import Refusal
from casino.tournaments.state import TournamentState

# Given a group's id, which means nothing here, and a person's name.
IsMember: TypeAlias = Callable[[str, str], bool]


class Audiences:
    def __init__(self, database: Database, is_member: IsMember) -> None:
        self.guests = GuestLists.of_tournaments(database)
        self.uninvited = GuestLists.of_the_uninvited(database)
        self._is_member = is_member

    def admits(self, state: TournamentState, name: str) -> bool:
        if state.is_public or name == state.host or name in state.entries:
            return True
        if state.group and self._is_member(state.group, name):
            return True
        return state.private and self.guests.has(state.number, name)

    def invite(self, state: TournamentState, name: str) -> None:
        self.uninvited.remove(state.number, name)
        self.guests.add(state.number, name)
        if len(self.guests.of(state.number)) > MOST_PLAYERS:
            raise Refusal(
                f"A tournament may have {MOST_PLAYERS} guests. Its host can uninvite one to make way."
            )

    def uninvite(self, state: TournamentState, name: str) -> None:
        self.guests.remove(state.number, name)
        self.uninvited.add(state.number, name)

    def copy(self, number: int, to: int) -> None:
        self.guests.copy(number, to)
        self.uninvited.copy(number, to)

    def forget(self, number: int) -> None:
        self.guests.clear(number)
        self.uninvited.clear(number)
