"""Takes back the seat of someone who has not played for ten minutes."""

from functools import partial

from casino.tables.data import ChangeLater, TableData
from casino.tables.seating import Seating
from casino.tables.state import Seat
from casino.text.blocks import hint
from casino.text.styled import Text

_IDLE_SECONDS = 600


def watch_the_idle(table: TableData, seating: Seating, later: ChangeLater) -> None:
    for seat in table.people():
        alarm = ("idle", seat.name)
        if table.format.binds(seat) or not (table.is_idle(seat) or table.format.holds_up(seat)):
            table.alarms.clear(alarm)
        elif alarm not in table.alarms:
            later(alarm, _patience(table, seat), partial(_take_seat, table, seating, seat))
            if table.is_short(seat):
                table.tell_player(seat.name, hint(seating.describe_shortage(seat.name)))


def _patience(table: TableData, seat: Seat) -> float:
    """All who hold up a game share one deadline, or they could take turns to leave and come back."""
    if not table.format.holds_up(seat):
        return _IDLE_SECONDS
    alarms = [("idle", each.name) for each in table.people() if table.format.holds_up(each)]
    left = [table.alarms.seconds_left(alarm) for alarm in alarms if alarm in table.alarms]
    return min(left, default=_IDLE_SECONDS)


def _take_seat(table: TableData, seating: Seating, seat: Seat) -> None:
    why = "The game has been kept waiting" if table.format.holds_up(seat) else "You have been out"
    table.tell_player(seat.name, Text(f"{why} for ten minutes, and the dealer needs the seat."))
    if table.in_hand(seat.name):
        seat.leaving = True
    else:
        seating.unseat(seat)
