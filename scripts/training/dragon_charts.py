"""Packs what self-play has learnt of Dragon-Deck's betting, for `casino.games.dragon.house.strategy`."""

import numpy as np
from training.dragon_hands import PACKAGE
from training.files import write_chart

from casino.games.dragon.house.strategy import CERTAIN, PARTS

MOST_SPOTS = 2800  # in a chart, so that one is read in a few milliseconds
FEWEST_VISITS = 60
NOISE = 0.02  # a move that is made less often than this is taken for noise


def in_parts(strategies):
    """By spot, grade and move: whole weights that add up to PARTS."""
    mixes = strategies.transpose(0, 2, 1).astype(float) + 1e-300
    mixes /= mixes.sum(axis=2, keepdims=True)
    mixes[mixes < NOISE] = 0
    ends = np.rint(PARTS * mixes.cumsum(axis=2) / mixes.sum(axis=2, keepdims=True))
    return np.diff(ends, axis=2, prepend=0)


def write(memory):
    for number, rows in enumerate(memory.rows):
        if not rows.any():
            continue
        known = np.flatnonzero((rows > 0) & (memory.visits[rows] >= FEWEST_VISITS))
        spots = np.sort(known[np.argsort(-memory.weights[rows[known]], kind="stable")[:MOST_SPOTS]])
        kept = rows[spots]
        chances = np.rint(CERTAIN * memory.chances[kept] / memory.weights[kept, None])
        moves = in_parts(memory.strategies[kept]).reshape(len(kept), -1)
        write_chart(PACKAGE, f"spots{number}", spots.astype("<u4"))
        write_chart(PACKAGE, f"moves{number}", np.hstack([chances, moves]).astype("u1"))
        share = memory.weights[kept].sum() / memory.weights[rows[rows > 0]].sum()
        print(f"Chart {number} has {len(kept):,} of {np.count_nonzero(rows):,} spots: {share:.1%} of turns.")
