"""When a tournament's table must close or give up players, who moves, and to which seat.

The big blind is a forced bet that goes round the table. Nobody may dodge it or pay it twice by moving.
"""

from typing import Literal

from casino.tables.data import TableData
from casino.tables.state import Seat
from casino.tournaments.tournament import Tournament


def need_at(
    tournament: Tournament, table: TableData
) -> Literal["finish", "close", "break up", "even out"] | None:
    """What must be done before this table deals again."""
    if _is_deserted(tournament):
        return "finish"
    if not table.seats:
        return "close"
    if tournament.plan.format == "balanced" and not tournament.state.draw:
        sizes = [len(each.seats) for each in tournament.tables() if each.seats]
        if sum(sizes) <= (len(sizes) - 1) * table.options.seats:
            return "break up"
        if len(table.seats) > min(sizes) + 1:
            return "even out"
    return None


def _is_deserted(tournament: Tournament) -> bool:
    """With no person in it or watching it, there is no reason to play on."""
    if any(table.room.people for table in tournament.tables()):
        return False
    return all(
        entry.place and entry.name not in tournament.hall.people for entry in tournament.state.people()
    )


def _last_big_blind(table: TableData) -> int | None:
    return table.game.big_blind_seat(table.hand.engine.carry if table.hand else table.state.carry)


def _numbers_as_due(table: TableData) -> list[int]:
    last, count = _last_big_blind(table), table.options.seats
    first = 0 if last is None else last + 1
    return [(first + step) % count for step in range(count)]


def in_moving_order(table: TableData) -> list[Seat]:
    """Whoever is due the big blind goes first. Where nobody is, the order is drawn."""
    seats = list(table.seats.values())
    if _last_big_blind(table) is None:
        return table.services.rng.sample(seats, len(seats))
    numbers = _numbers_as_due(table)
    return sorted(seats, key=lambda seat: numbers.index(seat.number))


def free_seat_numbers(table: TableData) -> list[int]:
    """The one that is due the big blind soonest comes first."""
    taken = {each.number for each in table.seats.values()}
    return [number for number in _numbers_as_due(table) if number not in taken]


def new_seat_number(seat: Seat, table: TableData, target: TableData) -> int:
    """The free seat that is due the big blind soonest; or latest, for someone who has just paid it."""
    return free_seat_numbers(target)[-1 if seat.number == _last_big_blind(table) else 0]
