"""How often something may be done: a burst at once, and then at a steady rate."""

from collections.abc import Callable


class Rate:
    """Counts for each key apart, such as an address or a name."""

    def __init__(self, burst: int, seconds: float, now: Callable[[], float]) -> None:
        """A spent burst takes `seconds` to come back."""
        self._interval = seconds / burst
        self._seconds = seconds
        self._now = now
        self._rested_at: dict[object, float] = {}
        self._prune_above = 1000

    def wait(self, key: object) -> float:
        """Seconds until the key may go again."""
        return max(0.0, self._rested_at.get(key, 0) + self._interval - self._seconds - self._now() - 1e-3)

    def spend(self, key: object) -> None:
        now = self._now()
        self._rested_at[key] = max(self._rested_at.get(key, 0), now) + self._interval
        if len(self._rested_at) > self._prune_above:
            self._rested_at = {key: when for key, when in self._rested_at.items() if when > now}
            self._prune_above = 1000 + 2 * len(self._rested_at)

    def take(self, key: object) -> float:
        """Spends one turn and returns 0; or spends nothing and returns the seconds to wait."""
        wait = self.wait(key)
        if not wait:
            self.spend(key)
        return wait

    def refund(self, key: object) -> None:
        if key in self._rested_at:
            self._rested_at[key] -= self._interval

    def forget(self, key: object) -> None:
        self._rested_at.pop(key, None)

    def hand_over(self) -> dict[object, float]:
        return self._rested_at

    def take_over(self, handed: dict[object, float] | None) -> None:
        self._rested_at |= handed or {}
