"""A tournament under way: seats its tables, balances and merges them, and closes them. One job a step."""

import itertools
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from casino.kit.options import rise
from casino.tables.state import Seat
from casino.tables.table import Table
from casino.tables.temporary_room import TemporaryRoom
from casino.text.styled import Text, gold, typed
from casino.text.words import counted
from casino.tournaments import play_clock
from casino.tournaments.balancing import free_seat_numbers, in_moving_order, need_at, new_seat_number
from casino.tournaments.table_format import TournamentTable
from casino.tournaments.tournament import Tournament
from casino.world.character import Room


def resume(tournament: Tournament) -> None:
    for room_id in list(tournament.state.tables):
        _open(tournament, room_id)
    play_clock.go_on_from(tournament, tournament.awaits_until)
    tournament.wake()


def work(tournament: Tournament) -> None:
    play_clock.keep_ticking(tournament)
    if job := _next_job(tournament):
        job()
        tournament.wake()
    else:
        _refresh_tables(tournament)


def _audience_changed(tournament: Tournament) -> None:
    """A table that nobody watches may pause, so it must learn when someone comes."""
    if "audience" not in tournament.alarms:
        tournament.alarms.set("audience", 1, partial(_refresh_tables, tournament))


def _refresh_tables(tournament: Tournament) -> None:
    for table in tournament.tables():
        if not (table.hand or table.retired or "deal" in table.alarms):
            table.refresh()


def _next_job(tournament: Tournament) -> Callable[[], None] | None:
    state = tournament.state
    if state.is_over:
        table = next((table for table in tournament.tables() if not table.retired), None)
        return partial(_close, tournament, table) if table else None
    if state.draw:
        return partial(_seat_next_table, tournament)
    if not state.tables:
        return partial(draw, tournament)
    if tournament.plan.late_minutes and (
        late := next((each for each in state.standing() if each.chips), None)
    ):
        return partial(_seat_latecomer, tournament, late.name)
    for table in sorted((table for table in tournament.tables() if not table.hand), key=_size):
        if need := need_at(tournament, table):
            jobs = {"close": _close, "break up": _break_up, "even out": _even_out}
            return tournament.finish if need == "finish" else partial(jobs[need], tournament, table)
    return None


# Rounds.


def draw(tournament: Tournament) -> None:
    names = [entry.name for entry in tournament.state.standing()]
    tournament.services.rng.shuffle(names)
    tables = -(-len(names) // tournament.plan_for_tables.options.seats)
    with tournament.changing() as state:
        state.draw = [names[first::tables] for first in range(tables)]
    tournament.wake()


def _seat_next_table(tournament: Tournament) -> None:
    with tournament.changing() as state:
        names = state.draw.pop(0)
        is_last = not (state.draw or state.tables)
        is_final = is_last and len(names) < len(state.entries)
        suffixes = itertools.chain(["final"] if is_final else [], itertools.count(1))
        suffix = next(each for each in suffixes if f"{state.source}.{each}" not in tournament.world.rooms)
        room_id = f"{state.source}.{suffix}"
        which = ", final table" if is_final else "" if is_last else f", table {suffix}"
        state.tables[room_id] = tournament.name + which
    table = _open(tournament, room_id)
    level = _level_of_new_table(tournament)
    with table.changing():
        table.state.running, table.state.hands_played = True, level * table.options.hands_per_level
        if is_final:
            tournament.announce(
                Text("the final table is being seated. ", typed(f"GOTO {table.id}"), " to watch.")
            )
        for name in names:
            _seat(tournament, name, table)
        table.room.tell(table.format.describe_terms() or Text())


def _level_of_new_table(tournament: Tournament) -> int:
    state = tournament.state
    if tournament.plan.format == "balanced":
        return max(table.format.level for table in tournament.tables())
    # A later round starts where the stakes stand to its stacks as they did in the first.
    return next(
        level for level in itertools.count() if rise(level) * len(state.standing()) >= len(state.entries)
    )


def _seat_latecomer(tournament: Tournament, name: str) -> None:
    tables = [table for table in tournament.tables() if table.seats and free_seat_numbers(table)]
    if not tables:  # the others then give up players to the new one
        with tournament.changing() as state:
            state.draw.append([name])
        return
    table = min(tables, key=_size)
    with table.changing():
        _seat(tournament, name, table, number=free_seat_numbers(table)[0])
        if not tournament.state.entries[name].rebuys:
            tournament.world.people.tell(name, table.format.describe_terms() or "")


def _open(tournament: Tournament, room_id: str) -> Table:
    name, plan = tournament.state.tables[room_id], tournament.plan
    on_change, on_closed = partial(_audience_changed, tournament), partial(_room_closed, tournament)
    room = TemporaryRoom(tournament.world, room_id, name, plan.scene, tournament.hall, on_change, on_closed)
    room.mutes_spectators = plan.rope
    return tournament.registry.open(room, tournament.plan_for_tables, partial(TournamentTable, tournament))


def _seat(
    tournament: Tournament, name: str, table: Table, before: Seat | None = None, number: int | None = None
) -> None:
    with tournament.changing() as state:
        entry = state.entries[name]
        chips, entry.chips = entry.chips, 0
    if not entry.house:
        character = tournament.world.people.named(name)
        if item_check := tournament.item_check:
            item_check.store_banned(character)
        tournament.registry.move_to(character, table.room)
    seat = table.seating.seat(name, chips, state.reserve, house=entry.house, number=number)
    seat.ready, seat.sitting_out = True, not table.is_here(seat)
    if before:
        seat.sitting_out |= before.sitting_out
        seat.bank, seat.choices, seat.pictures = before.bank, before.choices, before.pictures
        if not seat.house:
            table.seating.keep_in_room(seat)
    table.say(name, "sit", " down with ", gold(chips), " chips.")


# Balancing.


def _move(tournament: Tournament, seats: list[Seat], table: Table) -> None:
    """Moves each to the smallest other table. Those tables go on only when all have moved."""
    with ExitStack() as changes:
        for seat in seats:
            target = min(
                (each for each in tournament.tables() if each.seats and each is not table), key=_size
            )
            changes.enter_context(target.changing())
            holder = tournament.hold_chips(seat.name, table.stack(seat.name))
            table.seating.unseat(seat, "move", Text(" to ", typed(target.id), "."), holder)
            _seat(tournament, seat.name, target, seat, new_seat_number(seat, table, target))


def _even_out(tournament: Tournament, table: Table) -> None:
    with table.changing():
        _move(tournament, in_moving_order(table)[:1], table)


def _break_up(tournament: Tournament, table: Table) -> None:
    with table.changing():
        table.room.tell(Text("This table is broken up."))
        _move(tournament, in_moving_order(table), table)
        table.retire()
    left, tables = counted(len(tournament.state.standing()), "player"), tournament.tables()
    where = "the final table" if len(tables) == 1 else counted(len(tables), "table")
    tournament.announce(f"{left} remain, at {where}.")


# Closing.


def _close(tournament: Tournament, table: Table) -> None:
    with table.changing():
        if table.hand and tournament.state.phase == "cancelled":
            table.lifecycle.void()
        table.retire()


def _room_closed(tournament: Tournament, room: Room) -> None:
    with tournament.changing() as state:
        del state.tables[room.id]
    tournament.wake()


def _size(table: Table) -> int:
    return len(table.seats)
