"""Solves Dragon-Deck's betting between two, by discounted counterfactual regret minimisation.

Nothing is sampled: each pass covers every line of betting with every grade. The two hands are taken to be
independent. A tree is a set of arrays by node, in which the children of a node lie side by side.
"""

from bisect import bisect_left
from collections import namedtuple

import numpy as np
from numba import njit
from training.dragon_rules import COUNT, Rules

from casino.games.dragon.house.duels import OWN_KEEP, RIVALS_KEEP
from casino.games.dragon.house.hands import GRADES
from casino.games.dragon.house.spots import ALL_IN, FIRST_RAISE, FOLD, MOVES, SIZES, STAY

BY_RULES = 0.6  # how often the rival plays by a rule of thumb, for each time that it plays perfectly
GENERATIONS, LIFE = 8, 40  # of rules; and the passes between two
TREMBLE = 3e-4  # every move is made this often, so that the answers to bad moves are learnt too
HOUSE, RIVAL, DRAW, SHOWDOWN = range(4)
# Who replaces how many on the way to a node. The house's cards settle that for it, but the rival may feint.
# A draw by both is split into those steps, unless the betting is over.
THREE, FEWER, RIVALS_THREE, RIVALS_FEWER, BOTH, NO_DRAW = range(6)

# `actors` has whose turn it is; at an end, who folded. `stakes` has what is won or lost there.
Tree = namedtuple("Tree", "firsts counts actors draws stakes")
compiled = njit(fastmath=True, error_model="numpy")


def grow(root):
    """The tree, its duels, and the move that leads to each."""
    entries, nodes = [(root, STAY, NO_DRAW)], []
    for duel, move, draw in entries:
        if draw == BOTH and not duel.over:
            actor, draw = DRAW, NO_DRAW
            children = [(duel, STAY, THREE), (duel._replace(kept_more=OWN_KEEP), STAY, FEWER)]
        elif draw in (THREE, FEWER):
            actor, keeps = RIVAL, duel._replace(kept_more=duel.kept_more | RIVALS_KEEP)
            children = [(duel, STAY, RIVALS_THREE), (keeps, STAY, RIVALS_FEWER)]
        else:
            actor = SHOWDOWN if duel.over and move != FOLD else HOUSE if duel.own_turn else RIVAL
            children = [] if duel.over else list(branches(duel))
        nodes.append((len(entries), len(children), actor, draw, (duel.pot - duel.cost) / 2))
        entries += children
    duels, moves, _ = zip(*entries, strict=True)
    return Tree(*map(np.array, zip(*nodes, strict=True))), duels, np.array(moves)


def branches(duel):
    if duel.cost:
        yield duel._replace(over=True), FOLD, NO_DRAW
    for size in duel.sizes():
        child = duel.after(size)
        move = ALL_IN if size and not child.room else FIRST_RAISE + bisect_left(SIZES, size) if size else STAY
        yield child, move, NO_DRAW if child.drawn == duel.drawn else BOTH


@compiled
def share_out(weights, first, count, mixes, tremble):
    """Gives each of a node's children its share of the positive weights, by grade."""
    totals = np.zeros(GRADES)
    for child in range(first, first + count):
        for grade in range(GRADES):
            mixes[child, grade] = max(weights[child, grade], 1e-100)
            totals[grade] += mixes[child, grade]
    for child in range(first, first + count):
        for grade in range(GRADES):
            mixes[child, grade] = tremble + (1 - count * tremble) * mixes[child, grade] / totals[grade]


@compiled
def share_all(tree, weights, mixes):
    for node in range(len(tree.firsts)):
        share_out(weights, tree.firsts[node], tree.counts[node], mixes, 0.0)


@compiled
def spread(tree, mixes, dealt, draws, player, ranges):
    """Fills `ranges` with how often the player comes to each node with each grade, if the rival lets them."""
    ranges[0] = dealt
    for node in range(len(tree.firsts)):
        for child in range(tree.firsts[node], tree.firsts[node] + tree.counts[node]):
            for grade in range(GRADES):
                share = mixes[child, grade] if tree.actors[node] == player else 1.0
                ranges[child, grade] = ranges[node, grade] * share
            if tree.draws[child] != NO_DRAW:
                ranges[child] = through(ranges[child], draws[tree.draws[child]])


@compiled
def through(numbers, matrix):
    result = np.zeros(GRADES)
    for before in range(GRADES):
        for after in range(GRADES):
            result[after] += numbers[before] * matrix[before, after]
    return result


@compiled
def gather(tree, mixes, undraws, player, rivals, values, best_reply):
    """Fills `values` with what each node brings the player by grade, times how often the rival is there."""
    for node in range(len(tree.firsts) - 1, -1, -1):
        actor, first, count = tree.actors[node], tree.firsts[node], tree.counts[node]
        below, total = 0.0, 0.0 if count else rivals[node].sum()
        for grade in range(GRADES):
            if actor == SHOWDOWN:
                values[node, grade] = tree.stakes[node] * (2 * below + rivals[node, grade] - total)
                below += rivals[node, grade]
            else:
                values[node, grade] = tree.stakes[node] * (-total if actor == player else total)
        for child in range(first, first + count):
            for grade in range(GRADES):
                if actor != player:
                    values[node, grade] += values[child, grade]
                elif not best_reply:
                    values[node, grade] += mixes[child, grade] * values[child, grade]
                elif child == first or values[child, grade] > values[node, grade]:
                    values[node, grade] = values[child, grade]
        if tree.draws[node] != NO_DRAW:
            values[node] = through(values[node], undraws[tree.draws[node]])


