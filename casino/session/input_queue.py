"""One connection's input, waiting to run in order and at a fair rate."""

from collections import deque
from collections.abc import Callable

from casino.link.protocol import Input, Link
from casino.runtime.budgets import COMMANDS_EACH
from casino.runtime.scheduler import Load
from casino.session.services import Services
from casino.world.client import Client

_TIMER_SLACK = 0.001  # the loop may round a shorter wait down to none
_MOST_WAITING = 50  # past this many, the connection is no longer read


class InputQueue:
    __slots__ = (
        "_client", "_is_full", "_link", "_run", "_run_this_turn", "_services", "_steps", "_turn", "_waiting",
        "held", "load",
    )  # fmt: skip

    def __init__(self, services: Services, link: Link, client: Client, run: Callable[[Input], None]) -> None:
        self.held = True  # nothing may run: before the banner, during slow work, or over a rate
        self.load = Load()
        self._services = services
        self._steps = services.casino.world.steps
        self._link = link
        self._client = client
        self._run = run
        self._waiting: deque[Input] | None = None  # None while empty, since a deque is large
        self._is_full = False
        self._turn = self._run_this_turn = 0

    def add(self, typed: Input) -> None:
        if self.held or self._waiting or not self._may_run():
            self._wait(typed)
        else:
            self._run(typed)
            if self._waiting and not self.held:
                self.release()

    def put_first(self, inputs: list[Input]) -> None:
        self._waiting = deque([*inputs, *(self._waiting or ())])

    def release(self) -> None:
        self.held = False
        while not self.held and self._waiting and self._may_run():
            self._run(self._waiting.popleft())
        if not self._waiting:
            self._waiting = None
            if self._is_full and not self._client.closed:
                self._is_full = False
                self._link.hold(False)

    def close(self) -> list[Input]:
        """Returns what never ran. Leaves no cycle, so the session need not wait for the collector."""
        waiting, self._waiting, self._run = self._waiting, None, _ignore
        self._services.command_rate.forget(self)
        return list(waiting or ())

    def _wait(self, typed: Input) -> None:
        if self._client.closed:
            return
        if self._waiting is None:
            self._waiting = deque()
        self._waiting.append(typed)
        if len(self._waiting) > _MOST_WAITING and not self._is_full:
            self._is_full = True
            self._link.hold(True)

    def _may_run(self) -> bool:
        """If not, the queue is held until it may."""
        services, steps, client = self._services, self._steps, self._client
        logged_in = bool(client.password_hash)
        steps.begin_turn()  # which may close this client
        if client.closed:
            self.held = True
            return False
        if not steps.scheduler.has_room(fresh=logged_in and not self._waiting):
            self.held = True
            # Anyone may open connections by the dozen, so those at the login prompt stand well back.
            backlog = len(self._waiting or ()) if logged_in else _MOST_WAITING
            steps.scheduler.wait(self.load, backlog, self.release)
            return False
        if self._turn != steps.turn:
            self._turn, self._run_this_turn = steps.turn, 0
        if self._run_this_turn >= COMMANDS_EACH:
            wait = 0.0
        elif client.trusted or not (wait := services.command_rate.take(self)):
            self._run_this_turn += 1
            return True
        self.held = True
        services.casino.world.clock.call_later(wait and wait + _TIMER_SLACK, self.release)
        return False


def _ignore(typed: Input) -> None:
    pass
