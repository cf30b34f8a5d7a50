"""What Chess Poker hands are worth, fitted to games on the board, and summed up as house/odds.py reads it."""

import math
from itertools import combinations, product

import numpy as np

from casino.games.chess.house.odds import GRADES, LARGEST_TABLE
from casino.games.chess.pieces import KINDS

NUMBER = {kind: number for number, kind in enumerate(KINDS)}
HANDS = np.array(list(product(NUMBER.values(), repeat=3)))  # in the order of `odds.hand_with`
SUITS = 4
PAIRS = len(KINDS) ** 2
# How firmly each weight is held to zero: of a piece, of one as the best, middle or worst of a hand, of two
# allies, and of two enemies. A weight has a part that is the same from either seat, and a smaller part.
RIDGE = np.outer([1, 8], np.repeat([0.1, 2, 6, 6], [len(KINDS), 3 * len(KINDS), PAIRS, PAIRS])).ravel()


def pieces(hands):
    return np.eye(len(KINDS))[hands].sum(axis=-2)


def own_facts(hands, worth):
    """`worth` is by kind, and needs only to rank them."""
    ranked = np.take_along_axis(hands, np.argsort(-worth[hands], axis=1, kind="stable"), axis=1)
    allies = sum(
        np.eye(PAIRS)[ranked[:, a] * len(KINDS) + ranked[:, b]] for a, b in combinations(range(3), 2)
    )
    return np.hstack([pieces(hands), np.eye(len(KINDS))[ranked].reshape(len(hands), -1), allies])


def as_arrays(games):
    dealt = [[[NUMBER[kind] for kind in hand] for hand in hands] for hands, _ in games]
    return np.array(dealt), np.array([shares for _, shares in games])


def duel_facts(own, other, worth):
    enemies = pieces(own)[:, :, None] * pieces(other)[:, None]
    return np.hstack([own_facts(own, worth), enemies.reshape(-1, PAIRS)])


def fit_duels(dealt, won):
    """The first player's share, for every hand against every other: the mean of two logistic regressions."""
    first, second, share = dealt[:, 0], dealt[:, 1], won[:, 0]
    worth = (share - share.mean()) @ (pieces(first) - pieces(second))
    forward, backward = duel_facts(first, second, worth), duel_facts(second, first, worth)
    facts, chances = np.hstack([forward - backward, forward + backward]), []
    for outcome in (share == 1, share > 0):  # to win, and not to lose
        weights = np.zeros(len(RIDGE))
        for _ in range(7):  # Newton's method
            guess = 1 / (1 + np.exp(-facts @ weights))
            curvature = (facts.T * guess * (1 - guess)) @ facts + np.diag(RIDGE)
            weights += np.linalg.solve(curvature, facts.T @ (outcome - guess) - RIDGE * weights)
        alike, unlike = np.split(weights, 2)
        chances.append(1 / (1 + np.exp(standing(alike - unlike, worth).T - standing(alike + unlike, worth))))
    return np.mean(chances, axis=0)


def standing(weights, worth):
    """The weights of `duel_facts`, added up for every hand against every other."""
    (own, enemies), held = np.split(weights, [-PAIRS]), pieces(HANDS)
    return (own_facts(HANDS, worth) @ own)[:, None] + held @ enemies.reshape(len(KINDS), -1) @ held.T


def fit_crowds(tables):
    """The might of each hand, and of each place by size of table. A share goes by their product."""
    kinds, places = np.zeros(len(KINDS)), np.zeros((LARGEST_TABLE + 1, LARGEST_TABLE))
    for _, (dealt, won) in product(range(300), tables):
        held, size = pieces(dealt), won.shape[1]
        might = np.exp(held @ kinds + places[size, :size])
        error = (won - might / might.sum(axis=1, keepdims=True)) / len(won)
        kinds += 0.1 * np.tensordot(error, held)
        places[size, :size] += error.sum(axis=0)
    return np.exp(pieces(HANDS) @ kinds), np.exp(places)


def graded(duels):
    """Each hand's grade, by k-means on how it fares against every hand, from either seat."""
    fortunes = np.hstack([duels, 1 - duels.T])
    ranking = np.argsort(fortunes.mean(axis=1), kind="stable")
    centres = fortunes[ranking[np.linspace(0, len(ranking) - 1, GRADES).round().astype(int)]]
    for _ in range(30):
        grades = ((centres**2).sum(axis=1) - 2 * fortunes @ centres.T).round(9).argmin(axis=1)
        for grade in set(grades):
            centres[grade] = fortunes[grades == grade].mean(axis=0)
    return np.argsort(np.argsort(centres.mean(axis=1), kind="stable"))[grades]


def dealt_together(cards):
    """How much likelier each two hands are from one deck than if every card came from a new one."""
    held = pieces(HANDS[:: len(KINDS) ** (3 - cards), :cards]).astype(int)
    ways = np.array([math.perm(SUITS, count) / SUITS**count for count in range(2 * cards + 1)])
    together = math.prod(ways[kind[:, None] + kind] for kind in held.T)
    return together / together.mean()


def odds_charts(games):
    """The charts by name, and `dealt_together` by round and grades. `games` are by size of table."""
    of_two, *of_more = map(as_arrays, games.values())
    duels, (mights, places) = fit_duels(*of_two), fit_crowds(of_more)
    grades, shares, crowds, together = [[0]], [], [], []
    for cards in (1, 2, 3):
        hands = len(KINDS) ** cards
        so_far = duels.reshape(hands, -1, hands, len(HANDS) // hands).mean(axis=(1, 3))
        grades.append(graded(so_far))
        members = np.eye(GRADES)[grades[-1]] + 1e-9  # a grade that no hand has is given the average
        members /= members.sum(axis=0)
        likely = dealt_together(cards)
        together.append(members.T @ likely @ members)
        shares.append(members.T @ (likely * so_far) @ members / together[-1])
        crowds.append(mights.reshape(hands, -1).mean(axis=1) @ members)
    charts = {
        "grades": np.concatenate(grades).astype(np.uint8),
        "duels": np.round(shares, 4).astype(np.float32),
        "crowds": np.concatenate([*crowds, places.ravel()]).round(4).astype(np.float32),
    }
    return charts, np.round(together, 4).astype(np.float32)
