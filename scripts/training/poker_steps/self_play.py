"""Monte Carlo counterfactual regret minimisation, by external sampling, at tables of every size and depth.

Amounts are in big blinds. Stacks are equal, so there are no side pots. Seat 0 is left of the button, and
sets of seats are bits.
"""

import math
from random import random, seed

import numpy as np
from numba import njit
from numba.extending import register_jitable

from casino.games.poker.house import spots
from casino.games.poker.house.grades import GRADES
from casino.games.poker.house.spots import ALL_IN, CALL, FOLD, LARGE, SMALL
from poker_steps.deals import HANDS, equities

for function in (
    *(spots.raise_to, spots.price_step, spots.odds_of_lower, spots._depth_step, spots.earliness, spots.lead),
    *(spots.first_spot, spots.later_spot),
):
    register_jitable(function)

# Nothing below allocates, and counting references would take most of the time.
OPTIONS = {"_nrt": False, "error_model": "numpy", "fastmath": True}
compiled = njit(**OPTIONS)

TABLE_SIZES = (2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6, 6, 6, 6)
MOST_SPOTS = 80_000
# Opponents stray from the strategy, so that odd lines are learned. That is then weighted down to a tremble.
STRAYING, TREMBLING = 0.08, 0.004
ROW = np.dtype(
    [("regret", "f4", 6), ("played", "f4", 6), ("weight", "f4"), ("visits", "f4"), ("padding", "f4", 2)]
)
STATE = np.dtype(
    [
        *((name, "f4") for name in ("stack", "pot", "level", "least", "pots", "last_pots")),
        *((name, "i1") for name in ("seats", "stage", "turn", "live", "due", "spoken", "entered", "raised")),
        *((name, "i1") for name in ("raises", "raiser", "last_raises", "last_raiser", "earlier_raiser")),
        *((name, "i1") for name in ("early", "narrow", "learner", "drawing")),
        ("paid", "f4", 6),
        ("hand", "i1", 6),
        ("way", "i1", 6),
        ("thrown", "i1", 6),
    ],
    align=True,
)
# The learner holds many hands at once, since no other move depends on which. This is one, at one turn.
HELD = np.dtype([("hand", "i4"), ("reach", "f4"), ("won", "f4"), ("odds", "f4", 6), ("value", "f4", 6)])
OWN_HANDS = HANDS - 6
SKIPPED = np.float32(-1e9)  # in place of a value


@compiled
def count(seats):
    total = 0
    for seat in range(6):
        total += seats >> seat & 1
    return total


@compiled
def spot_of(s):
    """What `Story.spot` works out at a real table."""
    me = s.turn
    rivals, cost = s.live & ~(1 << me), s.level - s.paid[me]
    price = spots.price_step(cost / (s.pot - cost), random()) if s.raises else 0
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
    return spots.later_spot(
        s.raises, price, count(rivals), last, depth, closing, theirs, led, past, s.narrow > 0
    )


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


@njit(inline="always", **OPTIONS)
def match_regrets(row, legal, held):
    """Gives each legal move odds in proportion to its regret."""
    total = np.float32(0)
    for move in range(6):
        held.odds[move] = max(row.regret[move], np.float32(1e-9)) * np.float32(legal >> move & 1)
        total += held.odds[move]
    for move in range(6):
        held.odds[move] *= np.float32(1) / total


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
def play(s, move, thrown):
    if at_the_draw(s):
        s.way[s.turn], s.thrown[s.turn] = move, thrown
    else:
        bet(s, move)
    s.due &= ~(1 << s.turn)
    if not s.due:
        if s.stage == 0:
            s.narrow = s.raises > 1 or (s.raises > 0 and s.early > 0)
        if not at_the_draw(s):
            s.earlier_raiser = s.last_raiser
            s.last_raises, s.last_raiser, s.last_pots = s.raises, s.raiser, s.pots
        s.stage, s.raises, s.raiser, s.least, s.due, s.turn = s.stage + 1, 0, -1, 1, s.live, s.seats - 1
    s.turn = (s.turn + 1) % s.seats
    while not s.due >> s.turn & 1:
        s.turn = (s.turn + 1) % s.seats


