"""Who may see and enter a tournament: anyone, its host's guests, or the members of a group."""

from collections.abc import Callable
from typing import TypeAlias

from casino.area_files.tournament_schema import MOST_PLAYERS
from casino.store.guest_lists import GuestLists
from casino.text.refusal import Refusal
from casino.tournaments.state import TournamentState
from casino.world.world import World

# Given a group's id, which means nothing here, and a person's name.
IsMember: TypeAlias = Callable[[str, str], bool]


def is_suspended(world: World, state: TournamentState) -> bool:
    """While its host is banned, it admits nobody new and does not start. A group's belongs to the group."""
    return bool(state.host and not state.group and world.sanctions.on("ban", state.host))


class Audiences:
    def __init__(self, world: World, is_member: IsMember) -> None:
        self.guests = GuestLists.of_tournaments(world.database)
        self.uninvited = GuestLists.of_the_uninvited(world.database)
        self._world = world
        self._is_member = is_member

    def admits(self, state: TournamentState, name: str) -> bool:
        if name == state.host or name in state.entries:
            return True
        if is_suspended(self._world, state):
            return False
        if state.is_public or (state.group and self._is_member(state.group, name)):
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
