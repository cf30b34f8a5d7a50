"""What a house player has learnt of one rival's betting."""

from bisect import bisect

SIZES = (0.12, 0.3, 0.6, 1, 2, 4, 10, 30)  # of raises, in pots
_BANDS = (0.12, 0.25, 0.38, 0.5)  # of the rival's chance in a duel with the raiser
# A first guess at how far a rival calls, by band: the weight of "no size", of each size, and of "any".
_FIRST_GUESS = (
    (0.7, 0.4, 0.3, 0.25, 0.15, 0.04, 0.01, 0.002, 0.002),
    (0.4, 0.35, 0.35, 0.35, 0.25, 0.08, 0.02, 0.004, 0.004),
    (0.15, 0.2, 0.3, 0.4, 0.4, 0.25, 0.06, 0.01, 0.01),
    (0.1, 0.1, 0.2, 0.3, 0.4, 0.35, 0.2, 0.06, 0.04),
    (0.2, 0.05, 0.05, 0.1, 0.1, 0.1, 0.1, 0.1, 2.0),
)
# Part of each answer is shared out like this, whatever was believed, so that untried sizes get their turn.
_FRESH = (1, 0.9, 0.8, 0.6, 0.4, 0.2, 0.08, 0.03, 0.04)
_MOST_WEIGHT = 40  # old evidence fades, so that a change of habit is noticed


class Rate:
    """How often something happens when it could, starting from a guess that counts as a few sightings."""

    def __init__(self, guess: float) -> None:
        self.share, self._weight = guess, 3

    def note(self, happened: bool) -> None:
        self._weight = min(self._weight + 1, _MOST_WEIGHT)
        self.share += (happened - self.share) / self._weight


class Rival:
    def __init__(self) -> None:
        self.presses = Rate(0.8)  # raises when the favourite against everyone
        self.overpays = Rate(0.1)  # calls at a plainly bad price
        self.plunges = False  # has made a huge raise without a clear lead
        self._limits = [list(band) for band in _FIRST_GUESS]

    @property
    def is_soft(self) -> bool:
        """Whether their mistakes are worth more than the advantage of rerolling later."""
        return self.presses.share < 0.55 or self.overpays.share > 0.35

    def calls(self, chance: float, pots: float) -> float:
        """How likely they are to stay in against a raise of this size, with this chance."""
        limits = self._limits[bisect(_BANDS, chance)]
        return sum(limits[_size_class(pots) :]) / sum(limits)

    def note_answer(self, chance: float, pots: float, *, stayed: bool) -> None:
        """An answer shows only on which side of this size their limit lies, so that whole side gains."""
        limits, size = self._limits[bisect(_BANDS, chance)], _size_class(pots)
        side = range(size, len(limits)) if stayed else range(size)
        weight, fresh = sum(limits[each] for each in side), sum(_FRESH[each] for each in side)
        for each in side:
            limits[each] += 0.6 * limits[each] / weight + 0.4 * _FRESH[each] / fresh
        if sum(limits) > _MOST_WEIGHT:
            limits[:] = (each / 2 for each in limits)
        if chance < 0.85 * pots / (1 + 2 * pots):
            self.overpays.note(stayed)


def _size_class(pots: float) -> int:
    return min(1 + bisect(SIZES, pots / 1.25), len(SIZES))
