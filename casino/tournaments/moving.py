"""Who is moved from a table, and to which seat, so that nobody dodges the big blind or pays it twice."""

from casino.tables.state import Seat
from casino.tables.table import Table


def _last_big_blind(table: Table) -> int | None:
    return table.game.big_blind_seat(table.hand.engine.carry if table.hand else table.state.carry)


def _numbers_as_due(table: Table) -> list[int]:
    last, count = _last_big_blind(table), table.options.seats
    first = 0 if last is None else last + 1
    return [(first + step) % count for step in range(count)]


def in_moving_order(table: Table) -> list[Seat]:
    """Whoever is due the big blind goes first. Where nobody is, the order is drawn."""
    seats = list(table.seats.values())
    if _last_big_blind(table) is None:
        return table.registry.rng.sample(seats, len(seats))
    numbers = _numbers_as_due(table)
    return sorted(seats, key=lambda seat: numbers.index(seat.number))


def new_seat_number(seat: Seat, table: Table, target: Table) -> int:
    """The free seat that is due the big blind soonest; or latest, for someone who has just paid it."""
    taken = {each.number for each in target.seats.values()}
    free = [number for number in _numbers_as_due(target) if number not in taken]
    return free[-1] if seat.number == _last_big_blind(table) else free[0]
