"""Shares a little of each turn of the loop among the connections that have input waiting."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

_SECONDS_A_TURN = 0.002


class ReadQueue:
    def __init__(self) -> None:
        self._jobs: deque[Callable[[], None]] = deque()

    def add(self, job: Callable[[], None]) -> None:
        if not self._jobs:
            asyncio.get_running_loop().call_soon(self._work)
        self._jobs.append(job)

    def _work(self) -> None:
        deadline = time.perf_counter() + _SECONDS_A_TURN
        # Jobs added meanwhile wait for the next turn, which lets a session pause its reading first.
        for _ in range(len(self._jobs)):
            try:
                self._jobs[0]()  # still queued, so that `add` does not plan a second turn
            except Exception as error:
                asyncio.get_running_loop().call_exception_handler({"message": "", "exception": error})
            self._jobs.popleft()
            if time.perf_counter() > deadline:
                break
        if self._jobs:
            asyncio.get_running_loop().call_soon(self._work)
