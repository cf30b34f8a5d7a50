"""How long a tournament has been played, for timed levels and late entry. A closure is no part of that."""

from attrs import frozen

from casino.text.blocks import hint
from casino.tournaments.table_format import TournamentTable
from casino.tournaments.tournament import Tournament

_TICK_SECONDS = 10  # it is stored this often, so a crash lengthens a level by less than this
_RETRY_SECONDS = 5


@frozen
class PlayClock:
    tournament: Tournament

    @property
    def is_needed(self) -> bool:
        state, plan = self.tournament.state, self.tournament.plan
        return state.phase == "running" and bool(plan.level_minutes or state.played < plan.late_minutes * 60)

    def go_on_from(self, moment: float) -> None:
        if self.is_needed:
            self.tournament.state.clocked_at = moment
            self.tournament.save()
            self.tournament.alarms.clear("tick")
            self.keep_ticking()

    def keep_ticking(self) -> None:
        tournament = self.tournament
        if self.is_needed and "tick" not in tournament.alarms:
            wait = tournament.seconds_until(tournament.state.played + _TICK_SECONDS)
            tournament.alarms.set("tick", wait, self._tick)

    def _tick(self) -> None:
        tournament = self.tournament
        if not (tournament.is_stored and self.is_needed):
            return
        tournament.world.undo.add(lambda: tournament.wake(_RETRY_SECONDS))
        state, now = tournament.state, tournament.world.clock.now()
        level, was_open = state.timed_level, state.takes_late_entries
        # However late the tick, so that a stall of the server raises no stakes.
        state.played += _TICK_SECONDS
        state.clocked_at += _TICK_SECONDS
        if now - state.clocked_at > _TICK_SECONDS:
            state.clocked_at = now
        tournament.save()
        if len(state.standing()) <= 1 and (state.played >= state.last_call or not state.takes_late_entries):
            tournament.finish()
            return
        if was_open and not state.takes_late_entries:
            tournament.announce(
                hint("no more entries or rebuys are taken." if state.plan.rebuys else "entries are closed.")
            )
        if state.timed_level > level:
            for table in tournament.tables():
                with table.changing():
                    if not table.hand and isinstance(table.format, TournamentTable):
                        table.format.announce_stakes()
        self.keep_ticking()
