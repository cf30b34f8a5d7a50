"""Counterfactual regret minimisation, at tables of every size and depth.

No hands are dealt, so no luck of the cards has to average out. Each player has a range, which is how likely
they are to hold each grade, and every act narrows it. One play samples the rivals' acts, and teaches one
seat, the learner, what to do with every grade.
"""

import math
from random import random, seed

import numpy as np

from casino.games.poker.house import spots
from casino.games.poker.house.discards import WAYS
from casino.games.poker.house.grades import GRADES
from casino.games.poker.house.guesses import nerve
from casino.games.poker.house.spots import ALL_IN, CALL, FOLD, MOVES
from poker_steps.betting import SEATS, STATE, at_the_draw, count, is_over, legal_moves, play, spot_of, start
from poker_steps.chances import COUNTS_THROWN
from poker_steps.lanes import LANES, ONE, ZERO, add, add_product, add_rows, compiled, fill, scale, total

TABLE_SIZES = (2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 5, 6, 6, 6, 6, 6, 6)
MOST_SPOTS = 200_000
ACTS, DRAWS = len(MOVES), len(WAYS)
# Everyone now and then makes a move that the strategy never does, so that an answer to it is learned.
# Most slips, as with people, are to bet a sound hand for another size.
WRONG_SIZE, WRONG_HAND = np.float32(0.015), np.float32(0.0003)
NERVE = np.zeros((ACTS, LANES), "f4")
NERVE[:, :GRADES] = [[nerve(move, grade) for grade in range(GRADES)] for move in MOVES]

BY_ACT = ("f4", (ACTS, LANES))
SPOT = np.dtype([("regret", *BY_ACT), ("played", *BY_ACT), ("visits", "i8"), ("padding", "i8", 7)])
# The working figures of one turn. Values and winnings are the learner's, by its grade.
TURN = np.dtype(
    [
        ("ranges", "f4", (SEATS, LANES)),
        ("odds", *BY_ACT),  # of each move
        ("values", *BY_ACT),  # of each move
        ("after", *BY_ACT),  # the part of the mover's range that makes each act
        ("won", "f4", LANES),
        ("spare", "f4", LANES),
        ("shares", "f4", 8),  # how often each act is made
        ("sampled", "f4", 8),  # how often each act is followed, or 0 if it is not this time
    ]
)


@compiled
def settle(s, turn, chances):
    staying = s.live >> s.learner & 1
    fill(turn.won, np.float32(s.pot * staying))
    for seat in range(s.seats if staying else 0):
        if seat != s.learner and s.live >> seat & 1:
            fill(turn.spare, ZERO)
            add_rows(turn.spare, chances.losses[s.stage - 1], turn.ranges[seat], ONE)
            for grade in range(LANES):
                turn.won[grade] *= turn.spare[grade]
    paid = s.paid[s.learner]
    for grade in range(LANES):
        turn.won[grade] -= paid


@compiled
def place_of(s, places):
    """Spots take their places as they are first met. places[0, -1] counts them."""
    spot = spot_of(s)
    if not places[s.stage, spot] and places[0, -1] < MOST_SPOTS - 1:
        places[0, -1] += 1
        places[s.stage, spot] = places[0, -1]
    return places[s.stage, spot]


@compiled
def at_least_a_little(out, source):
    for grade in range(LANES):
        out[grade] = max(source[grade], np.float32(1e-25))


@compiled
def match_regrets(turn, spot, legal):
    """Gives each legal move odds in proportion to its regret."""
    fill(turn.spare, ZERO)
    for move in range(ACTS):
        if legal >> move & 1:
            at_least_a_little(turn.values[move], spot.regret[move])
            add(turn.spare, turn.values[move], ONE)
    for grade in range(LANES):
        turn.spare[grade] = ONE / turn.spare[grade]
    for move in range(ACTS):
        fill(turn.odds[move], ZERO)
        if legal >> move & 1:
            add_product(turn.odds[move], turn.values[move], turn.spare, ONE)


@compiled
def split_range(s, turn, legal, chances):
    """Shares the mover's range out among the acts."""
    own, raising = turn.ranges[s.turn], turn.won
    fill(raising, ZERO)
    for act in range(ACTS):
        fill(turn.after[act], ZERO)
        if act > CALL:
            add_product(raising, own, turn.odds[act], ONE)
    for move in range(ACTS):
        if legal >> move & 1:
            part = turn.spare[:] if at_the_draw(s) else turn.after[move]
            fill(part, ZERO)
            add_product(part, own, turn.odds[move], ONE)
            add_product(part, own, NERVE[move], WRONG_HAND)
            if move > CALL and not at_the_draw(s):
                add_product(part, raising, NERVE[move], WRONG_SIZE)
            for thrown in range(COUNTS_THROWN if at_the_draw(s) else 0):
                add_rows(turn.after[thrown], chances.steps[COUNTS_THROWN * move + thrown], part, ONE)
    for act in range(ACTS):
        turn.shares[act] = total(turn.after[act])


@compiled
def sample_own_acts(s, turn):
    """All are followed, but for some of the bets that are seldom made, which have long sequels."""
    for act in range(ACTS):
        often = min(0.3 + 3 * turn.shares[act], 1) if CALL < act < ALL_IN and not at_the_draw(s) else 1
        turn.sampled[act] = often if turn.shares[act] and random() < often else 0


