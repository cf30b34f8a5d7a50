"""Shares the password thread among addresses, so that a login waits for one hash from each at most."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Protocol

from attrs import frozen

from casino.config.addresses import address_group
from casino.runtime.clock import Clock


class Client(Protocol):
    address: str
    closed: bool


@frozen
class _Job:
    client: Client
    work: Callable[[], object]
    then: Callable[[Future[object]], None]


class Worker:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._queues: dict[str, deque[_Job]] = {}  # by address; the first of each is on the thread

    def add(self, client: Client, work: Callable[[], object], then: Callable[[Future[object]], None]) -> None:
        """Nothing is begun or handed on for a client that has gone."""
        address = address_group(client.address)
        queue = self._queues.setdefault(address, deque())
        queue.append(_Job(client, work, then))
        if len(queue) == 1:
            self._begin(address)

    def _begin(self, address: str) -> None:
        queue = self._queues[address]
        while queue and queue[0].client.closed:
            queue.popleft()
        if queue:
            self._clock.in_thread(partial(_attempt, queue[0]), partial(self._end, address))
        else:
            del self._queues[address]

    def _end(self, address: str, outcome: Future[object]) -> None:
        job = self._queues[address].popleft()
        self._begin(address)
        if not job.client.closed:
            job.then(outcome)


def _attempt(job: _Job) -> Future[object]:
    outcome = Future[object]()
    try:
        if not job.client.closed:  # it may have waited behind other addresses
            outcome.set_result(job.work())
    except Exception as error:
        outcome.set_exception(error)
    return outcome
