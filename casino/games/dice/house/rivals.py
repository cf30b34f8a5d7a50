"""What a house player has learnt of one rival's betting."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum

from casino.games.dice.house.hands import kind_at

SIZES = (0.1, 0.25, 0.5, 1, 2, 4, 10)  # of raises, in pots
_SLIP = 0.3  # of the stake: mistakes that add up to less may be rounding
_PATIENCE = 0.97  # what is left of a rival's mistakes after each hand
_NOISE = 0.04  # how likely an answer is to go against the rival's own limit
_CHANGE = 0.03  # and how likely the limit is to have changed since the last one
_ROOM = 1.4  # how much more readily a rival calls well inside their limit, so that larger sizes get a try


class Look(IntEnum):
    """How dice compare with the best others on show. People bet by this more than by their chances."""

    FAR_BEHIND = 0
    A_KIND_BEHIND = 1
    JUST_BEHIND = 2
    JUST_AHEAD = 3
    A_KIND_AHEAD = 4


def look_of(place: int, others: Iterable[int]) -> Look:
    best = max(others)
    kinds = min(max(kind_at(place) - kind_at(best), -2), 1)
    return Look(Look.JUST_BEHIND + kinds + (place > best))


# A first guess at the most that a rival calls: the chance of "nothing", of each size, and of "anything".
_UNDERDOG = (
    (0.3, 0.2, 0.2, 0.15, 0.1, 0.035, 0.01, 0.003, 0.002),
    (0.12, 0.1, 0.2, 0.3, 0.2, 0.055, 0.015, 0.005, 0.005),
    (0.05, 0.05, 0.12, 0.3, 0.3, 0.1, 0.04, 0.02, 0.02),
    *[(0.02, 0.02, 0.04, 0.1, 0.12, 0.1, 0.1, 0.1, 0.4)] * 2,
)
_FAVOURITE = (
    *[(0.02, 0.02, 0.06, 0.15, 0.1, 0.05, 0.03, 0.02, 0.55)] * 3,
    *[(0.02, 0.005, 0.005, 0.01, 0.01, 0.01, 0.02, 0.02, 0.9)] * 2,
)


class Mean:
    """Of recent sightings, starting from a guess."""

    def __init__(self, guess: float) -> None:
        self.value, self._weight = guess, 1

    def note(self, seen: float) -> None:
        self._weight = min(self._weight + 1, 12)
        self.value += (seen - self.value) / self._weight


class Rival:
    def __init__(self) -> None:
        self.given = 0.0  # the gold that their recent mistakes were worth to the table
        self.takes_doubles = Mean(1)  # of Kaedreni's blind stake
        self._limits: dict[tuple[Look, bool], list[float]] = {}
        self._mercy: defaultdict[tuple[Look, bool], Mean] = defaultdict(lambda: Mean(0.5))

    def new_hand(self) -> None:
        self.given *= _PATIENCE

    def slips(self, stake: int) -> bool:
        """Whether they have paid for the house to leave exact play, in a hand begun for this stake."""
        return self.given > _SLIP * stake

    def calls(self, look: Look, chance: float, pots: float) -> float:
        """How likely they are to stay in against a raise of this size, with this chance in a duel."""
        limits = self._limits.get((look, chance > 0.5)) or _first_guess(look, chance)
        return sum(limits[_least_limit(pots) :])

    def note_answer(self, look: Look, chance: float, pots: float, *, stayed: bool) -> None:
        """An answer shows on which side of this size their limit lies."""
        guess, least = _first_guess(look, chance), _least_limit(pots)
        before = self._limits.get((look, chance > 0.5), guess)
        after = [each if (limit >= least) == stayed else each * _NOISE for limit, each in enumerate(before)]
        if stayed:
            after[least + 1 :] = (each * _ROOM for each in after[least + 1 :])
        scale = (1 - _CHANGE) / sum(after)
        self._limits[look, chance > 0.5] = [
            scale * each + _CHANGE * first for each, first in zip(after, guess, strict=True)
        ]

    def mercy(self, look: Look, *, facing_a_raise: bool) -> Mean:
        """How much of a rival's share of the pot they leave standing when they speak as the favourite."""
        return self._mercy[look, facing_a_raise]


def _first_guess(look: Look, chance: float) -> tuple[float, ...]:
    return (_FAVOURITE if chance > 0.5 else _UNDERDOG)[look]


def _least_limit(pots: float) -> int:
    return 1 + bisect(SIZES, pots / 1.05)
