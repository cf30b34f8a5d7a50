"""Packs what has been learnt of Dragon-Deck's betting, for `casino.games.dragon.house.strategy`."""

import numpy as np
from training.dragon_hands import PACKAGE
from training.files import write_chart

from casino.games.dragon.house.spots import STAY
from casino.games.dragon.house.strategy import CERTAIN, PARTS

MOST_SPOTS = 2800  # in a crowd's chart
FEWEST_VISITS = 60
RAREST = 2e-4  # a duel's turn is left out if the house's own moves lead there less often
NOISE = 0.02  # in a crowd, a move that is made less often than this is taken for noise


def in_parts(strategies, noise):
    """By spot, move and grade: whole weights that add up to PARTS, but for staying in, which is the rest."""
    mixes = strategies.astype(float) + 1e-300
    mixes /= mixes.sum(axis=1, keepdims=True)
    mixes[mixes < noise] = 0
    ends = np.rint(PARTS * mixes.cumsum(axis=1) / mixes.sum(axis=1, keepdims=True))
    parts = np.diff(ends, axis=1, prepend=0)
    parts[:, STAY] = 0
    return parts


def write(name, keys, strategies, chances, noise=0):
    order = np.argsort(keys)
    rows = np.hstack([np.rint(CERTAIN * chances), in_parts(strategies, noise).reshape(len(keys), -1)])
    write_chart(PACKAGE, f"{name}-keys", keys[order].astype("<u8"))
    write_chart(PACKAGE, f"{name}-rows", rows[order].astype("u1"))


def write_duel(tree, solutions):
    """`solutions` has one for each seat."""
    *parts, losses = zip(*solutions, strict=True)
    keys, strategies, chances, reaches = map(np.concatenate, parts)
    kept = reaches > RAREST
    write(f"duel{tree}", keys[kept], strategies[kept], chances[kept])
    print(f"Duel {tree} has {kept.sum():,} turns, and a best reply wins {np.mean(losses):.3f} antes a hand.")


def write_crowds(memory):
    for number, rows in enumerate(memory.rows):
        known = np.flatnonzero((rows > 0) & (memory.visits[rows] >= FEWEST_VISITS))
        spots = known[np.argsort(-memory.weights[rows[known]], kind="stable")[:MOST_SPOTS]]
        kept = rows[spots]
        chances = memory.chances[kept] / memory.weights[kept, None]
        write(f"crowd{number}", spots, memory.strategies[kept], chances, NOISE)
        share = memory.weights[kept].sum() / memory.weights[rows[rows > 0]].sum()
        print(f"Crowd {number} has {len(kept):,} of {np.count_nonzero(rows):,} spots: {share:.1%} of turns.")
