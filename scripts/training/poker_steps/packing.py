"""Turns what self-play learned into the charts that casino/games/poker/house/book.py reads."""

import math

import numpy as np

from casino.games.poker.house.grades import GRADES, KINDS
from casino.games.poker.house.spots import FIRST_SHAPE, LATER_SHAPE

KEPT = 18_000  # the spots most visited keep strategies of their own
DOUBT = 300  # visits at which a grade's own strategy counts as much as its neighbours'
NOISE = 0.15  # rarer moves are mostly left over from early play


def shares(amounts):
    return amounts / np.maximum(amounts.sum(-1, keepdims=True), 1e-30)


def strategies(rows):
    """For each spot, tenths for each move by grade; and last, hundredths over all its hands."""
    level, kind = np.divmod(np.arange(GRADES), KINDS)
    near = np.exp(-1.2 * abs(level[:, None] - level) - 1.5 * (kind[:, None] != kind))
    played = rows["played"].astype(float).transpose(0, 2, 1)[:, :GRADES]
    own = shares(played)
    odds = shares(own * rows["visits"][:, None, None] + DOUBT * shares(near @ own))
    tenths = np.rint(10 * shares(np.where(odds < NOISE, 0, odds)))
    overall = np.rint(100 * shares((shares(tenths) * played.sum(-1, keepdims=True)).sum(1, keepdims=True)))
    return np.concatenate([tenths, overall], axis=1).astype("u1")


def borrow(index):
    """Gives each spot that has no strategy, shown by -1, that of the nearest that has."""
    for axis in reversed(range(index.ndim)):
        lines = np.moveaxis(index, axis, 0)
        before = lines.copy()
        for place in range(len(lines)):
            for other in sorted(range(len(lines)), key=lambda other: abs(other - place)):
                np.copyto(lines[place], before[other], where=lines[place] < 0)
    return index


def strategy_charts(places, rows):
    charts, visits = {}, rows["visits"].copy()
    visits[0] = 0
    fewest = max(np.sort(visits)[-KEPT], 1)
    for stage, own in enumerate(places):
        shape = LATER_SHAPE if stage else FIRST_SHAPE
        own = own[: math.prod(shape)]
        known = visits[own] >= fewest
        index = np.where(known, known.cumsum() - 1, -1).reshape(shape)
        charts[f"spots{stage}"] = borrow(index).astype("u2")
        charts[f"moves{stage}"] = strategies(rows[own[known]])
    return charts
