"""How far one opponent has strayed from balanced play. Of a stranger nothing is assumed."""

from collections import defaultdict
from functools import partial
from math import sqrt

from casino.games.poker.house.spots import ALL_IN, FOLD, MEDIUM, RAISES, SMALL
from casino.games.poker.house.story import Story
from casino.kit.reading import Tally

_PLAIN_ALL_IN = 5  # in pots
# After the first round, one can bet and raise this often with good hands alone.
_HONEST_BETS, _HONEST_RAISES = 0.4, 0.2
_ANY_SIZE = 0
_FAMILIAR = 12  # unraised first rounds
_PAT_PAYS = 0.7  # how often a bluff must work to make up for drawing no card


class Habits:
    def __init__(self, doubt: float) -> None:
        """`doubt` is how many standard deviations are put down to luck."""
        tally = partial(Tally, doubt=doubt)
        # By whether the round is the first, whether it was raised before, and the size.
        self._raises: defaultdict[tuple[bool, bool, int], Tally] = defaultdict(tally)
        # The same, but by the size of that earlier raise: giving up a small bet says nothing of a large one.
        self._folds: defaultdict[tuple[bool, int, bool], Tally] = defaultdict(tally)
        self._bluffs: defaultdict[bool, Tally] = defaultdict(tally)
        # A bet from a player who drew no card is too rare to put any answer down to luck.
        self._folds_to_pat = Tally()

    def note_move(self, story: Story, move: int, balanced: list[float], depth: float) -> None:
        """`balanced` is how often balanced play makes each move."""
        first = not story.stage
        if story.raises == 1 and story.stood_pat(story.raiser):
            self._folds_to_pat.note(move == FOLD, _PAT_PAYS)
        elif story.raises:
            tally = self._folds[first, min(story.size_before, MEDIUM), story.size > SMALL]
            tally.note(move == FOLD, balanced[FOLD])
        if raising := min(sum(balanced[SMALL:]), 1):
            self._raises[first, story.raises > 0, _ANY_SIZE].note(move >= SMALL, raising)
            # Who always bets one size is not loose for that, so each size is allowed the share of all.
            # Only an all-in for very many pots calls for a far better hand.
            if not first:
                raising = max(raising, _HONEST_RAISES if story.raises else _HONEST_BETS)
            for size in RAISES:
                allowed = raising * (_PLAIN_ALL_IN / depth if size == ALL_IN and depth > _PLAIN_ALL_IN else 1)
                self._raises[first, story.raises > 0, size].note(move == size, allowed)

    def note_shown(self, story: Story, bluff: bool) -> None:
        """Of the last bet of a hand. A balanced one is a bluff about as often as a call needs to win."""
        self._bluffs[story.size > SMALL].note(bluff, 0.8 * story.pots / (1 + 2 * story.pots))

    def looseness(self, story: Story) -> float:
        """How many times more hands than a balanced player's would have made the last raise."""
        first, again, size = not story.stage, story.raises > 1, story.size
        ratio = self._raises[first, again, size].ratio
        if ratio <= 1:
            # Who seldom bets also gives up easily, so their ordinary bets are still worth a call.
            ratio = min(self._raises[first, again, _ANY_SIZE].ratio, 1) if again or size > MEDIUM else 1
            if size > SMALL:  # who spends weak hands on small bets has few left for large ones
                ratio /= max(self._raises[first, again, SMALL].ratio, 1)
        return ratio if first else ratio * sqrt(self._bluffs[size > SMALL].ratio)

    def timidity(self, story: Story, size: int) -> float:
        """How much more often than a balanced player they would fold to one more raise of this size."""
        tally = self._folds[not story.stage, min(story.size, MEDIUM), size > SMALL]
        return tally.proven / (tally.chances + 4)

    def is_familiar(self) -> bool:
        """Trying a rival out costs a little, which someone who soon leaves would never pay back."""
        return self._raises[True, False, _ANY_SIZE].chances > _FAMILIAR

    def fear_of_pat(self) -> float:
        """How much more often than a bluff needs they would fold to someone who drew no card."""
        return self._folds_to_pat.proven / (self._folds_to_pat.chances + 4)
