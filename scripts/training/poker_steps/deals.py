"""Deals many hands, makes the charts that grade them, and returns the graded deals."""

from itertools import combinations_with_replacement

import numpy as np

from casino.games.poker.evaluator import FULL_HOUSE, strength_of_bits
from casino.games.poker.house.discards import WAYS, keep
from casino.games.poker.house.grades import (
    HOLES,
    KINDS,
    PLACES,
    RANK_CLASSES,
    SUIT_CLASSES,
    TOPS,
    draw_grade,
    holdem_cell,
)
from casino.games.poker.ranking import strength
from casino.kit.cards import DECK

HANDS = 46  # in a deal: in Hold 'Em, the cards left by the board, dealt out twice
# In Draw, `grade` is as dealt and then after each way of drawing, to which `strength` and `thrown` belong.
HAND = np.dtype([("grade", "u1", 4), ("thrown", "u1", 4), ("strength", "u4", 3)])
STEPS = RANK_CLASSES // 6  # of worth, in each of the rank classes' six blocks
UNBEATEN = 0.998  # from this worth on, a hand has the best grade, however many others share it
HALVES = np.interp(np.arange(1, 2 * len(TOPS)) / 2, range(len(TOPS) + 1), (0, *TOPS))


def number(ranks):
    """Of each collection of ranks along the last axis."""
    return np.array(PLACES)[np.arange(ranks.shape[-1]), np.sort(ranks)].sum(-1)


def collections(size):
    every = np.array(list(combinations_with_replacement(range(13), size)))
    return every[np.argsort(number(every))]


def with_every_hole(boards):
    boards, holes = boards[:, None].repeat(HOLES, 1), collections(2)[None].repeat(len(boards), 0)
    return np.concatenate([boards, holes], axis=2)


def suitless_strengths(ranks):
    every = collections(ranks.shape[-1]).tolist()
    bits = (sum({1 << 13 * (place % 4) + rank for place, rank in enumerate(each)}) for each in every)
    return np.array([strength_of_bits(each) for each in bits])[number(ranks)]


def left_of_each_rank(ranks):
    return np.maximum(4 - (ranks[..., None] == np.arange(13)).sum(-2), 0)


def how_often_played():
    """For each pair of ranks. A hand is measured mostly against those that people stay in with."""
    low, high = collections(2).T
    return 1 + (low + high) / 12 + 1.5 * (low == high)


def worth_of(losing, tying):
    """The share of hands beaten. A tie is as good as a win if nothing is better."""
    return 1 - losing - tying * np.minimum(0.5, 5 * losing)


def river_worth():
    """By board and hole ranks."""
    boards, (low, high) = collections(5), collections(2).T
    left = left_of_each_rank(boards)
    held = np.where(low == high, left[:, low] * (left[:, low] - 1) / 2, left[:, low] * left[:, high])
    held *= how_often_played()
    held /= held.sum(1, keepdims=True)
    worth = []
    for made, weights in zip(suitless_strengths(with_every_hole(boards)), held, strict=True):
        worth.append(worth_of((made[:, None] < made) @ weights, (made[:, None] == made) @ weights))
    return np.array(worth)


def thirds(values, groups, weights):
    """Which third of its group each value is in."""
    third = np.zeros(values.shape, int)
    for group in np.unique(groups):
        members = np.flatnonzero(groups == group)
        third.flat[members] = np.minimum(3 * share_below(values.flat[members], weights.flat[members]), 2)
    return third


def share_below(values, weights):
    order = np.argsort(values, kind="stable")
    below = np.empty(len(values))
    below[order] = (weights[order].cumsum() - weights[order] / 2) / max(weights.sum(), 1)
    return below


def rank_charts():
    """Classes hands by their ranks alone: by worth at the river, by its spread, and if a full house."""
    mean = river_worth()
    square, charts = mean**2, {}
    for size in (5, 4, 3):
        boards = collections(size)
        cards = with_every_hole(boards)
        if size < 5:
            after = np.stack([number(np.insert(boards, 0, rank, axis=1)) for rank in range(13)], axis=1)
            odds = left_of_each_rank(cards).transpose(0, 2, 1)
            mean, square = ((each[after] * odds).sum(1) / odds.sum(1) for each in (mean, square))
        step = np.minimum(STEPS * np.clip(1 - mean, 0, 1) ** 0.6, STEPS - 1).astype(int)
        spread = thirds(square - mean**2, step, np.ones(step.shape)) if size < 5 else 0
        block = 3 * (suitless_strengths(cards) >= FULL_HOUSE) + spread
        charts[f"ranks{size}"] = (block * STEPS + step).astype("u1").ravel()
    return charts


