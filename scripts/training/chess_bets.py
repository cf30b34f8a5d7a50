"""Balanced betting at Chess Poker, by Monte Carlo CFR at tables of every size and depth.

The cards are never dealt: each player holds every grade at once, as likely as their bets have left it, and
the board pays what house/odds.py expects. Amounts are in antes. Stacks are equal, so there are no side pots.
"""

import bisect
import math
import random
from collections import namedtuple

import numpy as np
from numba import njit
from numba.extending import overload, register_jitable

from casino.games.chess.hand import CARD_STAGES
from casino.games.chess.house import odds, spots
from casino.games.chess.house.odds import GRADES, LARGEST_TABLE
from casino.games.chess.house.spots import ALL_IN, CHOICES, FOLD, RAISE, STAY

HANDS, SAMPLES = 110_000, 48  # each hand follows about this many lines of the rivals' play
TABLES = (2,) * 14 + (3, 3, 4, 4, 5, 6, 6)
SHORTEST, DEEPEST = 4, 250
ROUNDS = len(CARD_STAGES)
MOST_RAISES = 3  # in a round, before only all in is left
TREMBLE, CURIOSITY = 0.0005, 0.025  # how often each choice is made by mistake, and is tried all the same
ANY_HAND = 0.003  # added to the chance of each grade, so that it learns of turns that it now avoids
NEGLIGIBLE = 1e-9  # a chance of coming to a turn, below which the betting is not followed
ROWS = 7000  # the commonest spots are kept
UNLIKENESS = (1, 1, 5, 20, 3, 1, 2, 6, 8)  # of two spots, for a step in each part of `spots.SHAPE`

Odds = namedtuple("Odds", "draws dealt together duels mights places")
# By spot. The first two have, by choice and grade, a weighted sum and then the sum of the weights.
Sums = namedtuple("Sums", "regret made met")
Table = namedtuple("Table", "learner stack paid live ranges odds sums")
Turn = namedtuple("Turn", "round player level least raises raiser leader")  # the leader raised last round

compiled = njit(fastmath=True, error_model="numpy")
for function in (spots.seat, spots.number, spots.raise_by):
    register_jitable(function)


@overload(bisect.bisect)
def compiled_bisect(bounds, value):
    def steps(bounds, value):
        passed = 0
        for bound in bounds:
            passed += bound <= value
        return passed

    return steps


@compiled
def next_player(table, player):
    player = (player + 1) % len(table.live)
    while not table.live[player]:
        player = (player + 1) % len(table.live)
    return player


@compiled
def closes(table, turn):
    after = next_player(table, turn.player)
    return after == turn.raiser if turn.raises else after < turn.player


@compiled
def spot_of(table, turn, cost, pot):
    """What `Story.spot` works out at a real table."""
    me, live = turn.player, table.live
    seat = spots.seat(len(live), live.sum(), live[:me].sum(), closes(table, turn))
    lead = spots.NOBODY if turn.leader < 0 else spots.OWN if turn.leader == me else spots.RIVAL
    depth = (table.stack - turn.level) / pot
    return spots.number(seat, turn.round, table.paid[me], lead, depth, turn.raises, cost / (pot - 2 * cost))


@compiled
def raises_open(table, turn, cost, pot):
    """What each choice adds to the level, or -1 if it is not open. Sizes vary, so that every price is met."""
    more, most = np.full(CHOICES, -1.0), table.stack - turn.level
    more[FOLD], more[STAY] = 0 if cost else -1, 0
    for choice in range(RAISE if turn.raises < MOST_RAISES else ALL_IN, CHOICES):
        usual = spots.raise_by(choice, pot, turn.least, most)
        shrinks = 2.0 if choice == RAISE and random.random() < 0.4 else 0.25  # some are tiny
        varied = min(max(usual * np.exp(random.uniform(-shrinks, 0.25)), turn.least), most)
        if usual:
            more[choice] = most if choice == ALL_IN else varied
    return more


@compiled
def matched(regret, more):
    """How often each choice is made with each grade."""
    mix, total = np.zeros((CHOICES, GRADES), np.float32), np.zeros(GRADES, np.float32)
    for choice in range(CHOICES):
        for grade in range(GRADES if more[choice] >= 0 else 0):
            mix[choice, grade] = max(regret[choice, grade], np.float32(1e-12))
            total[grade] += mix[choice, grade]
    for choice in range(CHOICES):
        for grade in range(GRADES):
            mix[choice, grade] /= total[grade]
    return mix


