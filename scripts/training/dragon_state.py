"""The state of a hand of Dragon-Deck in a crowd, and how a move changes it. Amounts are in antes."""

import numpy as np
from training.dragon_rules import compiled

from casino.games.dragon.house import spots
from casino.games.dragon.house.spots import CALLED, FIRST_RAISE, FOLD, PASSED, RAISED, SIZES, Turn

SEATS = 8
STATE = np.dtype(
    [(name, "f8") for name in ("pot", "level", "stack", "forced", "opening_size")]
    + [(name, "i8") for name in ("dealt", "drawn", "raises", "leader", "actor", "opening")]
    + [("bets", "f8", SEATS), ("parts", "i1", SEATS), ("rules", "i2", SEATS)]
    + [("live", "i1", SEATS), ("due", "i1", SEATS)]
)


@compiled
def open_round(state):
    state.level, state.raises, state.actor = 0, 0, -1
    for seat in range(SEATS):
        state.bets[seat], state.parts[seat], state.due[seat] = 0, 0, state.live[seat] * (state.stack > 1e-9)


@compiled
def next_actor(state):
    for step in range(1, state.dealt + 1):
        if state.due[(state.actor + step) % state.dealt]:
            return (state.actor + step) % state.dealt
    return -1


@compiled
def turn_of(state, me):
    rivals = behind = matched = 0
    last = True
    for seat in range(state.dealt):
        if state.live[seat] and seat != me:
            rivals += 1
            behind += state.due[seat]
            matched += state.bets[seat] == state.level
            last = last and seat < me
    cost = state.level - state.bets[me]
    return Turn(
        state.dealt,
        state.drawn > 0,
        rivals,
        behind,
        last,
        state.raises,
        int(state.parts[me]),
        state.drawn > 0 and state.leader == me,
        state.raises > 0 and matched > 1,
        cost / (state.pot - cost),
        (state.stack - state.level) / (state.pot + cost),
        state.opening * state.drawn,
        state.opening_size * state.drawn,
    )


@compiled
def make_move(state, me, move, is_last):
    """Returns what it cost."""
    state.actor, state.due[me] = me, False
    if move == FOLD:
        state.live[me] = False
        return 0.0
    pot, level = state.pot + state.level - state.bets[me], state.level
    if move >= FIRST_RAISE:
        level = min(level + max(SIZES[move - FIRST_RAISE] * pot, state.forced), state.stack)
    elif is_last and not level:
        level = min(state.forced, state.stack)
    if level > state.level:
        for seat in range(state.dealt):
            state.due[seat] = state.live[seat] * (seat != me)
    if move >= FIRST_RAISE:
        if not state.drawn:
            state.leader, state.opening_size = me, (level - state.level) / pot
            state.opening = spots.RERAISED if state.raises else spots.BET
        state.raises += 1
        state.parts[me] = RAISED
    else:
        state.parts[me] = max(state.parts[me], CALLED if state.raises else PASSED)
    cost = level - state.bets[me]
    state.pot, state.level, state.bets[me] = state.pot + cost, level, level
    return cost
