"""Solves the betting by CFR+, in gold, for one ante and one kitty. It needs the `train` extra."""

import numpy as np
from arenas.dragon_solver.cards import BUCKETS

SIZES = ((0.5, 1, 2.5), (1,), (1,), ())  # in pots, by the raises so far; all in is always there too
PASSES = 300
_BEATS = np.sign(np.subtract.outer(np.arange(BUCKETS), np.arange(BUCKETS)))


class End:
    def __init__(self, stake, folder=None):
        self.stake, self.folder = stake, folder

    def value(self, player, own, rival, weight):
        if self.folder is None:
            return self.stake * (_BEATS @ rival)
        return np.full(BUCKETS, rival.sum() * (-self.stake if self.folder == player else self.stake))

    def learnt(self):
        return None


class Draw:
    def __init__(self, odds, then):
        self.odds, self.then = odds, then

    def value(self, player, own, rival, weight):
        return self.odds @ self.then.value(player, own @ self.odds, rival @ self.odds, weight)

    def learnt(self):
        return self.then.learnt()


class Turn:
    def __init__(self, player, drawn, choices):
        """`choices` has the node that follows each size: None to fold, and 0 to stay in."""
        self.player, self.drawn, self.choices = player, drawn, choices
        self.regrets, self.sums = np.zeros((2, len(choices), BUCKETS))

    def value(self, player, own, rival, weight):
        mix, nodes = _shares(self.regrets), self.choices.values()
        if player != self.player:
            return sum(node.value(player, own, rival * mix[n], weight) for n, node in enumerate(nodes))
        values = np.array([node.value(player, own * mix[n], rival, weight) for n, node in enumerate(nodes)])
        value = (mix * values).sum(axis=0)
        self.regrets = np.maximum(self.regrets + values - value, 0)
        self.sums += weight * own * mix
        return value

    def learnt(self):
        return {
            "player": self.player,
            "drawn": self.drawn,
            "sizes": list(self.choices),
            "mixes": _shares(self.sums).T.round(4).tolist(),
            "next": [node.learnt() for node in self.choices.values()],
        }


def _shares(weights):
    weights = weights + 1e-30
    return weights / weights.sum(axis=0)


def solve(examples, ante, min_bet, kitty):
    """The tree of turns, as plain data. `examples` are pairs of a first bucket and a final one."""
    counts = np.full((BUCKETS, BUCKETS), 1e-6)
    np.add.at(counts, tuple(np.transpose(examples)), 1)
    dealt, odds = counts.sum(axis=1) / counts.sum(), counts / counts.sum(axis=1, keepdims=True)

    def turn(player, drawn, paid, level, raises):
        """`paid` is what the player has put in during the hand, and `level` what the rival has."""

        def raised_to(to, raises):
            return turn(1 - player, drawn, level, min(to, kitty), raises)

        if paid == level:
            choices = {0: raised_to(level + player * min_bet, 0)}
        elif drawn:
            choices = {None: End(paid, player), 0: End(level)}
        else:
            second = turn(0, True, level, level, 0) if level < kitty else End(level)
            choices = {None: End(paid, player), 0: Draw(odds, second)}
        if level < kitty:
            most = (kitty - level) / (2 * level)
            for size in (*(size for size in SIZES[raises] if size < 0.7 * most), most):
                choices[size] = raised_to(kitty if size == most else level * (1 + 2 * size), raises + 1)
        return Turn(player, drawn, choices)

    root = turn(0, False, ante, ante, 0)
    for number in range(1, PASSES + 1):
        for player in (0, 1):
            root.value(player, dealt, dealt, number**2)
    return root.learnt()
