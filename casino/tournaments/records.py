"""The stored tournaments, and what the rest of the casino asks about them."""

from collections.abc import Collection

from casino.store.records import CachedRecords
from casino.text.refusal import Refusal
from casino.tournaments.state import RECORDS, TournamentState
from casino.world.world import World


class TournamentRecords(CachedRecords[int, TournamentState]):
    def __init__(self, world: World) -> None:
        super().__init__(world.database, RECORDS, TournamentState, int)
        self._world = world

    def states(self) -> Collection[TournamentState]:
        """The oldest first."""
        return self.all().values()

    def hosted(self) -> list[TournamentState]:
        """Players' own, that are not over."""
        return [state for state in self.states() if state.host and not state.is_over]

    def running(self) -> list[TournamentState]:
        return [state for state in self.states() if state.phase == "running"]

    def next_from(self, source: str) -> TournamentState:
        """The next to start under an id of the area files. Until someone enters, it is new and unstored."""
        for state in self.states():
            if (state.source, state.host, state.phase) == (source.lower(), "", "open"):
                return state
        return TournamentState.new(source, self._world.areas.tournaments[source], self._world.clock.now())

    def is_playing(self, name: str) -> bool:
        return any(state.has(name) for state in self.running())

    def check_free(self, name: str) -> None:
        """Keeps an entrant from other tables once their tournament is due."""
        for state in self.states():
            if state.has(name) and (state.phase == "running" or state.is_due(self._world.clock.now())):
                raise Refusal(f"{state.plan.name} will want you at any moment, so you cannot sit here.")

    def house_fees(self) -> int:
        return sum(state.house_fees for state in self.states())
