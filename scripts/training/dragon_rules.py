"""Rules of thumb for Dragon-Deck, for the house to learn against beside rivals who learn too.

Balanced play wins next to nothing from someone who simply bets good hands. The rules start at random, and
those that win most are bred, so that the house does not lean where a rule could punish it.
"""

import numpy as np
from numba import njit
from numpy.lib.recfunctions import unstructured_to_structured

from casino.games.dragon.house.hands import GRADE_FLOORS, GRADES
from casino.games.dragon.house.spots import FIRST_RAISE, FOLD, STAY

COUNT, PARENTS = 96, 24
# The limits of each part of a rule, in either round. Thresholds are shares of all hands, and sizes are the
# logarithms of pots. What lies outside 0 to 1 stands for never or always.
PARTS = {
    "bets": (0.25, 1.1),
    "calls": (0.25, 0.85),
    "raises": (0.55, 1.05),
    "bluffs": (-1, 1),
    "bluff_raises": (-0.8, 0.8),
    "traps": (-1, 2),
    "bet_size": (-1.8, 1.2),
    "raise_size": (-1.8, 1.2),
    "heeds_price": (0.4, 1.2),
    "heeds_pot": (0.1, 0.5),
    "heeds_rivals": (0.4, 1),
}
BOLD_PARTS = PARTS | {"bet_size": (-0.5, 3.5), "raise_size": (-0.5, 3.5)}  # more than half go all in
_EDGES = np.array((0, *GRADE_FLOORS, 1))
compiled = njit(fastmath=True, error_model="numpy", _nrt=False)


@compiled
def _share(amount):
    return min(max(amount, 0.0), 1.0)


@compiled
def play_rule(rule, sizes, raises, price, growth, rivals, may_pass, mix):
    """Fills `mix` by grade: for folding, for staying in, and for raising by each of `sizes`, in pots.

    `growth` is the pot against what the antes came to.
    """
    power = growth**-rule.heeds_pot * rivals**-rule.heeds_rivals
    if raises:
        to_stay = _share(1 - (1 - rule.calls) * (2 / (1 + price)) ** rule.heeds_price) ** power
        to_raise, size = max(rule.raises**power, to_stay), rule.raise_size
        bluffs = _share(rule.bluff_raises) * (price < 1)
    else:
        to_stay, to_raise, size, bluffs = 0.0, rule.bets**power, rule.bet_size, _share(rule.bluffs) ** 2
    nearest = STAY
    for place in range(len(sizes)):
        if not place or np.exp(2 * size) > sizes[place - 1] * sizes[place]:
            nearest = FIRST_RAISE + place
    mix[:] = 0
    for grade in range(GRADES):
        top, width = _EDGES[grade + 1], _EDGES[grade + 1] - _EDGES[grade]
        folding, raising = 1 - _share((top - to_stay) / width), _share((top - to_raise) / width)
        raising += bluffs * (folding if raises else 1 - raising)
        raising *= 1 - may_pass * _share(rule.traps)
        mix[FOLD, grade] = folding * (1 - bluffs)
        mix[STAY, grade] = max(1 - folding * (1 - bluffs) - raising, 0)
        mix[nearest, grade] += raising


@njit
def _play_each(rules, sizes, raises, price, growth, may_pass):
    mixes = np.empty((FIRST_RAISE + len(sizes), len(rules), GRADES))
    for number, rule in enumerate(rules):
        play_rule(rule, sizes, raises, price, growth, 1.0, may_pass, mixes[:, number])
    return mixes


class Rules:
    def __init__(self, seed, parts=PARTS):
        self._rng, self._parts = np.random.default_rng(seed), parts
        self._adopt(self._rng.random((COUNT, 2, len(PARTS))))

    def _adopt(self, genes):
        """`genes` are from 0 to 1, by rule, round and part."""
        low, high = np.transpose(list(self._parts.values()))
        self._genes = genes
        self.by_round = unstructured_to_structured(low + genes * (high - low), names=list(PARTS))

    def breed(self, winnings):
        """Returns the parents."""
        best = np.argsort(-winnings, kind="stable")[:PARENTS]
        winners, parents = self.by_round[best], self._genes[np.tile(best, COUNT // PARENTS)]
        changed = self._rng.random(parents.shape) < 0.2
        self._adopt(np.where(changed, self._rng.random(parents.shape), parents))
        return winners

    def mixes(self, duel):
        """For folding, if there is a bet, and then for each of the duel's sizes: by rule and grade."""
        price, may_pass = duel.cost / (duel.pot - duel.cost), not (duel.cost or duel.dealers_turn)
        rules, sizes = self.by_round[:, int(duel.drawn)], np.array(duel.sizes()[1:], float)
        mixes = _play_each(rules, sizes, duel.raises, price, duel.pot / 2, may_pass)
        return mixes if duel.cost else mixes[STAY:]
