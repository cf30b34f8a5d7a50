"""Rules of thumb for Dragon-Deck between two, for the house to learn against beside a perfect rival.

Balanced play wins next to nothing from someone who simply bets good hands. The rules start at random, and
those that win most are bred, so that the house does not lean where a rule could punish it.
"""

from types import SimpleNamespace

import numpy as np

from casino.games.dragon.house.hands import GRADE_FLOORS, GRADES

COUNT, PARENTS = 96, 24
# The limits of each part of a rule, in either round. Thresholds are shares of all hands, and sizes are the
# logarithms of pots. What lies outside 0 to 1 stands for never or always.
PARTS = {
    "bets": (0.25, 1.1),
    "calls": (0.25, 0.85),
    "raises": (0.72, 1),
    "bluffs": (-1, 1),
    "bluff_raises": (-0.5, 0.15),
    "traps": (-1, 2),
    "bet_size": (-1.8, 1.2),
    "raise_size": (-1, 1.2),
    "heeds_price": (0.4, 1.2),
    "heeds_pot": (0.1, 0.5),
}
_EDGES = np.array((0, *GRADE_FLOORS, 1))


class Rules:
    def __init__(self, seed):
        self._rng = np.random.default_rng(seed)
        self._adopt(self._rng.random((2, len(PARTS), COUNT, 1)))

    def _adopt(self, genes):
        """`genes` are from 0 to 1, by round, part and rule."""
        low, high = np.transpose(list(PARTS.values()))[:, :, None, None]
        self._genes = genes
        self._rounds = [
            SimpleNamespace(**dict(zip(PARTS, each, strict=True))) for each in low + genes * (high - low)
        ]

    def breed(self, winnings):
        parents = self._genes[:, :, np.tile(np.argsort(-winnings, kind="stable")[:PARENTS], COUNT // PARENTS)]
        changed = self._rng.random(parents.shape) < 0.2
        self._adopt(np.where(changed, self._rng.random(parents.shape), parents))

    def mixes(self, duel):
        """For folding, if there is a bet, and then for each of the duel's sizes: by rule and grade."""
        rule, sizes = self._rounds[duel.drawn], np.array(duel.sizes())

        def above(threshold):
            threshold = threshold.clip(0) ** (duel.pot / 2) ** -rule.heeds_pot
            return ((_EDGES[1:] - threshold) / np.diff(_EDGES)).clip(0, 1)

        if duel.raises:
            price = duel.cost / (duel.pot - duel.cost)
            stays = above(1 - (1 - rule.calls) * (2 / (1 + price)) ** rule.heeds_price)
            raising, size = np.minimum(above(rule.raises), stays), rule.raise_size
            bluffing = (1 - stays) * rule.bluff_raises.clip(0) * (price < 1)
            stays, raising = stays + bluffing, raising + bluffing
        else:
            stays, raising, size = 1, above(rule.bets), rule.bet_size
            raising += (1 - raising) * rule.bluffs.clip(0) ** 2
            raising *= 1 if duel.cost or duel.dealers_turn else 1 - rule.traps.clip(0, 1)
        mixes = np.zeros((1 + len(sizes), COUNT, GRADES))
        mixes[0], mixes[1] = 1 - stays, stays - raising
        nearest = 1 + abs(np.log(sizes[1:]) - size).argmin(axis=1) if len(sizes) > 1 else 0
        mixes[1 + nearest, np.arange(COUNT)] += raising
        return mixes if duel.cost else mixes[1:]
