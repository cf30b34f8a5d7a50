"""Solves the betting tree by linear Monte Carlo CFR with external sampling, and keeps the result on disk."""

import hashlib
import sys
from functools import cache
from pathlib import Path

import numpy as np
from arenas.poker_solver import cards
from arenas.poker_solver.tree import betting_tree
from numba import njit

CACHE = Path.home() / ".cache" / "lost-luck-bench"
SEED = 1
EPOCHS = 50
MOST_MOVES = 6
# How to deal, how many deals, the buckets of each round, and the plays in an epoch.
GAMES = {
    "holdem": (cards.holdem_deals, 50_000, (169, 27, 27, 27), 500_000),
    "draw": (cards.draw_deals, 100_000, (37, 8 * 37), 300_000),
}
NODE = np.dtype(
    [
        *((name, "i4") for name in ("round", "turn", "row", "moves")),
        ("paid", "f4", 2),
        ("to", "i4", MOST_MOVES),
    ]
)


@njit(_nrt=False, error_model="numpy")
def _walk(nodes, at, learner, buckets, share, regrets, played, scratch, depth):
    """What the learner wins from here. `share` is their part of the pot at a showdown."""
    node = nodes[at]
    if not node.moves:
        if node.turn < 0:
            return (2 * share - 1) * node.paid[0]
        return node.paid[node.turn] * (-1.0 if node.turn == learner else 1.0)
    row, odds, values, total = node.row + buckets[node.turn, node.round], scratch[depth], scratch[~depth], 0.0
    for move in range(node.moves):
        odds[move] = max(regrets[row, move], 1e-9)
        total += odds[move]
    if node.turn != learner:
        luck, chosen = np.random.random() * total, 0
        for move in range(node.moves):
            played[row, move] += odds[move] / total
            if luck >= 0:
                luck, chosen = luck - odds[move], move
        return _walk(nodes, node.to[chosen], learner, buckets, share, regrets, played, scratch, depth)
    won = 0.0
    for move in range(node.moves):
        values[move] = _walk(
            nodes, node.to[move], learner, buckets, share, regrets, played, scratch, depth + 1
        )
        won += odds[move] / total * values[move]
    for move in range(node.moves):
        regrets[row, move] += values[move] - won
    return won


@njit
def _play(times, nodes, dealt, drew, values, regrets, played):
    scratch, buckets = np.zeros((64, MOST_MOVES)), np.zeros((2, dealt.shape[2]), np.int64)
    for time in range(times):
        deal, first = np.random.randint(len(dealt)), np.random.randint(cards.HANDS)
        hands, learner = (first, (first + np.random.randint(1, cards.HANDS)) % cards.HANDS), time % 2
        for player in range(2):
            own, other = hands[player], hands[1 - player]
            buckets[player] = dealt[deal, own]
            if dealt.shape[2] == 2:  # Draw's two rounds
                buckets[player, 1] = cards.after_draw(dealt[deal, own, 1], drew[deal, own], drew[deal, other])
        share = (1 + np.sign(values[deal, hands[learner]] - values[deal, hands[1 - learner]])) / 2
        _walk(nodes, 0, learner, buckets, share, regrets, played, scratch, 0)


def _train(game, tree, rows):
    deal, deals, _, plays = GAMES[game]
    nodes = np.zeros(len(tree), NODE)
    for node in tree:
        to = [each.number for each in node.moves.values()]
        unused = [0] * (MOST_MOVES - len(to))
        nodes[node.number] = node.round, node.turn, rows[node.number], len(to), node.paid, to + unused
    cards.seed(SEED)
    dealt, (regrets, played) = deal(deals), np.zeros((2, rows[-1], MOST_MOVES), "f4")
    for epoch in range(EPOCHS):
        regrets *= epoch / (epoch + 1)
        played *= (epoch / (epoch + 1)) ** 2
        _play(plays, nodes, *dealt, regrets, played)
    return played


@cache
def solve(game, *stakes):
    """The root of the tree, each node's first row, and by row how often each move was made."""
    buckets = GAMES[game][2]
    tree = betting_tree(len(buckets), *stakes)
    rows = np.cumsum([0, *(buckets[node.round] if node.moves else 0 for node in tree)])
    source = b"".join(Path(__file__).with_stem(name).read_bytes() for name in ("cards", "tree", "cfr"))
    path = CACHE / f"solver-{game}-{hashlib.sha256(source + repr(stakes).encode()).hexdigest()[:12]}.npy"
    if not path.exists():
        print(f"The solver is learning {game} at these stakes, which takes minutes, once.", file=sys.stderr)
        CACHE.mkdir(parents=True, exist_ok=True)
        np.save(path, _train(game, tree, rows))
    return tree[0], rows, np.load(path)
