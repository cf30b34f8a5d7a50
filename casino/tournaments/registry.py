"""Every tournament: those on offer, those under way, and the latest results."""

from casino.area_files.tournament_schema import TournamentPlan
from casino.store.records import Records
from casino.tables.registry import TableRegistry
from casino.tables.table import Table
from casino.text.refusal import Refusal
from casino.tournaments.entry_rules import Doorkeeper
from casino.tournaments.format import TournamentTable
from casino.tournaments.state import RECORDS, TournamentState
from casino.tournaments.tournament import Tournament
from casino.world.character import Character
from casino.world.shares import require_share

MOST_HOSTED = 30

_RESULTS_KEPT = 20


class Tournaments:
    def __init__(self, registry: TableRegistry) -> None:
        self.registry = registry
        self.world = registry.world
        # One is opened by its first entry, so that a schedule costs an empty casino nothing.
        self.live: dict[int, Tournament] = {}
        self._records = Records(self.world.database, RECORDS, TournamentState)
        self._states: dict[int, TournamentState] = {}
        self.world.database.caches.append(self._states)
        registry.on_removed.append(self._table_removed)
        registry.vetoes.append(self._keep_from_other_tables)
        registry.losses.fees_at_risk = self._house_fees

    # Storage.

    def state_of(self, number: int) -> TournamentState:
        """Read afresh after a step is undone."""
        if number not in self._states:
            state = self._records.get(str(number))
            assert state is not None
            self._states[number] = state
        return self._states[number]

    def store(self, state: TournamentState) -> None:
        self._states[state.number] = state
        self._records.put(str(state.number), state)

    def numbers(self) -> list[int]:
        """Of all that are stored, the oldest first."""
        return sorted(map(int, self._records.keys()))

    def resume(self) -> None:
        for number in self.numbers():
            state = self.state_of(number)
            if state.is_over and not state.dealt_chips:
                continue
            tournament = self.live[number] = Tournament(self, state)
            if not (state.is_over or tournament.table_plan):
                tournament.cancel("its game is no longer played here")
            (tournament.starter if state.phase == "open" else tournament.director).resume()

    def shelve(self, tournament: Tournament) -> None:
        self._remember_live()
        del self.live[tournament.number]
        for number in [number for number in self.numbers() if number not in self.live][:-_RESULTS_KEPT]:
            self._forget(number)

    def discard(self, tournament: Tournament) -> None:
        """For one that everyone has withdrawn from."""
        self._remember_live()
        del self.live[tournament.number]
        self._forget(tournament.number)
        tournament.alarms.clear_all()

    def _forget(self, number: int) -> None:
        self._records.delete(str(number))
        self._states.pop(number, None)

    def _remember_live(self) -> None:
        before = dict(self.live)

        def restore() -> None:
            self.live = before
            for tournament in before.values():
                tournament.wake(1)

        self.world.database.reloads.append(restore)

    # The area files.

    def follow_areas(self) -> None:
        plans = self.world.areas.tournaments
        for room_id in self.world.areas.rooms:
            guards = self.world.rooms[room_id].guards
            guards[:] = [guard for guard in guards if not isinstance(guard, Doorkeeper)]
        for plan in plans.values():
            if plan.door:
                self.world.rooms[plan.hall].guards.append(Doorkeeper(self.world, plan.door))
        for tournament in self.live.values():
            state = tournament.state
            if state.phase == "open" and not state.host and state.source not in plans:
                tournament.cancel("the house no longer holds it")

    def doorkeepers(self, cloakroom: str | None = None) -> list[Doorkeeper]:
        doors = [plan.door for plan in self.world.areas.tournaments.values() if plan.door]
        return [Doorkeeper(self.world, door) for door in doors if cloakroom in (None, door.cloakroom)]

    # Entering.

    def open_from(self, source: str) -> Tournament | None:
        """The one that is taking entries under an id of the area files."""
        return next(
            (
                each
                for each in self.live.values()
                if (each.state.source, each.state.host, each.state.phase) == (source.lower(), "", "open")
            ),
            None,
        )

    def enter_first(
        self, character: Character, source: str, plan: TournamentPlan, host: str = ""
    ) -> Tournament:
        now, number = self.world.clock.now(), max(self.numbers(), default=0) + 1
        state = TournamentState(number, source.lower(), plan, host, opened=now, due=plan.next_start(now))
        state.address = character.profile.address if host else ""
        self._remember_live()
        self.store(state)
        tournament = self.live[number] = Tournament(self, state)
        tournament.join(character)
        return tournament

    def hosted(self) -> list[TournamentState]:
        """Players' own, that are not over."""
        return [each.state for each in self.live.values() if each.state.host and not each.state.is_over]

    def host(self, character: Character, plan: TournamentPlan) -> Tournament:
        hosted = self.hosted()
        if any(each.host == character.name for each in hosted):
            raise Refusal("You are already holding a tournament, and may hold one at a time.")
        if len(hosted) >= MOST_HOSTED:
            raise Refusal(
                f"Players are already holding {MOST_HOSTED} tournaments. TOURNAMENT LIST shows them."
            )
        addresses = (each.address for each in hosted)
        require_share(character.profile.address, addresses, MOST_HOSTED, "players' own tournaments")
        return self.enter_first(character, character.name, plan, host=character.name)

    # One person's part in them.

    def entered_by(self, name: str) -> list[Tournament]:
        return [each for each in self.live.values() if each.state.has(name)]

    def playing_in(self, name: str) -> Tournament | None:
        return next((each for each in self.entered_by(name) if each.state.phase == "running"), None)

    def fees_held(self, name: str) -> int:
        """What this person has paid into tournaments that they are still in."""
        return sum(each.plan.fee for each in self.entered_by(name))

    def _keep_from_other_tables(self, name: str) -> None:
        for tournament in self.entered_by(name):
            if tournament.state.phase == "running" or tournament.starter.is_calling:
                raise Refusal(f"{tournament.name} will want you at any moment, so you cannot sit here.")

    def _house_fees(self) -> int:
        return sum(each.state.house_fees for each in self.live.values())

    def _table_removed(self, table: Table) -> None:
        if isinstance(table.format, TournamentTable):
            table.format.tournament.director.table_removed(table)
