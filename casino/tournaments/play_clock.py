"""How long a tournament has been played, for timed levels and late entry. Downtime does not count."""

from functools import partial

from casino.tables.cash_formats import announce_stakes
from casino.text.blocks import hint
from casino.tournaments.tournament import Tournament

_TICK_SECONDS = 10  # it is stored this often, so a crash lengthens a level by less than this
_RETRY_SECONDS = 5


def _is_needed(tournament: Tournament) -> bool:
    state, plan = tournament.state, tournament.plan
    return state.phase == "running" and bool(plan.level_minutes or state.played < plan.late_minutes * 60)


def go_on_from(tournament: Tournament, moment: float) -> None:
    """After a restart, counts the time from this moment on."""
    if _is_needed(tournament):
        with tournament.changing() as state:
            state.clocked_at = moment
        tournament.alarms.clear("tick")
        keep_ticking(tournament)


def keep_ticking(tournament: Tournament) -> None:
    if _is_needed(tournament) and "tick" not in tournament.alarms:
        wait = tournament.seconds_until(tournament.state.played + _TICK_SECONDS)
        tournament.alarms.set("tick", wait, partial(_tick, tournament))


def _tick(tournament: Tournament) -> None:
    if not _is_needed(tournament):
        return
    tournament.world.undo.add(lambda: tournament.wake(_RETRY_SECONDS))
    state, now = tournament.state, tournament.world.clock.now()
    level, was_open = state.timed_level, state.takes_late_entries
    with tournament.changing():
        # However late the tick, so that a stall of the server raises no stakes.
        state.played += _TICK_SECONDS
        state.clocked_at += _TICK_SECONDS
        if now - state.clocked_at > _TICK_SECONDS:
            state.clocked_at = now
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
                if not table.hand:
                    announce_stakes(table)
    keep_ticking(tournament)
