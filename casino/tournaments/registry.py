"""Every tournament: those on offer, those under way, and the latest results."""

from functools import partial
from math import inf

from casino.tables.clocks import RECONNECT_SECONDS
from casino.tables.registry import TableRegistry
from casino.text.refusal import Refusal
from casino.tournaments import play_clock, registration, rounds
from casino.tournaments.audiences import Audiences, IsMember
from casino.tournaments.item_rules import ItemCheck
from casino.tournaments.records import TournamentRecords
from casino.tournaments.requests import Request
from casino.tournaments.start_notices import StartNotices
from casino.tournaments.state import TournamentState
from casino.tournaments.table_format import TournamentTable
from casino.tournaments.tournament import Tournament
from casino.world.character import Character
from casino.world.shares import require_share

MOST_HOSTED = 30
MOST_BOOKED = 100  # counted apart, since each may stand for weeks
WEEKS_TO_LAPSE = 3

_RESULTS_KEPT = 20


class Tournaments:
    def __init__(self, records: TournamentRecords, registry: TableRegistry, is_member: IsMember) -> None:
        self.records = records
        self.audiences = Audiences(registry.world, is_member)
        self.registry, self.services, self.world = registry, registry.services, registry.world
        self.start_notices = StartNotices(self.services, records, self.audiences)
        # One is opened by its first entry, so that a schedule costs an empty casino nothing.
        self.live: dict[int, Tournament] = {}

    def seen_by(self, name: str) -> list[TournamentState]:
        """The oldest first."""
        return [state for state in self.records.states() if self.audiences.admits(state, name)]

    def hosted_by(self, name: str) -> list[TournamentState]:
        return [state for state in self.records.hosted() if state.host == name]

    def held_for(self, group: str) -> list[Tournament]:
        """Those that are not over."""
        return [self.live[state.number] for state in self.records.hosted() if state.group == group]

    # A tournament's life: registration, then rounds, then a place among the latest results.

    def resume(self) -> None:
        for state in list(self.records.states()):
            if state.is_over and not state.dealt_chips:
                self._forget_addresses(state)
                continue
            tournament = self._open(state.number)
            tournament.reopened = self.world.clock.now()
            tournament.awaits_until = tournament.reopened + RECONNECT_SECONDS
            if not (state.is_over or tournament.table_plan):
                tournament.cancel("its game is no longer played here")
            (registration.resume if state.phase == "open" else rounds.resume)(tournament)

    def hand_over(self) -> dict[int, float]:
        """The seconds of play that each has yet to count."""
        now = self.world.clock.now()
        return {state.number: max(0, now - state.clocked_at) for state in self.records.running()}

    def take_over(self, handed: dict[int, float] | None) -> None:
        if self.world.people.online:  # then the restart cut nobody off
            for number, tournament in self.live.items():
                tournament.awaits_until = -inf
                uncounted = (handed or {}).get(number, 0)
                play_clock.go_on_from(tournament, self.world.clock.now() - uncounted)
                tournament.wake()

    def _open(self, number: int) -> Tournament:
        tournament = self.live[number] = Tournament(number, self.records, self.registry, self._work)
        self.world.undo.add(partial(self._drop, tournament))
        return tournament

    def _work(self, tournament: Tournament) -> None:
        if tournament.state.phase == "open":
            registration.work(tournament)
            if tournament.state.phase == "open":
                self.start_notices.expect(tournament)
            elif tournament.state.weekly:
                self._book_next_week(tournament)
            self._discard_if_empty(tournament)
        elif tournament.state.tables or not tournament.state.is_over:
            rounds.work(tournament)
        else:
            tournament.destroy_chips()
            self._forget_addresses(tournament.state)
            self._close(tournament)
            past = [state for state in self.records.states() if state.number not in self.live]
            for state in sorted(past, key=lambda state: state.ended)[:-_RESULTS_KEPT]:
                self._forget(state.number)

    def _forget_addresses(self, state: TournamentState) -> None:
        """They only share out places, so a result does not keep them."""
        if state.address or any(entry.address for entry in state.entries.values()):
            with self.records.changing(state.number):
                state.address = ""
                for entry in state.entries.values():
                    entry.address = ""

    def _book_next_week(self, tournament: Tournament) -> None:
        state = tournament.state
        was_passed_up = not registration.was_missed(tournament)
        unplayed = 0 if state.phase == "running" else state.unplayed + was_passed_up
        if unplayed >= WEEKS_TO_LAPSE:
            tournament.notify_all(
                f"{tournament.name} has lapsed, as nobody has played it for {unplayed} weeks."
            )
            return
        fresh = TournamentState.new(state.source, state.plan, self.world.clock.now())
        fresh.host, fresh.address, fresh.link = state.host, state.address, state.link
        fresh.private, fresh.group = state.private, state.group
        fresh.booked, fresh.weekly, fresh.unplayed = True, True, unplayed
        following = self._add(fresh)
        self.audiences.copy(state.number, following.number)
        following.wake()

    def withdraw(self, tournament: Tournament, name: str, why: str = "") -> None:
        registration.withdraw(tournament, name, why or f"You withdraw from {tournament.name}.")
        self._discard_if_empty(tournament)

    def uninvite(self, tournament: Tournament, guest: Character) -> None:
        state, why = tournament.state, f"{tournament.state.host} has withdrawn your invitation."
        self.audiences.uninvite(state, guest.name)
        if state.phase == "open" and guest.name in state.entries:
            self.withdraw(tournament, guest.name, why)
        elif guest.online and guest.room.id in state.tables and self.shuts_out(guest.name, guest.room.id):
            guest.tell(why)
            self.registry.move_outside(guest)

    def _discard_if_empty(self, tournament: Tournament) -> None:
        state = tournament.state
        if not state.entries and (state.is_over or not state.booked):
            self._close(tournament)
            self._forget(tournament.number)

    def _close(self, tournament: Tournament) -> None:
        self.world.undo.add(partial(self._reopen, tournament))
        self._drop(tournament)

    def _drop(self, tournament: Tournament) -> None:
        """No alarm outlives its tournament."""
        del self.live[tournament.number]
        tournament.alarms.clear_all()

    def _reopen(self, tournament: Tournament) -> None:
        self.live[tournament.number] = tournament
        tournament.wake(1)

    def _forget(self, number: int) -> None:
        self.records.delete(number)
        self.audiences.forget(number)

    # The area files.

    def follow_areas(self) -> None:
        sources = set(map(str.lower, self.world.areas.tournaments))
        self.start_notices.follow_areas()
        for tournament in self.live.values():
            state = tournament.state
            if state.phase == "open" and not state.host and state.source not in sources:
                tournament.cancel("the house no longer holds it")

    def item_checks(self, room_id: str | None = None) -> list[ItemCheck]:
        """All of them, or those whose banned items are deposited in this room."""
        bans = [plan.door for plan in self.world.areas.tournaments.values() if plan.door]
        return [ItemCheck(self.world, ban) for ban in bans if room_id in (None, ban.cloakroom)]

    def shuts_out(self, name: str, room_id: str) -> bool:
        table = self.registry.by_room.get(room_id)
        if table and isinstance(table.format, TournamentTable):
            return not self.audiences.admits(table.format.tournament.state, name)
        return False

    def check_entry(self, character: Character, room_id: str) -> None:
        """Refuses an outsider, and someone who would take a banned item into a hall or to a table."""
        if self.shuts_out(character.name, room_id):
            raise Refusal("That room is private.")
        plans = [plan for plan in self.world.areas.tournaments.values() if plan.hall == room_id]
        for plan in plans + [each.plan for each in self.live.values() if room_id in each.state.tables]:
            if plan.door:
                ItemCheck(self.world, plan.door).check(character)

    # Entering.

    def _add(self, state: TournamentState) -> Tournament:
        state.number = max(self.records.all(), default=0) + 1
        self.records.add(state.number, state)
        return self._open(state.number)

    def enter_first(self, character: Character, state: TournamentState) -> Tournament:
        tournament = self._add(state)
        registration.join(tournament, character)
        return tournament

    def host(self, character: Character, request: Request) -> Tournament:
        self._check_place(character, request)
        state = TournamentState.new(character.name, request.plan, self.world.clock.now())
        state.host, state.address = character.name, character.profile.address
        state.private, state.group = request.private, request.group
        if request.due is not None:
            state.booked, state.weekly, state.due = True, request.weekly, request.due
        return self.enter_first(character, state)

    def _check_place(self, host: Character, request: Request) -> None:
        booked = request.due is not None
        alike = [each for each in self.records.hosted() if each.booked == booked]
        own = [each for each in alike if each.host == host.name]
        if own and not booked:
            raise Refusal("You are already holding a tournament, and may hold one at a time.")
        if any(each.group == request.group for each in own):
            raise Refusal(
                "You already have a booking, and may have one at a time. TOURNAMENT CANCEL ends it."
            )
        most, what = (
            (MOST_BOOKED, "booked tournaments") if booked else (MOST_HOSTED, "players' own tournaments")
        )
        if len(alike) >= most:
            raise Refusal(f"All {most} places for {what} are taken. TOURNAMENT LIST shows what is on.")
        require_share(host.profile.address, (each.address for each in alike), most, what)

    def fees_held(self, name: str) -> int:
        """What this person has paid into tournaments that they are still in."""
        return sum(state.paid_by(state.entries[name]) for state in self.records.states() if state.has(name))