@compiled
def sample_rival_acts(s, turn):
    """One is followed, and a rare one more often than its due. So is a fold that ends the hand."""
    first = CALL if count(s.live) == 2 and not at_the_draw(s) else FOLD
    turn.sampled[FOLD], whole = turn.shares[FOLD] > 0, 0.0
    for act in range(first, ACTS):
        turn.sampled[act] = math.sqrt(turn.shares[act])
        whole += turn.sampled[act]
    luck = random() * whole
    for act in range(first, ACTS):
        before, luck = luck, luck - turn.sampled[act]
        turn.sampled[act] *= (luck < 0 <= before) / whole


@compiled
def pass_ranges(s, turn, act, below, chances, next_card):
    for seat in range(s.seats):
        if s.live >> seat & 1:
            held = turn.after[act] if seat == s.turn else turn.ranges[seat]
            times = ONE / turn.shares[act] if seat == s.turn else ONE
            scale(below.ranges[seat], held, ZERO if next_card else times)
            if next_card:
                add_rows(below.ranges[seat], chances.steps[s.stage], held, times)


@compiled
def note_value(s, turn, act, won, chances):
    """Of one of the learner's acts."""
    if at_the_draw(s):
        for way in range(DRAWS):
            add_rows(turn.values[way], chances.steps_back[COUNTS_THROWN * way + act], won, ONE)
    elif act == CALL:
        for move in range(CALL, ACTS):
            scale(turn.values[move], won, ONE)
    else:
        # A bet counts as a call when it is not followed, and the difference is made up when it is.
        times = ONE / turn.sampled[act]
        scale(turn.values[act], won, times)
        if act > CALL:
            add(turn.values[act], turn.values[CALL], ONE - times)


@compiled
def update(s, turn, spot, legal, weight, epoch):
    """Later epochs count for more, since early play was poor."""
    for move in range(ACTS):
        if legal >> move & 1:
            add_product(turn.won, turn.odds[move], turn.values[move], ONE)
    for move in range(ACTS):
        if legal >> move & 1:
            add(turn.values[move], turn.won, -ONE)
            add_product(spot.regret[move], turn.values[move], turn.ranges[s.turn], weight * epoch)
            add_product(spot.played[move], turn.odds[move], turn.ranges[s.turn], weight * epoch * epoch)
    spot.visits += 1


@compiled
def walk(states, turns, at, weight, epoch, chances, places, known):
    """Sets what the learner wins from here with each grade. `weight` is how much this visit stands for."""
    s, turn, below = states[at], turns[at], turns[at + 1]
    if is_over(s):
        settle(s, turn, chances)
        return 0
    legal, learning, spot = legal_moves(s), s.turn == s.learner, known[place_of(s, places)]
    match_regrets(turn, spot, legal)
    split_range(s, turn, legal, chances)
    fill(turn.won, ZERO)
    if learning:
        sample_own_acts(s, turn)
        for move in range(ACTS):
            fill(turn.values[move], ZERO)
    else:
        sample_rival_acts(s, turn)
    for act in range(ACTS):
        if not turn.sampled[act]:
            continue
        states[at + 1] = s
        play(states[at + 1], act)
        next_card = not s.drawing and states[at + 1].stage > s.stage and not is_over(states[at + 1])
        pass_ranges(s, turn, act, below, chances, next_card)
        share = turn.shares[act] / turn.sampled[act]
        walk(states, turns, at + 1, weight * share, epoch, chances, places, known)
        if next_card:
            scale(below.spare, below.won, ONE)
            fill(below.won, ZERO)
            add_rows(below.won, chances.steps_back[s.stage], below.spare, ONE)
        if learning:
            note_value(s, turn, act, below.won, chances)
        else:
            add(turn.won, below.won, share)
    if learning:
        update(s, turn, spot, legal, weight, epoch)
    return 0


@compiled
def play_epoch(epoch, plays, first_seed, drawing, chances, states, turns, places, known):
    seed(first_seed)
    for _ in range(plays):
        seats = TABLE_SIZES[int(random() * len(TABLE_SIZES))]
        stack = 100 if random() < 0.35 else 3 * 100 ** random() ** 0.7
        start(states[0], seats, stack, 0.1 if random() < 0.85 else 0)
        states[0].drawing, states[0].learner = drawing, int(random() * seats)
        for seat in range(seats):
            scale(turns[0].ranges[seat], chances.dealt, ONE)
        walk(states, turns, 0, ONE, np.float32(epoch), chances, places, known)


def learn(chances, drawing, epochs, plays, rng):
    """The place of each stage's spots, and what was learned at each place."""
    places = np.zeros((3 if drawing else 4, math.prod(spots.LATER_SHAPE)), "i4")
    known, states, turns = np.zeros(MOST_SPOTS, SPOT), np.zeros(128, STATE), np.zeros(128, TURN)
    for epoch in range(1, epochs + 1):
        play_epoch(epoch, plays, rng.getrandbits(32), drawing, chances, states, turns, places, known)
    return places, known
