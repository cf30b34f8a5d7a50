"""The stored tournaments, and what the rest of the casino asks about them."""

from casino.store.records import Records
from casino.store.tournament_guests import TournamentGuests
from casino.store.uninvited import Uninvited
from casino.text.refusal import Refusal
from casino.tournaments.state import RECORDS, TournamentState
from casino.world.world import World


class TournamentRecords:
    def __init__(self, world: World) -> None:
        self._clock = world.clock
        self.guests = TournamentGuests(world.database)
        self.uninvited = Uninvited(world.database)
        self._records = Records(world.database, RECORDS, TournamentState)
        self._cache: dict[str, dict[int, TournamentState]] = (
            world.database.new_cache()
        )  # emptied when a step is undone

    @property
    def states(self) -> dict[int, TournamentState]:
        """By number, the oldest first."""
        if not self._cache:
            stored = sorted(self._records.all().values(), key=lambda state: state.number)
            self._cache["all"] = {state.number: state for state in stored}
        return self._cache["all"]

    def store(self, state: TournamentState) -> None:
        self.states[state.number] = state
        self._records.put(str(state.number), state)

    def forget(self, number: int) -> None:
        del self.states[number]
        self._records.delete(str(number))
        self.guests.clear(number)
        self.uninvited.clear(str(number))

    def hosted(self) -> list[TournamentState]:
        """Players' own, that are not over."""
        return [state for state in self.states.values() if state.host and not state.is_over]

    def running(self) -> list[TournamentState]:
        return [state for state in self.states.values() if state.phase == "running"]

    def open_from(self, source: str) -> TournamentState | None:
        """The one that is yet to start under an id of the area files."""
        wanted = (source.lower(), "", "open")
        return next(
            (each for each in self.states.values() if (each.source, each.host, each.phase) == wanted), None
        )

    def is_playing(self, name: str) -> bool:
        return any(state.has(name) for state in self.running())

    def check_free(self, name: str) -> None:
        """Keeps an entrant from other tables once their tournament is due."""
        for state in self.states.values():
            if state.has(name) and (state.phase == "running" or state.is_due(self._clock.now())):
                raise Refusal(f"{state.plan.name} will want you at any moment, so you cannot sit here.")

    def house_fees(self) -> int:
        return sum(state.house_fees for state in self.states.values())
