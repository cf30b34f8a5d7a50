"""Rebuilds a table from the store: at start-up, and after a step that touched it has failed."""

from typing import TYPE_CHECKING

from casino.area_files.schema import TablePlan
from casino.kit.codec import as_data, from_data
from casino.store.database import is_store_failure
from casino.tables.hands.live import LiveHand
from casino.tables.state import TableState

if TYPE_CHECKING:
    from casino.tables.table import Table

_FAILURES_TO_VOID = 3


def restore(table: "Table", stored: TableState | None) -> None:
    for name in table.seats.keys() - (stored.seats if stored else ()):
        if character := table.world.people.present.get(name.lower()):
            table.release(character)
    table.alarms.clear_all()
    table.clocks.reset()
    table.premoves.clear()
    table.hand = table.last = table.announcer.lingering = table.sealed = None
    table.state = stored or TableState(table.plan.game.id, as_data(table.plan.options))
    if not table.state.secret:
        table.draw_secret()
    table.adopt(_stored_plan(table))
    for seat in table.people():
        table.claim(seat)
    if table.state.hand is not None:
        _resume(table, table.state.hand)
    table.changed()


def _stored_plan(table: "Table") -> TablePlan:
    state, plan = table.state, table.plan
    try:
        game = table.registry.games[state.game]
        stored = TablePlan(game, from_data(state.options, game.options))
        state.carry = from_data(state.carry or {}, game.carry)
    except Exception:
        # The game is gone, or no longer reads what it stored. Its hand will be void; the stacks are safe.
        state.game, state.options, state.carry = plan.game.id, as_data(plan.options), plan.game.carry()
        return plan
    return plan if stored == plan else stored


def _resume(table: "Table", number: int) -> None:
    if table.failures < _FAILURES_TO_VOID and table.id in table.world.rooms:
        try:
            table.hand = LiveHand.replay(number, table.registry.hands.journal(number), table.game)
            table.house_play.new_hand(table.hand)
            return
        except Exception as error:
            if is_store_failure(error):
                raise
            table.world.steps.note_failure(error)
    table.failures = 0
    table.dealer.void()