@compiled
def is_over(s):
    all_in = s.level == s.stack and not s.raises
    return (
        not s.live >> s.learner & 1
        or s.live == 1 << s.learner
        or all_in
        or s.stage == (3 if s.drawing else 4)
    )


@compiled
def settle(s, hands, size, deal, equity, scale):
    me = s.learner
    rivals, best, sharing, grade = s.live & ~(1 << me), 0, 0, 0
    for seat in range(s.seats):
        if rivals >> seat & 1:
            made = deal[s.hand[seat]].strength[s.way[seat]]
            best, sharing = max(best, made), 1 if made > best else sharing + (made == best)
            grade = deal[s.hand[seat]].grade[max(s.stage - 1, 0)]
    # An early all-in is paid what it wins on average, which spares much luck.
    early = count(rivals) == 1 and s.stage <= len(equity)
    for held in hands[:size]:
        own = deal[held.hand]
        if not s.live >> me & 1 or not rivals:
            share = 0.0 if rivals else 1.0
        elif early:
            share = equity[s.stage - 1, own.grade[s.stage - 1], grade]
        else:
            made = own.strength[s.way[me]]
            share = 1 / (sharing + 1) if made == best else 1.0 * (made > best)
        held.won = scale * (share * s.pot - s.paid[me])


@compiled
def place_of(s, places):
    """Spots take their places as they are first met. places[0, -1] counts them."""
    spot = spot_of(s)
    if not places[s.stage, spot] and places[0, -1] < MOST_SPOTS - 1:
        places[0, -1] += 1
        places[s.stage, spot] = places[0, -1]
    return places[s.stage, spot]


@compiled
def grade_slot(s):
    return (1 + s.way[s.turn] if s.stage == 2 else 0) if s.drawing else s.stage


@compiled
def play_rival(s, deal, places, rows, scratch):
    """Makes one move. Returns how much more often it is really played than it is sampled."""
    own, legal = deal[s.hand[s.turn]], legal_moves(s)
    match_regrets(rows[place_of(s, places), own.grade[grade_slot(s)]], legal, scratch)
    luck, move, even = random(), 0, 1 / count(legal)
    for each in range(6):
        if legal >> each & 1 and luck >= 0:
            luck, move = luck - (1 - STRAYING) * scratch.odds[each] - STRAYING * even, each
    play(s, move, own.thrown[min(move, 3)])
    odds = scratch.odds[move]
    return ((1 - TREMBLING) * odds + TREMBLING * even) / ((1 - STRAYING) * odds + STRAYING * even)


@compiled
def walk(states, plies, ply, size, deal, equity, places, rows, weight):
    """Sets what each of the learner's hands wins from here. It tries every move, and the others one each."""
    s, hands, below, scale = states[ply], plies[ply], plies[ply + 1], 1.0
    while not is_over(s) and s.turn != s.learner:
        scale *= play_rival(s, deal, places, rows, hands[0])
    if is_over(s):
        settle(s, hands, size, deal, equity, scale)
        return 0
    spot, slot, legal, weight = rows[place_of(s, places)], grade_slot(s), legal_moves(s), weight * scale
    for held in hands[:size]:
        match_regrets(spot[deal[held.hand].grade[slot]], legal, held)
        held.won = 0
    # A move that a hand regrets far beyond luck is mostly skipped.
    hopeless, tried = (3 * s.pot) ** 2 if random() < 0.92 else 1e30, plies[-1 - ply]
    for move in range(6):
        for at in range(size):
            hands[at].value[move] = SKIPPED
        for thrown in range((4 if at_the_draw(s) else 1) if legal >> move & 1 else 0):
            going = 0
            for at in range(size):
                held = hands[at]
                row = spot[deal[held.hand].grade[slot]]
                skip = held.odds[move] < 1e-6 and row.regret[move] ** 2 > hopeless * (row.weight + 20)
                if not skip and not (at_the_draw(s) and min(deal[held.hand].thrown[move], 3) != thrown):
                    below[going].hand, below[going].reach = held.hand, held.reach * held.odds[move]
                    tried[going].hand, going = at, going + 1
            if going:
                states[ply + 1] = s
                play(states[ply + 1], move, thrown)
                walk(states, plies, ply + 1, going, deal, equity, places, rows, weight)
            for at in range(going):
                held = hands[tried[at].hand]
                held.value[move] = below[at].won
                held.won += held.odds[move] * below[at].won
    for held in hands[:size]:
        update(spot[deal[held.hand].grade[slot]], held, np.float32(weight))
        held.won *= scale
    return 0


