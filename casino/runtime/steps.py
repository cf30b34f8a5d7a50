"""Every command and timer runs as a step: whole or not at all, and stored before it is told."""

import logging
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from casino.runtime.budgets import ROUNDS, WORK_SECONDS, WRITE_SECONDS
from casino.runtime.clock import Clock, Timer
from casino.runtime.outbox import Outbox
from casino.runtime.scheduler import Scheduler
from casino.runtime.undo import Undo
from casino.store.database import Database, is_store_failure
from casino.text.refusal import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")

_STALLED_SECONDS = 5


class UnheardRefusal(Exception):
    """A step was refused, and there was nobody to tell."""


class Steps:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        on_halt: Callable[[Exception], None],
        first_step: Callable[[], None] = lambda: None,
    ) -> None:
        """`first_step` begins each turn, to catch up with what other programs have stored."""
        self.outbox = Outbox(lambda error: self.note_failure(error, "A drawing"))
        self.undo = Undo(database)
        self.scheduler = Scheduler(clock, self.run_unattended)
        self.in_slices = self.scheduler.in_slices
        self.turn = 0
        self.halted = False
        self.failures = 0
        self.last_failure: Exception | None = None
        self._database = database
        self._clock = clock
        self._on_halt = on_halt
        self._first_step = first_step
        self._turn_has_begun = self._has_stepped = False
        self._end_planned_at: float | None = None  # of this turn, if anything waits to be stored or sent

    def run(self, action: Callable[..., T], *arguments: Any) -> T | Refusal | None:
        """Returns what the action did, or else why the step was not taken. Steps do not nest."""
        return self._take(action, arguments, True)

    def run_unattended(self, action: Callable[..., object], *arguments: Any) -> bool:
        """Runs a step that nobody typed, so a refusal is a failure. Returns whether it was taken."""
        return not isinstance(self._take(action, arguments, False), Refusal)

    def _take(
        self, action: Callable[..., T], arguments: tuple[Any, ...], may_refuse: bool
    ) -> T | Refusal | None:
        if not self._turn_has_begun:
            self.begin_turn()
        if self.halted:
            return None
        if self._end_planned_at is None:
            self._end_planned_at = self._clock.now()
            self._clock.call_soon(partial(self._end_when_quiet, ROUNDS))
        self._has_stepped, posted = True, len(self.outbox.posts)
        try:
            outcome = action(*arguments)
            self.undo.keep_step()
        except Exception as error:
            self.outbox.take_back(posted)
            if isinstance(error, Refusal) and not may_refuse:
                return self._recover(UnheardRefusal().with_traceback(error.__traceback__))
            return self._recover(error)
        return outcome

    def _recover(self, error: Exception) -> Refusal | None:
        if is_store_failure(error):
            self._halt(error)
            return None
        if not isinstance(error, Refusal):
            self.note_failure(error)
            refusal = Refusal("The house has fumbled that. Nothing was changed, and the fault is in the log.")
        else:
            refusal = error
            if not self._database.step_has_written:
                self.undo.keep_step()
                return refusal
        try:
            self.undo.undo_step()
        except Exception as worse:
            if not is_store_failure(worse):
                self.note_failure(worse)
            self._halt(worse)
        return refusal

    def note_failure(self, error: Exception, what: str = "A step") -> None:
        self.failures += 1
        self.last_failure = error
        # An exception's message could hold a card or a password, so only its type and place are logged.
        frames = "".join(traceback.format_tb(error.__traceback__))
        log.error("%s failed with %s.\n%s", what, type(error).__name__, frames.rstrip())

    def after(self, seconds: float, action: Callable[..., object], *arguments: Any) -> Timer:
        return self._clock.call_later(seconds, self.run_unattended, action, *arguments)

    @property
    def is_healthy(self) -> bool:
        """Whether what is done is being stored and sent."""
        planned = self._end_planned_at
        return not self.halted and (planned is None or self._clock.now() - planned < _STALLED_SECONDS)

    def begin_turn(self) -> None:
        if not self._turn_has_begun:
            self._turn_has_begun = True
            self.run_unattended(self._first_step)

    def _end_when_quiet(self, rounds_left: int) -> None:
        """Steps that follow hard on one that has written share its commit."""
        if (planned := self._end_planned_at) is None:
            return
        is_busy = self._has_stepped and self._database.connection.in_transaction
        if is_busy and rounds_left and self._clock.now() - planned < WORK_SECONDS:
            self._has_stepped = False
            self._clock.call_soon(partial(self._end_when_quiet, rounds_left - 1))
        else:
            self.end_turn()

    def end_turn(self) -> None:
        if self.halted:
            return
        self.turn += 1
        self._turn_has_begun = self._has_stepped = False
        started = self._clock.now()
        try:
            self._database.commit()
        except Exception as error:
            self._halt(error)
            return
        commit_seconds = self._clock.now() - started
        if self.outbox.deliver():
            self._end_planned_at = self._clock.now()
            self._clock.call_later(WRITE_SECONDS, self.end_turn)
        else:
            self._end_planned_at = None
        self.scheduler.new_turn(commit_seconds)  # last, so that the output leaves before more work is begun

    def finish(self) -> None:
        """Stores and sends everything that is pending, and takes no more steps."""
        while self._end_planned_at is not None and not self.halted:
            self.end_turn()
        self.halted = True

    def _halt(self, error: Exception) -> None:
        self.halted = True
        self._on_halt(error)
