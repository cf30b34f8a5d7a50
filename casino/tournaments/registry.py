"""Every tournament: those on offer, those under way, and the latest results."""

from casino.area_files.tournament_schema import TournamentPlan
from casino.tables.registry import TableRegistry
from casino.text.refusal import Refusal
from casino.tournaments.item_rules import ItemCheck
from casino.tournaments.records import TournamentRecords
from casino.tournaments.registration import Registration
from casino.tournaments.rounds import Rounds
from casino.tournaments.state import TournamentState
from casino.tournaments.tournament import Tournament
from casino.world.character import Character
from casino.world.shares import require_share

MOST_HOSTED = 30

_RESULTS_KEPT = 20


class Tournaments:
    def __init__(self, records: TournamentRecords, registry: TableRegistry) -> None:
        self.records = records
        self.registry, self.services, self.world = registry, registry.services, registry.world
        # One is opened by its first entry, so that a schedule costs an empty casino nothing.
        self.live: dict[int, Tournament] = {}

    def state_of(self, number: int) -> TournamentState:
        return self.records.states[number]

    def numbers(self) -> list[int]:
        """Of all that are stored, the oldest first."""
        return list(self.records.states)

    # A tournament's life: registration, then rounds, then a place among the latest results.

    def resume(self) -> None:
        for state in list(self.records.states.values()):
            if state.is_over and not state.dealt_chips:
                continue
            tournament = self._open(state.number)
            if not (state.is_over or tournament.table_plan):
                tournament.cancel("its game is no longer played here")
            (Registration if state.phase == "open" else Rounds)(tournament).resume()

    def _open(self, number: int) -> Tournament:
        self.live[number] = Tournament(number, self.records, self.registry, self._work)
        return self.live[number]

    def _work(self, tournament: Tournament) -> None:
        if self.live.get(tournament.number) is not tournament:
            return
        if tournament.state.phase == "open":
            Registration(tournament).work()
            self._discard_if_empty(tournament)
        elif tournament.state.tables or not tournament.state.is_over:
            Rounds(tournament).work()
        else:
            tournament.destroy_chips()
            self._remember_live()
            del self.live[tournament.number]
            for number in [number for number in self.numbers() if number not in self.live][:-_RESULTS_KEPT]:
                self.records.forget(number)

    def withdraw(self, tournament: Tournament, name: str) -> None:
        Registration(tournament).withdraw(name, f"You withdraw from {tournament.name}.")
        self._discard_if_empty(tournament)

    def _discard_if_empty(self, tournament: Tournament) -> None:
        if not tournament.state.entries:
            self._remember_live()
            del self.live[tournament.number]
            self.records.forget(tournament.number)
            tournament.alarms.clear_all()

    def _remember_live(self) -> None:
        before = dict(self.live)

        def restore() -> None:
            self.live = before
            for tournament in before.values():
                tournament.wake(1)

        self.world.undo.add(restore)

    # The area files.

    def follow_areas(self) -> None:
        plans = self.world.areas.tournaments
        for tournament in self.live.values():
            state = tournament.state
            if state.phase == "open" and not state.host and state.source not in plans:
                tournament.cancel("the house no longer holds it")

    def item_checks(self, cloakroom: str | None = None) -> list[ItemCheck]:
        rules = [plan.door for plan in self.world.areas.tournaments.values() if plan.door]
        return [ItemCheck(self.world, rule) for rule in rules if cloakroom in (None, rule.cloakroom)]

    def check_entry(self, character: Character, room_id: str) -> None:
        """Refuses someone who would take a banned item into a tournament's hall, or to one of its tables."""
        plans = [plan for plan in self.world.areas.tournaments.values() if plan.hall == room_id]
        for plan in plans + [each.plan for each in self.live.values() if room_id in each.state.tables]:
            if plan.door:
                ItemCheck(self.world, plan.door).check(character)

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
        self.records.store(state)
        tournament = self._open(number)
        Registration(tournament).join(character)
        return tournament

    def host(self, character: Character, plan: TournamentPlan) -> Tournament:
        hosted = self.records.hosted()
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

    def fees_held(self, name: str) -> int:
        """What this person has paid into tournaments that they are still in."""
        return sum(each.plan.fee for each in self.entered_by(name))