def cell_means(cells, values):
    """A cell seldom dealt leans on its neighbours in worth, and at last on the other suit classes."""
    steps = np.arange(STEPS)
    near = np.exp(-1.5 * abs(steps[:, None] - steps))
    sums, counts = (
        np.bincount(cells.ravel(), each, SUIT_CLASSES * RANK_CLASSES).reshape(-1, 6, STEPS).astype(float)
        for each in (values.ravel(), None)
    )
    wide_sums, wide_counts = (
        (each + 1e-4 * each.sum(1, keepdims=True) + 1e-9 * each.sum((0, 1))) @ near for each in (sums, counts)
    )
    return ((sums + 3 * wide_sums / wide_counts) / (counts + 3)).ravel()


def duels(strengths, others):
    """Pairs each hand with a few more of its deal: what it wins from each, and their `others`."""
    for shift in range(1, 9):
        rival = np.roll(strengths, shift, axis=1)
        yield (strengths > rival) + 0.5 * (strengths == rival), np.roll(others, shift, axis=1)


def showdown_shares(strengths, weights):
    """What each hand takes from its rivals, and their total weight."""
    return sum(np.array([won * weight, weight]) for won, weight in duels(strengths, weights))


def starting_grades(cells, strengths):
    """Ranked against any two cards, and then against those that came out best."""
    counts, below = np.bincount(cells.ravel(), minlength=2 * HOLES), np.ones(2 * HOLES)
    for _ in range(2):
        won, met = (
            np.bincount(cells.ravel(), each.ravel(), 2 * HOLES)
            for each in showdown_shares(strengths, (below**3)[cells])
        )
        below = share_below(won / np.maximum(met, 1), counts)
    low, high = collections(2).repeat(2, axis=0).T
    kinds = np.where(low == high, 0, 2 - np.arange(2 * HOLES) % 2)
    return np.searchsorted(TOPS[:-1], 1 - below) * KINDS + kinds


def board_grades(cells, worth, last):
    counts = np.bincount(cells.ravel(), minlength=SUIT_CLASSES * RANK_CLASSES)
    square = cell_means(cells, worth**2)
    top = 1 - share_below(square, counts)
    if last:
        half = np.searchsorted(HALVES, top) * (square < UNBEATEN**2)
        return half // 2 * KINDS + half % 2
    level = np.searchsorted(TOPS[:-1], top)
    return level * KINDS + thirds(square - cell_means(cells, worth) ** 2, level, counts)


def holdem(count, rng):
    charts, sizes = rank_charts(), (0, 3, 4, 5)
    ranks = {name: each.tolist() for name, each in charts.items()}
    cells, deals = np.zeros((count, HANDS, 4), int), np.zeros((count, HANDS), HAND)
    for deal in range(count):
        cards = rng.sample(DECK, 5 + HANDS)
        cards += rng.sample(cards[5:], HANDS)
        holes, boards = [cards[at : at + 2] for at in range(5, len(cards), 2)], [cards[:n] for n in sizes]
        cells[deal] = [[holdem_cell(hole, board, ranks) for board in boards] for hole in holes]
        deals["strength"][deal, :, 0] = [strength(hole + boards[-1]) for hole in holes]
    strengths = deals["strength"][..., 0]
    won, weights = np.array(list(duels(strengths, how_often_played()[cells[..., 0] // 2]))).swapaxes(0, 1)
    lost, tied = (np.average(won == share, axis=0, weights=weights) for share in (0, 0.5))
    worth = worth_of(cell_means(cells[..., 3], lost), cell_means(cells[..., 3], tied))[cells[..., 3]]
    for stage, size in enumerate(sizes):
        own = cells[..., stage]
        grades = board_grades(own, worth, size == 5) if size else starting_grades(own, strengths)
        charts[f"grades{size}"] = grades.astype("u1").ravel()
        deals["grade"][..., stage] = grades[own]
    return deals, charts


def draw(count, rng):
    """The hands of a deal come from separate decks, since one holds little news of another."""
    hands, cards = np.zeros(count, HAND), []
    for _ in range(count):
        stock = rng.sample(DECK, 9)
        kept = [keep(stock[:5], way) for way in WAYS]
        cards.append((stock[:5], *((*each, *stock[5:])[:5] for each in kept)))
        hands["thrown"][len(cards) - 1, :3] = [5 - len(each) for each in kept]
    strengths = np.array([[strength(each) for each in row] for row in cards])
    hands["strength"] = strengths[:, 1:]
    edges = {
        name: np.quantile(column, 1 - np.array(tops)[::-1], method="lower").tolist()
        for name, column, tops in (
            ("dealt", strengths[:, 0], TOPS[:-1]),
            ("drawn", strengths[:, 1], HALVES),
        )
    }
    hands["grade"] = [[draw_grade(each, at > 0, edges) for at, each in enumerate(row)] for row in cards]
    deals = hands[np.random.default_rng(rng.getrandbits(32)).integers(count, size=(count // 2, HANDS))]
    return deals, {name: np.array(each, "u4") for name, each in edges.items()}
