"""A tournament under way: seats its tables, balances and merges them, and closes them. One job a step."""

import itertools
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from attrs import frozen

from casino.kit.options import rise
from casino.tables.state import Seat
from casino.tables.table import Table
from casino.tables.temporary_room import TemporaryRoom
from casino.text.styled import Text, gold, typed
from casino.text.words import counted
from casino.tournaments.balancing import free_seat_numbers, in_moving_order, need_at, new_seat_number
from casino.tournaments.play_clock import PlayClock
from casino.tournaments.table_format import TournamentTable
from casino.tournaments.tournament import Tournament


@frozen
class Rounds:
    tournament: Tournament

    def resume(self) -> None:
        for room_id, name in list(self.tournament.state.tables.items()):
            self._open(room_id, name)
        PlayClock(self.tournament).go_on_from(self.tournament.awaits_until)
        self.tournament.wake()

    def work(self) -> None:
        tournament = self.tournament
        PlayClock(tournament).keep_ticking()
        if job := self._next_job():
            job()
            tournament.wake()
        else:
            self._refresh_tables()

    def _audience_changed(self) -> None:
        """A table that nobody watches may rest, so it must learn when someone comes."""
        if "audience" not in self.tournament.alarms:
            self.tournament.alarms.set("audience", 1, self._refresh_tables)

    def _refresh_tables(self) -> None:
        tournament = self.tournament
        for table in tournament.tables() if tournament.is_stored else ():
            if not (table.hand or table.retired or "deal" in table.alarms):
                table.refresh()

    def _next_job(self) -> Callable[[], None] | None:
        tournament, state = self.tournament, self.tournament.state
        if state.is_over:
            table = next((table for table in tournament.tables() if not table.retired), None)
            return partial(self._close, table) if table else None
        if state.draw:
            return self._seat_next_table
        if not state.tables:
            return self.draw
        if tournament.plan.late_minutes and (
            late := next((each for each in state.standing() if each.chips), None)
        ):
            return partial(self._seat_latecomer, late.name)
        for table in sorted((table for table in tournament.tables() if not table.hand), key=_size):
            if need := need_at(tournament, table):
                jobs = {"close": self._close, "break up": self._break_up, "even out": self._even_out}
                return tournament.finish if need == "finish" else partial(jobs[need], table)
        return None

    # Rounds.

    def draw(self) -> None:
        tournament, state = self.tournament, self.tournament.state
        names = [entry.name for entry in state.standing()]
        tournament.services.rng.shuffle(names)
        tables = -(-len(names) // tournament.plan_for_tables.options.seats)
        state.draw = [names[first::tables] for first in range(tables)]
        tournament.save()
        tournament.wake()

    def _seat_next_table(self) -> None:
        tournament, state = self.tournament, self.tournament.state
        names, field = state.draw.pop(0), len(state.entries)
        is_last = not (state.draw or state.tables)
        suffixes = itertools.chain(["final"] if is_last and len(names) < field else [], itertools.count(1))
        suffix = next(each for each in suffixes if f"{state.source}.{each}" not in tournament.world.rooms)
        room_id = f"{state.source}.{suffix}"
        which = f", table {suffix}" if not is_last else ", final table" if len(names) < field else ""
        state.tables[room_id] = tournament.name + which
        tournament.save()
        table = self._open(room_id, state.tables[room_id])
        level = self._level_of_new_table()
        with table.changing():
            table.state.running, table.state.hands_played = True, level * table.options.hands_per_level
            if is_last and len(names) < field:
                tournament.announce(
                    Text("the final table is being seated. ", typed(f"GOTO {table.id}"), " to watch.")
                )
            for name in names:
                self._seat(name, table)
            table.room.tell(table.format.describe_terms() or Text())

    def _level_of_new_table(self) -> int:
        tournament, state = self.tournament, self.tournament.state
        if tournament.plan.format == "balanced":
            return max(table.format.level for table in tournament.tables())
        # A later round starts where the stakes stand to its stacks as they did in the first.
        return next(
            level for level in itertools.count() if rise(level) * len(state.standing()) >= len(state.entries)
        )

    def _seat_latecomer(self, name: str) -> None:
        tournament = self.tournament
        tables = [table for table in tournament.tables() if table.seats and free_seat_numbers(table)]
        if not tables:  # the others then give up players to the new one
            tournament.state.draw.append([name])
            tournament.save()
            return
        table = min(tables, key=_size)
        with table.changing():
            self._seat(name, table, number=free_seat_numbers(table)[0])
            if not tournament.state.entries[name].rebuys:
                tournament.tell(name, table.format.describe_terms() or "")

    def _open(self, room_id: str, name: str) -> Table:
        tournament = self.tournament
        room = TemporaryRoom(
            tournament.world, room_id, name, tournament.plan.scene, tournament.hall, self._audience_changed
        )
        room.roped = tournament.plan.rope
        make_format = partial(TournamentTable, tournament)
        return tournament.registry.open(room, tournament.plan_for_tables, make_format, self._table_removed)

    def _seat(self, name: str, table: Table, before: Seat | None = None, number: int | None = None) -> None:
        tournament, state = self.tournament, self.tournament.state
        entry = state.entries[name]
        chips, entry.chips = entry.chips, 0
        tournament.save()
        if not entry.house:
            character = tournament.world.people.named(name)
            if item_check := tournament.item_check:
                item_check.store_banned(character)
            tournament.registry.escort(character, table.room)
        seat = table.seating.seat(name, chips, state.reserve, house=entry.house, number=number)
        seat.ready, seat.sitting_out = True, not table.is_here(seat)
        if before:
            seat.sitting_out |= before.sitting_out
            seat.bank, seat.choices, seat.pictures = before.bank, before.choices, before.pictures
            if not seat.house:
                table.seating.keep_in_room(seat)
        table.say(lambda voice: Text(voice.does(name, "sit"), " down with ", gold(chips), " chips."))

    # Balancing.

    def _move(self, seats: list[Seat], table: Table) -> None:
        """Moves each to the smallest other table. Those tables go on only when all have moved."""
        tournament = self.tournament
        with ExitStack() as changes:
            for seat in seats:
                target = min(
                    (each for each in tournament.tables() if each.seats and each is not table), key=_size
                )
                changes.enter_context(target.changing())
                holder = tournament.hold_chips(seat.name, table.stack(seat.name))
                table.seating.unseat(seat, "move", Text(" to ", typed(target.id), "."), holder)
                self._seat(seat.name, target, seat, new_seat_number(seat, table, target))

    def _even_out(self, table: Table) -> None:
        with table.changing():
            self._move(in_moving_order(table)[:1], table)

    def _break_up(self, table: Table) -> None:
        tournament = self.tournament
        with table.changing():
            table.room.tell(Text("This table is broken up."))
            self._move(in_moving_order(table), table)
            table.retire()
        left, tables = counted(len(tournament.state.standing()), "player"), tournament.tables()
        where = "the final table" if len(tables) == 1 else counted(len(tables), "table")
        tournament.announce(f"{left} remain, at {where}.")

    # Closing.

    def _close(self, table: Table) -> None:
        with table.changing():
            if table.hand and self.tournament.state.phase == "cancelled":
                table.lifecycle.void()
            table.retire()

    def _table_removed(self, table: Table) -> None:
        del self.tournament.state.tables[table.id]
        self.tournament.save()
        self.tournament.wake()


def _size(table: Table) -> int:
    return len(table.seats)
