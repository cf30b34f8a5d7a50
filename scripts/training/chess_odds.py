"""What Chess Poker hands are worth, fitted to games on the board, and summed up as house/odds.py reads it."""

from itertools import combinations, product

import numpy as np

from casino.games.chess.house.odds import GRADES, LARGEST_TABLE
from casino.games.chess.pieces import KINDS

NUMBER = {kind: number for number, kind in enumerate(KINDS)}
HANDS = np.array(list(product(NUMBER.values(), repeat=3)))  # in the order of `odds.hand_with`
PAIRS = len(KINDS) ** 2
# How firmly each weight is held to zero: of a piece, of two that are allies, and of two that are enemies.
# A duel's weights have a part that is the same from either side, and a smaller part that is not.
RIDGE = np.repeat([0.1, 6, 6, 1, 50, 50], [len(KINDS), PAIRS, PAIRS] * 2)


def pieces(hands):
    return np.eye(len(KINDS))[hands].sum(axis=-2)


def allies(hands):
    low_first = np.sort(hands)
    return sum(
        np.eye(PAIRS)[low_first[:, a] * len(KINDS) + low_first[:, b]] for a, b in combinations(range(3), 2)
    )


def as_arrays(games):
    dealt = [[[NUMBER[kind] for kind in hand] for hand in hands] for hands, _ in games]
    return np.array(dealt), np.array([shares for _, shares in games])


def duel_facts(own, other):
    enemies = pieces(own)[:, :, None] * pieces(other)[:, None]
    return np.hstack([pieces(own), allies(own), enemies.reshape(-1, PAIRS)])


def fit_duels(dealt, won):
    """The first player's share, for every hand against every other, by logistic regression."""
    first, second = duel_facts(dealt[:, 0], dealt[:, 1]), duel_facts(dealt[:, 1], dealt[:, 0])
    facts, weights = np.hstack([first - second, first + second]), np.zeros(len(RIDGE))
    for _ in range(8):  # Newton's method
        guess = 1 / (1 + np.exp(-facts @ weights))
        curvature = (facts.T * guess * (1 - guess)) @ facts + np.diag(RIDGE)
        weights += np.linalg.solve(curvature, facts.T @ (won[:, 0] - guess) - RIDGE * weights)

    alike, unlike = np.split(weights, 2)
    return 1 / (1 + np.exp(standing(alike - unlike).T - standing(alike + unlike)))


def standing(weights):
    """The weights of `duel_facts`, added up for every hand against every other."""
    (own, enemies), held = np.split(weights, [-PAIRS]), pieces(HANDS)
    alone = np.hstack([held, allies(HANDS)]) @ own
    return alone[:, None] + held @ enemies.reshape(len(KINDS), -1) @ held.T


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


def odds_charts(games):
    """By name. `games` are by size of table, from two up."""
    of_two, *of_more = map(as_arrays, games.values())
    duels, (mights, places) = fit_duels(*of_two), fit_crowds(of_more)
    grades, shares, crowds = [[0]], [], []
    for cards in (1, 2, 3):
        hands = len(KINDS) ** cards
        so_far = duels.reshape(hands, -1, hands, len(HANDS) // hands).mean(axis=(1, 3))
        grades.append(graded(so_far))
        members = np.eye(GRADES)[grades[-1]] + 1e-9  # a grade that no hand has is given the average
        members /= members.sum(axis=0)
        shares.append(members.T @ so_far @ members)
        crowds.append(mights.reshape(hands, -1).mean(axis=1) @ members)
    return {
        "grades": np.concatenate(grades).astype(np.uint8),
        "duels": np.round(shares, 4).astype(np.float32),
        "crowds": np.concatenate([*crowds, places.ravel()]).round(4).astype(np.float32),
    }
