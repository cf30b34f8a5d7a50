"""How long each player has for their turn. A clock is the table's alarm under the player's name."""

from collections.abc import Callable
from functools import partial

from attrs import define, field

from casino.tables.data import TableData
from casino.tables.state import Seat
from casino.text.styled import Text, styled
from casino.text.words import duration

RECONNECT_SECONDS = 90
_ABSENT_BEATS = 0.3


@define
class Clocks:
    table: TableData
    _time_is_up: Callable[[Seat], None]
    _turns: dict[str, int] = field(factory=dict)  # whose clocks are running, and for which turn
    _banking: set[str] = field(factory=set)  # who are on their time bank, a reserve for long turns
    _absent: set[str] = field(factory=set)  # who are sitting out, and get only a moment
    _grace_ends: float = 0

    def hand_over(self) -> list[str]:
        return list(self._banking)

    def take_over(self, banking: list[str]) -> None:
        self._banking = set(banking) & self._turns.keys()

    def allow_time_to_reconnect(self) -> None:
        self._grace_ends = self.table.world.clock.now() + RECONNECT_SECONDS

    def grace(self) -> float:
        """Seconds left for people to come back after a restart."""
        return max(0, self._grace_ends - self.table.world.clock.now())

    def follow(self, waiting: dict[str, int]) -> list[str]:
        """Stops and starts clocks to match who is due. Returns those whose turn has just begun."""
        for name in [name for name, turn in self._turns.items() if waiting.get(name) != turn]:
            self.stop(name)
        begun = [name for name in waiting if name not in self._turns]
        for name in begun:
            self._turns[name] = waiting[name]
            self._start(self.table.seats[name])
        return begun

    def stop(self, name: str) -> None:
        if name in self._banking:
            self._banking.remove(name)
            if seat := self.table.seats.get(name):
                seat.bank = self.table.alarms.seconds_left(name)
        self._absent.discard(name)
        self._turns.pop(name, None)
        self.table.alarms.clear(name)

    def restart(self, seat: Seat) -> None:
        """Gives a whole turn to someone who was sitting out when it began."""
        if seat.name in self._absent:
            self._absent.remove(seat.name)
            self._start(seat)

    def _start(self, seat: Seat) -> None:
        table = self.table
        if seat.sitting_out and table.format.binds(seat):
            self._absent.add(seat.name)
            self._set(seat, _ABSENT_BEATS * table.beat)
            return
        seconds = table.options.turn_seconds
        if self._grace_ends and not table.is_here(seat):
            seconds += self.grace()
        self._set(seat, seconds)

    def is_absent(self, seat: Seat) -> bool:
        return seat.name in self._absent

    def start_bank(self, seat: Seat) -> bool:
        """Moves a player whose time is up to their time bank. Returns whether there was one to move to."""
        hand = self.table.hand
        if (
            seat.name in self._banking
            or seat.house
            or seat.bank <= 0
            or not (hand and hand.engine.uses_time_bank)
        ):
            return False
        self._banking.add(seat.name)
        self._set(seat, seat.bank)
        warning = styled(
            "bad", f"Your time is up. You are on your time bank, which holds {duration(seat.bank)}."
        )
        self.table.tell_player(seat.name, Text(warning, "\n", hand.engine.describe_turn(seat.name)))
        return True

    def _set(self, seat: Seat, seconds: float) -> None:
        self.table.alarms.set(seat.name, seconds, partial(self._time_is_up, seat))
