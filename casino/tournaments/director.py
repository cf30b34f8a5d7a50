"""Runs a tournament's tables: seats them, balances and merges them, and closes them. One job a step."""

import itertools
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from casino.area_files.schema import TablePlan
from casino.kit.options import rise
from casino.store.ledger import HOUSE, MINT
from casino.tables.state import Seat
from casino.tables.table import Table
from casino.tables.temporary_room import TemporaryRoom
from casino.text.blocks import hint
from casino.text.styled import Text, gold, typed
from casino.text.words import counted
from casino.tournaments.format import TournamentTable
from casino.tournaments.moving import in_moving_order, new_seat_number

if TYPE_CHECKING:
    from casino.tournaments.tournament import Tournament

_CLOSING_BEATS = 3  # time to read the last hand before the room is cleared


class _TableRoom(TemporaryRoom):
    """Tells the director as people come and go, since a table that nobody sees may rest."""

    def __init__(self, tournament: "Tournament", room_id: str, name: str) -> None:
        super().__init__(tournament.world, room_id, name, tournament.plan.scene, tournament.hall)
        self._director = tournament.director

    def people_changed(self) -> None:
        super().people_changed()
        self._director.audience_changed()


class Director:
    __slots__ = ("tournament",)

    def __init__(self, tournament: "Tournament") -> None:
        self.tournament = tournament

    @property
    def _plan(self) -> TablePlan:
        # With its own game unreadable, any other will do to pay the tables out.
        game = next(iter(self.tournament.registry.games.values()))
        return self.tournament.table_plan or TablePlan(game, game.options())

    def resume(self) -> None:
        for room_id, name in list(self.tournament.state.tables.items()):
            self._open(room_id, name)
        self.tournament.wake()

    def wake_to_close(self) -> None:
        self.tournament.wake(_CLOSING_BEATS * self._plan.options.pause_seconds)

    def work(self) -> None:
        tournament = self.tournament
        if job := self._next_job():
            job()
            tournament.wake()
        else:
            self._stir_tables()

    def audience_changed(self) -> None:
        if "audience" not in self.tournament.alarms:
            self.tournament.alarms.set("audience", 1, self._stir_tables)

    def _stir_tables(self) -> None:
        tournament = self.tournament
        for table in tournament.tables() if tournament.number in tournament.lobby.live else ():
            if not (table.hand or table.retired or "deal" in table.alarms):
                table.changed()

    def _next_job(self) -> Callable[[], None] | None:
        tournament, state = self.tournament, self.tournament.state
        if state.is_over:
            if not state.tables:
                return self._put_away
            table = next((table for table in tournament.tables() if not table.retired), None)
            return partial(self._close, table) if table else None
        if state.draw:
            return self._seat_next_table
        if not state.tables:
            return self.draw_round
        idle = sorted((table for table in tournament.tables() if not table.hand), key=_size)
        return next(filter(None, map(self.job_at, idle)), None)

    def job_at(self, table: Table) -> Callable[[], None] | None:
        """What must be done before this table deals again."""
        tournament = self.tournament
        if self._is_deserted():
            return tournament.finish
        if not table.seats:
            return partial(self._close, table)
        if tournament.plan.format == "balanced" and not tournament.state.draw:
            sizes = [_size(each) for each in tournament.tables() if each.seats]
            if sum(sizes) <= (len(sizes) - 1) * table.options.seats:
                return partial(self._break_up, table)
            if _size(table) > min(sizes) + 1:
                return partial(self._even_out, table)
        return None

    def _is_deserted(self) -> bool:
        """With no person in it or watching it, there is no reason to play on."""
        tournament = self.tournament
        if any(table.room.people for table in tournament.tables()):
            return False
        return all(
            entry.place and entry.name not in tournament.hall.people for entry in tournament.state.people()
        )

    # Rounds.

    def draw_round(self) -> None:
        tournament, state = self.tournament, self.tournament.state
        names = [entry.name for entry in state.standing()]
        tournament.registry.rng.shuffle(names)
        tables = -(-len(names) // self._plan.options.seats)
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
        # A later round starts where the stakes stand to its stacks as they did in the first.
        level = next(level for level in itertools.count() if rise(level) * len(state.standing()) >= field)
        table.state.running, table.state.hands_played = True, level * table.options.hands_per_level
        if is_last and len(names) < field:
            tournament.announce(hint(f"the final table is being seated. GOTO {table.id} to watch."))
        for name in names:
            self._seat(name, table)
        table.room.tell(table.format.describe_terms() or Text())
        table.changed()

    def _open(self, room_id: str, name: str) -> Table:
        tournament = self.tournament
        room = _TableRoom(tournament, room_id, name)
        room.roped = tournament.plan.rope
        room.guards += filter(None, [tournament.doorkeeper])
        return tournament.registry.open(room, self._plan, partial(TournamentTable, tournament))

    def _seat(self, name: str, table: Table, before: Seat | None = None, number: int | None = None) -> None:
        tournament, state = self.tournament, self.tournament.state
        entry = state.entries[name]
        chips, entry.chips = entry.chips, 0
        tournament.save()
        if not entry.house:
            character = tournament.world.people.named(name)
            if doorkeeper := tournament.doorkeeper:
                doorkeeper.relieve(character)
            tournament.registry.usher(character, table.room)
        seat = table.seating.seat(name, chips, state.rack, house=entry.house, number=number)
        seat.ready, seat.sitting_out = True, not table.is_here(seat)
        if before:
            seat.sitting_out |= before.sitting_out
            seat.bank, seat.choices, seat.pictures = before.bank, before.choices, before.pictures
            if not seat.house:
                table.claim(seat)
        table.announcer.say(
            lambda voice: Text(voice.does(name, "sit"), " down with ", gold(chips), " chips.")
        )

    def rack(self, seat: Seat, table: Table, verb: str, rest: Text) -> None:
        """Gets up a player who is still in. Their chips wait in the rack."""
        state = self.tournament.state
        state.entries[seat.name].chips = table.stack(seat.name)
        self.tournament.save()
        table.seating.unseat(seat, verb, rest, state.rack)

    # Balancing.

    def _move(self, seat: Seat, table: Table) -> Table:
        others = [each for each in self.tournament.tables() if each.seats and each is not table]
        target = min(others, key=_size)
        self.rack(seat, table, "move", Text(" to ", typed(target.id), "."))
        self._seat(seat.name, target, seat, new_seat_number(seat, table, target))
        return target

    def _even_out(self, table: Table) -> None:
        self._move(in_moving_order(table)[0], table).changed()
        table.changed()

    def _break_up(self, table: Table) -> None:
        tournament = self.tournament
        table.room.tell(Text("This table is broken up."))
        for target in dict.fromkeys([self._move(seat, table) for seat in in_moving_order(table)]):
            target.changed()
        self._close(table)
        left, tables = counted(len(tournament.state.standing()), "player"), tournament.tables()
        where = "the final table" if len(tables) == 1 else counted(len(tables), "table")
        tournament.announce(f"{left} remain, at {where}.")

    def raise_stakes(self, level: int) -> None:
        """Where players move between tables, the fastest table sets the stakes for all."""
        for table in self.tournament.tables():
            if table.format.level < level:
                table.touch()
                table.state.hands_played = level * table.options.hands_per_level
                table.save()
                if not table.hand and isinstance(table.format, TournamentTable):
                    table.format.announce_stakes()

    # Closing.

    def _close(self, table: Table) -> None:
        if table.hand and self.tournament.state.phase == "cancelled":
            table.touch()
            table.dealer.void()
        self.tournament.registry.retire(table)

    def table_removed(self, table: Table) -> None:
        del self.tournament.state.tables[table.id]
        self.tournament.save()
        self.tournament.wake()

    def _put_away(self) -> None:
        tournament, state, ledger = self.tournament, self.tournament.state, self.tournament.world.ledger
        for account in (state.rack, HOUSE):
            ledger.move(ledger.balance(account, state.asset), account, MINT, "chips", state.asset)
        ledger.forget(state.rack)
        ledger.forget(state.pool)
        state.dealt_chips = 0
        tournament.save()
        tournament.lobby.shelve(tournament)


def _size(table: Table) -> int:
    return len(table.seats)
