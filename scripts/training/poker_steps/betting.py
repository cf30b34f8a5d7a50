"""The public course of a hand, for self-play. `Story` follows the same things at a real table.

Amounts are in big blinds. Stacks are equal, so there are no side pots. Seat 0 is left of the button, and
sets of seats are bits.
"""

from random import random

import numpy as np
from numba.extending import register_jitable

from casino.games.poker.house import spots
from casino.games.poker.house.spots import ALL_IN, CALL, FOLD, LARGE, SMALL
from poker_steps.lanes import compiled

for function in (
    *(spots.raise_to, spots.price_step, spots.odds_of_lower, spots._depth_step, spots.earliness, spots.lead),
    *(spots.narrowness, spots.first_spot, spots.later_spot),
):
    register_jitable(function)

SEATS = 6
STATE = np.dtype(
    [
        *((name, "f4") for name in ("stack", "pot", "level", "least", "pots", "last_pots")),
        *((name, "i1") for name in ("seats", "stage", "turn", "live", "due", "spoken", "entered", "raised")),
        *((name, "i1") for name in ("raises", "raiser", "last_raises", "last_raiser", "earlier_raiser")),
        *((name, "i1") for name in ("early", "narrow", "learner", "drawing")),
        ("paid", "f4", SEATS),
        ("thrown", "i1", SEATS),
    ],
    align=True,
)


@compiled
def count(seats):
    total = 0
    for seat in range(SEATS):
        total += seats >> seat & 1
    return total


@compiled
def start(s, seats, stack, ante):
    s.seats, s.stack, s.pot, s.level, s.least = seats, stack, 1.5 + ante * seats, 1, 1
    small, big = (1, 0) if seats == 2 else (0, 1)
    for seat in range(SEATS):
        s.paid[seat], s.thrown[seat] = (seat == big) + 0.5 * (seat == small), 3
    s.turn, s.live, s.due = (big + 1) % seats, (1 << seats) - 1, (1 << seats) - 1
    s.stage = s.spoken = s.entered = s.raised = s.raises = s.last_raises = s.early = s.narrow = 0
    s.raiser = s.last_raiser = s.earlier_raiser = -1


@compiled
def spot_of(s):
    me = s.turn
    rivals, cost = s.live & ~(1 << me), s.level - s.paid[me]
    # Always the nearer size, or a common small bet would crowd a rare large one out of its own spots.
    price = spots.price_step(cost / (s.pot - cost), 0.5) if s.raises else 0
    last = me > s.raiser if s.raises else rivals >> me == 0
    depth = (s.stack - s.level) / (s.pot + cost)
    if s.stage == 0:
        acted = 2 if s.raised >> me & 1 else s.entered >> me & 1
        behind, entered = count(rivals & ~s.spoken), count(rivals & s.entered)
        return spots.first_spot(s.raises, price, behind, entered, last, depth, acted, s.early)
    theirs = past = 0
    if s.drawing:
        theirs = 3
        for seat in range(s.seats):
            if rivals >> seat & 1:
                theirs = min(theirs, s.thrown[seat])
        past = s.thrown[me] if s.stage == 2 else 0
    elif count(rivals) == 1 and s.earlier_raiser >= 0:
        past = 1 if s.earlier_raiser == me else 2
    led = spots.lead(s.last_raises, s.last_raiser == me, s.last_pots)
    closing = s.due == 1 << me
    return spots.later_spot(s.raises, price, count(rivals), last, depth, closing, s.narrow, led, theirs, past)


@compiled
def at_the_draw(s):
    return s.drawing and s.stage == 1


@compiled
def legal_moves(s):
    """As bits."""
    if at_the_draw(s):
        return 0b111
    cost, legal = s.level - s.paid[s.turn], 1 << CALL | (s.level < s.stack) << ALL_IN
    for move in range(SMALL, ALL_IN):
        if s.raises < (2 if move in (SMALL, LARGE) else 4):
            legal |= (spots.raise_to(move, s.level, s.pot + cost, s.stack) < s.stack) << move
    return legal | (cost > 0) << FOLD


@compiled
def bet(s, move):
    me, bit = s.turn, 1 << s.turn
    s.spoken |= bit
    if move == FOLD:
        s.live &= ~bit
        return
    if s.stage == 0 and not s.entered:
        s.early = spots.earliness(count(s.live & ~s.spoken))
    s.entered |= bit
    if move > CALL:
        pot = s.pot + s.level - s.paid[me]
        wanted = spots.raise_to(move, s.level, pot, s.stack)
        if move == SMALL and random() < 0.15:
            wanted = 0  # so that the least bet is met too
        rise = min(max(wanted - s.level, s.least), s.stack - s.level)
        s.level, s.least, s.pots = min(s.level + rise, s.stack), rise, rise / pot
        s.raises, s.raiser, s.raised, s.due = s.raises + 1, me, s.raised | bit, s.live
        if s.stack - s.level < 1e-3:
            s.level = s.stack
    s.pot += s.level - s.paid[me]
    s.paid[me] = s.level


@compiled
def play(s, act):
    """An act is what the others see: a move, or at the draw how many cards are thrown."""
    if at_the_draw(s):
        s.thrown[s.turn] = act
    else:
        bet(s, act)
    s.due &= ~(1 << s.turn)
    if not s.due:
        if s.stage == 0:
            s.narrow = spots.narrowness(s.raises, s.early)
        if not at_the_draw(s):
            s.earlier_raiser = s.last_raiser
            s.last_raises, s.last_raiser, s.last_pots = s.raises, s.raiser, s.pots
        s.stage, s.raises, s.raiser, s.least, s.due, s.turn = s.stage + 1, 0, -1, 1, s.live, s.seats - 1
    s.turn = (s.turn + 1) % s.seats
    while not s.due >> s.turn & 1:
        s.turn = (s.turn + 1) % s.seats


@compiled
def is_over(s):
    """As far as the learner cares. With two all in at Hold 'Em, the cards to come need not be followed."""
    duel_all_in = s.level == s.stack and not s.raises and count(s.live) == 2 and not s.drawing
    alone_or_out = s.live == 1 << s.learner or not s.live >> s.learner & 1
    return alone_or_out or duel_all_in or s.stage == (3 if s.drawing else 4)