@njit(inline="always", **OPTIONS)
def update(row, held, weight):
    played = weight * (held.reach + np.float32(1e-3))
    for move in range(6):
        row.regret[move] += weight * (held.value[move] - held.won) * np.float32(held.value[move] != SKIPPED)
        row.played[move] += played * held.odds[move]
    row.weight += weight
    row.visits += 1


@compiled
def start(s, hands, drawing):
    s.seats, s.drawing = TABLE_SIZES[int(random() * len(TABLE_SIZES))], drawing
    s.stack = 100 if random() < 0.4 else 3 * 80 ** random() ** 0.8
    first = int(random() * HANDS)
    for at in range(OWN_HANDS):
        hands[at].hand, hands[at].reach = (first + 6 + at) % HANDS, 1
    for seat in range(6):
        s.paid[seat], s.way[seat], s.thrown[seat], s.hand[seat] = 0, 0, 3, (first + seat) % HANDS
    small, big = (1, 0) if s.seats == 2 else (0, 1)
    s.paid[small], s.paid[big], s.level, s.least = 0.5, 1, 1, 1
    s.pot = 1.5 + (0.1 * s.seats if random() < 0.85 else 0)
    s.turn, s.live, s.due = (big + 1) % s.seats, (1 << s.seats) - 1, (1 << s.seats) - 1
    s.stage = s.spoken = s.entered = s.raised = s.raises = s.last_raises = s.early = s.narrow = 0
    s.raiser = s.last_raiser = s.earlier_raiser = -1
    s.learner = int(random() * s.seats)


@compiled
def play_deals(times, first_seed, drawing, deals, equity, states, plies, places, rows):
    seed(first_seed)
    for _ in range(times):
        start(states[0], plies[0], drawing)
        walk(states, plies, 0, OWN_HANDS, deals[int(random() * len(deals))], equity, places, rows, 1.0)


def learn(deals, drawing, epochs, times, rng):
    """The place of each stage's spots, and the rows of each place by grade."""
    stages = 3 if drawing else 4
    strengths, grades = deals["strength"][..., 0], deals["grade"]
    equity = np.array([equities(strengths, grades[..., stage]) for stage in range(1 if drawing else 3)])
    places = np.zeros((stages, math.prod(spots.LATER_SHAPE)), "i4")
    rows, states, plies = (
        np.zeros((MOST_SPOTS, GRADES), ROW),
        np.zeros(64, STATE),
        np.zeros((128, HANDS), HELD),
    )
    for epoch in range(1, epochs + 1):
        # Early play was poor, so it fades: Brown and Sandholm's discounting.
        used, kept = rows[: places[0, -1] + 1], (epoch - 1) / epoch
        used["regret"] *= kept
        used["weight"] *= kept**2
        used["played"] *= kept**2
        play_deals(times, rng.getrandbits(32), drawing, deals, equity, states, plies, places, rows)
    return places, rows
