"""A clock that moves only when it is told to."""

import heapq
import itertools

OPENING_TIME = 1_800_000_000.0


class _Timer:
    def __init__(self, action, arguments):
        self.action, self.arguments = action, arguments

    def cancel(self):
        self.action = None


class ManualClock:
    def __init__(self, now=OPENING_TIME):
        self._now = now
        self._due = []
        self._order = itertools.count()

    def now(self):
        return self._now

    def call_soon(self, action):
        return self.call_later(0, action)

    def call_later(self, seconds, action, *arguments):
        timer = _Timer(action, arguments)
        heapq.heappush(self._due, (self._now + seconds, next(self._order), timer))
        return timer

    def in_thread(self, work, then):
        self.call_soon(lambda: then(work()))

    def stand_still(self, seconds):
        """Time passes and nothing runs, as when the loop is held up."""
        self._now += seconds

    def has_timers(self):
        return any(timer.action for _, _, timer in self._due)

    def tick(self, until):
        """Runs the next thing that is due by then, and returns whether there was one."""
        if not self._due or self._due[0][0] > until:
            return False
        when, _, timer = heapq.heappop(self._due)
        self._now = max(self._now, when)
        if timer.action:
            timer.action(*timer.arguments)
        return True

    def advance(self, seconds=0):
        until = self._now + seconds
        for _ in range(2_000_000):
            if not self.tick(until):
                self._now = until
                return
        raise AssertionError("the casino never came to rest")
