"""How long the table waits for a player, and what it does when they do not come."""

from functools import partial
from typing import TYPE_CHECKING

from casino.tables.state import Seat
from casino.text.blocks import hint
from casino.text.styled import Text, styled
from casino.text.words import duration

if TYPE_CHECKING:
    from casino.tables.table import Table

RECONNECT_SECONDS = 90
_IDLE_SECONDS = 600
_TIMEOUTS_TO_SIT_OUT = 2
_ABSENT_BEATS = 0.3


class Clocks:
    __slots__ = ("_absent", "_banking", "_grace_ends", "_turns", "table")

    def __init__(self, table: "Table") -> None:
        self.table = table
        self._turns: dict[str, int] = {}  # whose clocks are running, and for which turn
        self._banking: set[str] = set()
        self._absent: set[str] = set()  # whose turn the dealer is about to play for them
        self._grace_ends = 0.0

    def reset(self) -> None:
        self._turns.clear()
        self._banking.clear()
        self._absent.clear()

    def allow_time_to_reconnect(self) -> None:
        self._grace_ends = self.table.world.clock.now() + RECONNECT_SECONDS

    def grace(self) -> float:
        """Seconds left for people to come back after a restart."""
        return max(0, self._grace_ends - self.table.world.clock.now())

    def seconds_left(self, name: str) -> float:
        return self.table.alarms.seconds_left(name)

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
                seat.bank = self.seconds_left(name)
        self._absent.discard(name)
        self._turns.pop(name, None)
        self.table.alarms.clear(name)

    def restart(self, seat: Seat) -> None:
        """Gives a whole turn to someone whose turn the dealer was about to play."""
        if seat.name in self._absent:
            self._absent.remove(seat.name)
            self._start(seat)

    def _start(self, seat: Seat) -> None:
        table = self.table
        if seat.sitting_out and table.format.binds(seat):
            self._absent.add(seat.name)
            table.alarms.set(seat.name, _ABSENT_BEATS * table.beat, partial(self._play_for, seat))
            return
        seconds = table.options.turn_seconds
        if self._grace_ends and not table.is_here(seat):
            seconds += self.grace()
        table.alarms.set(seat.name, seconds, partial(self._run_low, seat))

    def _play_for(self, seat: Seat) -> None:
        self.stop(seat.name)
        self.table.deal_with(("time_out", seat.name, "", None))

    def _run_low(self, seat: Seat) -> None:
        table = self.table
        assert table.hand
        if seat.house or seat.bank <= 0 or not table.hand.engine.uses_time_bank:
            self._run_out(seat)
            return
        self._banking.add(seat.name)
        table.alarms.set(seat.name, seat.bank, partial(self._run_out, seat))
        warning = styled(
            "bad", f"Your time is up. You are on your time bank, which holds {duration(seat.bank)}."
        )
        table.tell_player(seat.name, Text(warning, "\n", table.hand.engine.describe_turn(seat.name)))
        table.announcer.offer(table.character(seat.name))

    def _run_out(self, seat: Seat) -> None:
        table = self.table
        table.touch()
        self.stop(seat.name)
        table.announcer.say(lambda voice: Text(voice.does(seat.name, "run"), " out of time."))
        seat.timeouts += 1
        if seat.timeouts >= _TIMEOUTS_TO_SIT_OUT and not (seat.house or seat.sitting_out):
            table.seating.sit_out(seat)
        table.deal_with(("time_out", seat.name, "", None), seats_changed=True)

    def watch_the_idle(self) -> None:
        table = self.table
        for seat in table.people():
            alarm = ("idle", seat.name)
            if table.format.binds(seat) or not (table.is_idle(seat) or table.format.holds_up(seat)):
                table.alarms.clear(alarm)
            elif alarm not in table.alarms:
                table.alarms.set(alarm, self._patience(seat), partial(self._show_out, seat))
                if table.is_short(seat):
                    advice = (
                        table.seating.obstacle(table.character(seat.name)) or "BUYIN adds more, or LEAVE."
                    )
                    table.tell_player(seat.name, hint(f"You have too little to play on. {advice}"))

    def _patience(self, seat: Seat) -> float:
        """All who hold up a game share one deadline, or they could take turns to leave and come back."""
        table = self.table
        if not table.format.holds_up(seat):
            return _IDLE_SECONDS
        alarms = [("idle", each.name) for each in table.people() if table.format.holds_up(each)]
        left = [table.alarms.seconds_left(alarm) for alarm in alarms if alarm in table.alarms]
        return min(left, default=_IDLE_SECONDS)

    def _show_out(self, seat: Seat) -> None:
        table = self.table
        table.touch()
        why = "The game has been kept waiting" if table.format.holds_up(seat) else "You have been out"
        table.tell_player(seat.name, Text(f"{why} for ten minutes, and the dealer needs the seat."))
        if table.in_hand(seat.name):
            seat.leaving = True
        else:
            table.seating.unseat(seat)
        table.changed()