@compiled
def dot(left, right):
    total = np.float32(0)
    for grade in range(GRADES):
        total += left[grade] * right[grade]
    return total


@compiled
def times(matrix, spread):
    product = np.empty(GRADES, np.float32)
    for grade in range(GRADES):
        product[grade] = dot(matrix[grade], spread)
    return product


@compiled
def against(table, round, rival):
    """A duel's rival is less likely to hold the cards that the learner holds. A crowd leaves that out."""
    return times(table.odds.together[round], table.ranges[round, rival])


@compiled
def settle(table, round):
    """What the learner makes, by grade, if nobody bets again."""
    me, live, odds = table.learner, table.live, table.odds
    pot, staked = np.float32(table.paid.sum()), np.float32(table.paid[me])
    if not live[me] or live.sum() == 1:
        won = np.full(GRADES, pot * live[me] - staked, np.float32)
        return won * against(table, round, 1 - me) if len(live) == 2 else won
    if live.sum() == 2:
        rival = next_player(table, me)
        share = times(odds.duels[int(me > rival), round], table.ranges[round, rival])
        likely = against(table, round, rival)
        return share * pot - likely * staked if len(live) == 2 else share / likely * pot - staked
    own = rivals = np.float32(0)
    for place, player in enumerate(np.flatnonzero(live)):
        if player == me:
            own = odds.places[live.sum(), place]
        else:
            rivals += odds.places[live.sum(), place] * dot(odds.mights[round], table.ranges[round, player])
    return pot * own * odds.mights[round] / (own * odds.mights[round] + rivals) - staked


@compiled
def take(table, turn, choice, more):
    """Makes a choice, and returns the next turn. Its player is -1 if the round's betting is over."""
    me, level = turn.player, turn.level + more
    after = -1 if choice < RAISE and closes(table, turn) else next_player(table, me)
    if choice == FOLD:
        table.live[me] = False
    else:
        table.paid[me] = level
    if choice < RAISE:
        return Turn(turn.round, after, level, turn.least, turn.raises, turn.raiser, turn.leader)
    return Turn(turn.round, after, level, more, turn.raises + 1, me, turn.leader)


@compiled
def tally(sums, amounts, more, weight, held):
    for choice in range(CHOICES):
        for grade in range(GRADES if more[choice] >= 0 else 0):
            sums[0, choice, grade] += weight * held[grade] * amounts[choice, grade]
            sums[1, choice, grade] += weight * held[grade]


@compiled
def play(table, turn, samples, weight):
    """What the learner makes from here, by grade. It leaves the table as it found it."""
    me, round, ranges = turn.player, turn.round, table.ranges
    pot, staked = np.float32(table.paid.sum()), np.float32(table.paid[table.learner])
    is_decided = not table.live[table.learner] or table.live.sum() == 1
    is_last_card = round == ROUNDS - 1 or turn.level >= table.stack
    if is_decided or (me < 0 and is_last_card) or ranges[round, table.learner].sum() < NEGLIGIBLE:
        return settle(table, round)
    if me < 0:
        for player in np.flatnonzero(table.live):
            ranges[round + 1, player] = times(table.odds.draws[1, round], ranges[round, player])
        opening = Turn(round + 1, next_player(table, -1), turn.level, 1.0, 0, -1, turn.raiser)
        return times(table.odds.draws[0, round], play(table, opening, samples, weight))

    paid, held, cost = table.paid[me], ranges[round, me].copy(), turn.level - table.paid[me]
    spot, more = spot_of(table, turn, cost, pot + cost), raises_open(table, turn, cost, pot + cost)
    mix, spare = matched(table.sums.regret[spot, 0], more), 1 - CURIOSITY * (more >= 0).sum()
    values, mark = np.zeros((CHOICES, GRADES), np.float32), random.random()
    par = pot / table.live.sum() - staked  # counting from this, uneven sampling adds less noise
    value = np.full(GRADES, par, np.float32)
    for choice in range(CHOICES):
        if more[choice] < 0:
            continue
        chance = dot(held, mix[choice]) / held.sum()
        tried = spare * chance + CURIOSITY
        if me == table.learner:  # who tries everything
            lines, part, scale = int(samples * math.sqrt(tried)) + 1, 1.0, 1.0
        else:  # the samples are spread evenly over a rival's choices, and their range adds up to one
            lines, mark = int(mark + samples * tried) - int(mark), mark + samples * tried
            part, scale = lines / samples * (chance + TREMBLE) / tried, 1 / (chance + TREMBLE)
        if not lines:
            continue
        for grade in range(GRADES):
            ranges[round, me, grade] = held[grade] * (mix[choice, grade] + TREMBLE) * scale
        won = play(table, take(table, turn, choice, more[choice]), lines, weight * part)
        table.live[me], table.paid[me] = True, paid
        for grade in range(GRADES):
            values[choice, grade] = won[grade]
            value[grade] += (won[grade] - par) * (mix[choice, grade] if me == table.learner else part)
    ranges[round, me] = held
    if me == table.learner:
        table.sums.met[spot] += samples * math.sqrt(held.sum())
        tally(table.sums.regret[spot], (values - value) / (pot + cost), more, weight, held + ANY_HAND)
    else:  # not at the learner's turns, which would count most just when a strategy was open to attack
        tally(table.sums.made[spot], mix, more, weight, held)
    return value