@compiled
def learn(tree, player, ranges, values, mixes, regrets, sums, passes):
    kept = passes**1.5 / (passes**1.5 + 1)
    worth = np.zeros(GRADES)
    for node in range(len(tree.firsts)):
        first, count = tree.firsts[node], tree.counts[node]
        if tree.actors[node] != player or not count:
            continue
        worth[:] = 0
        for child in range(first, first + count):
            for grade in range(GRADES):
                worth[grade] += mixes[child, grade] * values[child, grade]
        for child in range(first, first + count):
            for grade in range(GRADES):
                regret = regrets[child, grade] + values[child, grade] - worth[grade]
                regrets[child, grade] = regret * (kept if regret > 0 else 0.5)
                sums[child, grade] += passes**2 * ranges[node, grade] * (mixes[child, grade] - TREMBLE)
        share_out(regrets, first, count, mixes, TREMBLE)


def try_rules(rules, tree, duels, dealt, draws, values):
    """How often a rival who plays by one of these rules comes to each node, by grade; and what each wins."""
    ranges, winnings = np.zeros((len(duels), GRADES)), np.zeros(COUNT)

    def visit(node, before):
        held = before if tree.draws[node] == NO_DRAW else before @ draws[tree.draws[node]]
        ranges[node] = held.mean(axis=0)
        if not tree.counts[node]:
            winnings[:] += before @ values[node]
        elif ranges[node].any():
            bets = tree.actors[node] == RIVAL and tree.draws[node] not in (THREE, FEWER)
            mixes = rules.mixes(duels[node]) if bets else [1] * tree.counts[node]
            for child, mix in enumerate(mixes, tree.firsts[node]):
                visit(child, held * mix)

    visit(0, dealt[None])
    return ranges, winnings


def solve(joint, root, passes, seed):
    """By the house's turn: its key, the mix of moves, the chances, and how often the house comes there.

    Also what a best reply wins, in antes a hand. `joint` is from `dragon_hands.count_draws`.
    """
    (tree, duels, moves), rules = grow(root), Rules(seed)
    dealt = joint[:2].sum(axis=(0, 2))
    three, fewer, feint = joint / dealt[:, None]
    either, same = three + fewer, np.eye(GRADES)
    chosen = three / three.sum(axis=1, keepdims=True), fewer + feint
    # By kind of draw: for each player, and for a rule, which never feints.
    draws = np.array([[three, fewer, same, same, either], [same, same, *chosen, either]])
    rules_draws = same, same, three, fewer, either
    undraws = draws.swapaxes(2, 3).copy()
    mixes, regrets, sums, values, by_rules, *ranges = np.zeros((7, len(duels), GRADES))

    def play_by(weights):
        share_all(tree, weights, mixes)
        for player in (HOUSE, RIVAL):
            spread(tree, mixes, dealt, draws[player], player, ranges[player])
        gather(tree, mixes, undraws[RIVAL], RIVAL, ranges[HOUSE], values, True)

    play_by(regrets)
    for number in range(1, passes + 1):
        generation, wait = divmod(number, LIFE)
        if not wait and generation <= GENERATIONS:
            play_by(sums)
            latest, winnings = try_rules(rules, tree, duels, dealt, rules_draws, values)
            by_rules += (BY_RULES * latest - by_rules) / generation
            rules.breed(winnings)
            play_by(regrets)
        for player in (HOUSE, RIVAL):
            rivals = ranges[RIVAL] + by_rules if player == HOUSE else ranges[HOUSE]
            gather(tree, mixes, undraws[player], player, rivals, values, False)
            learn(tree, player, ranges[player], values, mixes, regrets, sums, float(number))
            spread(tree, mixes, dealt, draws[player], player, ranges[player])
    play_by(sums)

    turns = np.flatnonzero((tree.counts > 0) & (tree.actors == HOUSE))
    strategies, chances = np.zeros((len(turns), MOVES, GRADES)), np.zeros((len(turns), GRADES))
    for row, node in enumerate(turns):
        children = slice(tree.firsts[node], tree.firsts[node] + tree.counts[node])
        strategies[row, moves[children]] = mixes[children]
        to_come = same if duels[node].drawn else either
        final = (ranges[RIVAL][node] + by_rules[node]) @ to_come
        chances[row] = to_come @ (final.cumsum() - final / 2) / final.sum()
    keys = np.array([duels[node].key for node in turns])
    return keys, strategies, chances, ranges[HOUSE][turns].sum(axis=1), dealt @ values[0]
