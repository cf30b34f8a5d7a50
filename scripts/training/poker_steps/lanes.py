"""Arithmetic on rows with a number for each grade. Self-play spends most of its time here."""

import numba
import numpy as np

from casino.games.poker.house.grades import GRADES

LANES = 64  # a few go unused, since processors work on 8 or 16 numbers at once
ZERO, ONE = np.float32(0), np.float32(1)

numba.config.SLP_VECTORIZE = 1
# Nothing compiled allocates, and counting references would take most of the time.
compiled = numba.njit(_nrt=False, error_model="numpy", fastmath=True)


@compiled
def fill(out, value):
    for grade in range(LANES):
        out[grade] = value


@compiled
def scale(out, source, times):
    for grade in range(LANES):
        out[grade] = source[grade] * times


@compiled
def add(out, source, times):
    for grade in range(LANES):
        out[grade] += source[grade] * times


@compiled
def add_product(out, left, right, times):
    for grade in range(LANES):
        out[grade] += left[grade] * right[grade] * times


@compiled
def total(source):
    found = ZERO
    for grade in range(LANES):
        found += source[grade]
    return found


@compiled
def add_rows(out, matrix, weights, times):
    for row in range(GRADES):
        if weights[row]:
            add(out, matrix[row], weights[row] * times)