@compiled
def self_play(odds, sums):
    random.seed(1)
    for hand in range(1, HANDS + 1):
        players = TABLES[hand % len(TABLES)]
        stack = SHORTEST * (DEEPEST / SHORTEST) ** random.random()
        ranges = np.zeros((ROUNDS, players, GRADES), np.float32)
        ranges[0] = odds.dealt
        live = np.ones(players, np.bool_)
        table = Table(hand // len(TABLES) % players, stack, np.ones(players), live, ranges, odds, sums)
        play(table, Turn(0, 0, 1.0, 1.0, 0, -1, -1), SAMPLES, (hand / HANDS) ** 2)


def read_odds(charts, together):
    draws = np.zeros((ROUNDS, GRADES, GRADES), np.float32)
    for round, draw in enumerate(odds.draws((odds.ANY_CARD,) * ROUNDS)):
        for old, new, chance in draw:
            draws[round, old, new] = chance
    duels, (mights, places) = charts["duels"], np.split(charts["crowds"], [ROUNDS * GRADES])
    return Odds(
        draws=np.array([draws[1:], draws[1:].transpose(0, 2, 1)]),  # backward and forward
        dealt=draws[0, 0],
        together=together,
        duels=np.array([duels, 1 - duels.transpose(0, 2, 1)]) * together,
        mights=mights.reshape(ROUNDS, GRADES),
        places=places.reshape(-1, LARGEST_TABLE),
    )


def appeals(sums, kept):
    """As bytes, by spot, choice and grade."""
    regret, made = (each[kept, 0] / (each[kept, 1] + 1e-30) for each in (sums.regret, sums.made))
    # A choice that is never made keeps what it loses, so that a rival's habit can outweigh that.
    appeal = spots.BLUR * np.log(made + TREMBLE) + np.minimum(regret + spots.BLUR, 0)
    appeal[sums.regret[kept, 1] == 0] = -1e3
    appeal -= appeal.max(axis=1, keepdims=True)
    return np.searchsorted(-np.convolve(spots.APPEALS, [0.5, 0.5], "valid"), -appeal).astype(np.uint8)


def most_alike(kept):
    """For every spot, one of those that are kept."""
    parts = np.indices(spots.SHAPE).reshape(len(spots.SHAPE), -1).T
    # A crowd is never like a duel, a bet to call like none, or gold behind like none.
    marks = np.hstack([parts * UNLIKENESS, 200.0 * (parts[:, [0, 6, 8]] > 0)])
    near, lengths = marks[kept].T, (marks[kept] ** 2).sum(axis=1)
    rows = [(lengths - 2 * some @ near).argmin(axis=1) for some in np.array_split(marks, 100)]
    return np.concatenate(rows).astype(np.uint16)


def betting_charts(charts, together):
    """By name. The odds' `charts` must have been written."""
    count = math.prod(spots.SHAPE)
    sums = Sums(*np.zeros((2, count, 2, CHOICES, GRADES), np.float32), np.zeros(count))
    self_play(read_odds(charts, together), sums)
    kept = np.sort(np.argsort(-sums.met, kind="stable")[:ROWS])
    return {"spots": most_alike(kept), "bets": appeals(sums, kept)}
