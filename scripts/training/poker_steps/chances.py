"""How grades are dealt, how they change and what they win: all that self-play knows of the cards."""

import numpy as np

from casino.games.poker.house.discards import WAYS
from poker_steps.deals import duels
from poker_steps.lanes import LANES

COUNTS_THROWN = 4  # throwing more than three cards says no more than three
_STEPS = len(WAYS) * COUNTS_THROWN
CHANCES = np.dtype(
    [
        ("dealt", "f4", LANES),
        # From one grade to the next: for each card of the board, or for each way of drawing and count thrown.
        ("steps", "f4", (_STEPS, LANES, LANES)),
        ("steps_back", "f4", (_STEPS, LANES, LANES)),
        # What one grade loses to another, at each stage.
        ("losses", "f4", (4, LANES, LANES)),
    ]
)


def pairs(rows, columns, weights=None):
    """How often each two grades come together."""
    cells = (rows.astype(int) * LANES + columns).ravel()
    return np.bincount(cells, None if weights is None else weights.ravel(), LANES**2).reshape(LANES, LANES)


def step(before, after, chosen=None):
    return pairs(before, after, chosen) / np.maximum(pairs(before, after).sum(1, keepdims=True), 1)


def losses(strengths, grades):
    lost, met = 0.5, 1
    for won, rivals in duels(strengths, grades):
        lost, met = lost + pairs(rivals, grades, won), met + pairs(rivals, grades)
    return lost / met


def chances_of(deals, drawing):
    chances, grades, strengths = np.zeros(1, CHANCES)[0], deals["grade"].T, deals["strength"][..., 0]
    chances["dealt"] = np.bincount(grades[0].ravel(), minlength=LANES) / deals.size
    if drawing:
        thrown = np.minimum(deals["thrown"], COUNTS_THROWN - 1).T
        chances["steps"] = [
            step(grades[0], grades[1 + way], thrown[way] == count)
            for way in WAYS
            for count in range(COUNTS_THROWN)
        ]
        chances["losses"][2] = losses(strengths, grades[1].T)
    else:
        chances["steps"][:3] = [step(grades[stage], grades[stage + 1]) for stage in range(3)]
        chances["losses"] = [losses(strengths, each.T) for each in grades]
    chances["steps_back"] = chances["steps"].transpose(0, 2, 1)
    return chances
