"""Measures Dragon-Deck's hands by dealing them: the promise of each shape, and how finished hands rank."""

from collections import defaultdict
from statistics import fmean

import numpy as np
from training.files import write_chart

from casino.games.dragon.deck import HAND_SIZE, MOST_DISCARDS
from casino.games.dragon.house import hands
from casino.games.dragon.scoring import BITS

PACKAGE = "casino.games.dragon.house"
CARDS = list(BITS.values())
RANKS = 4000


def deal(rng, count):
    """Hands, each with the next three cards of its deck."""
    for _ in range(count):
        cards = rng.sample(CARDS, HAND_SIZE + 3)
        yield sum(cards[:HAND_SIZE]), cards[HAND_SIZE:]


def finished(kept, stock):
    return kept + sum(stock[: HAND_SIZE - kept.bit_count()])


def write_ranks(ends):
    ranks = np.quantile([hands.rank(end) for end in ends], (np.arange(RANKS) + 0.5) / RANKS, method="lower")
    write_chart(PACKAGE, "ranks", ranks.astype("<u4"))


def write_promises(rng, deals):
    examples = defaultdict(list)
    for hand, _ in deals:
        for kept in sorted(hands.sensible_keeps(hand)):
            examples[hands.shape(kept)].append((hand, kept))
    stocks = [stock for _, stock in deal(rng, 10_007)]

    def promise(cases):
        trials = (
            (cases[trial % len(cases)], stock)
            for trial, stock in enumerate(stocks[: 200 + int(150 * len(cases) ** 0.5)])
        )
        return fmean(
            hands.standing(finished(kept, stock)) ** hands.PROMISE_POWER
            for (hand, kept), stock in trials
            if not hand & sum(stock)
        )

    shapes = sorted(examples)
    write_chart(PACKAGE, "shapes", np.array(shapes, "<u4"))
    # Half precision is plenty, and packs better.
    promises = np.array([promise(examples[shape]) for shape in shapes], np.float16)
    write_chart(PACKAGE, "promises", promises.astype("<f4"))


def measure(rng, count):
    """Writes the charts of hands, and returns `count_draws` for them."""
    deals = list(deal(rng, count))
    # Promise rests on ranks, and ranks on the keeps that are chosen, so the first ranks are from rough play.
    write_ranks(
        finished(rng.choice(sorted(hands.sensible_keeps(hand))), stock) for hand, stock in deals[:20_000]
    )
    write_promises(rng, deals)
    keeps = [hands.best_keep(hand) for hand, _ in deals]
    ends = [finished(kept, stock) for kept, (_, stock) in zip(keeps, deals, strict=True)]
    write_ranks(ends)
    floors = np.quantile([hands.promise(kept) for kept in keeps], hands.GRADE_FLOORS)
    write_chart(PACKAGE, "grade_promises", floors.astype("<f4"))
    return count_draws(rng, 3 * count)


def count_draws(rng, count):
    """How often each first grade ends as each final grade, after each of three kinds of draw.

    They are a sound draw of three cards; a sound draw of fewer; and a feint, of two in place of three.
    """
    counts = np.full((3, hands.GRADES, hands.GRADES), 1e-3)
    for hand, stock in deal(rng, count):
        kept = hands.best_keep(hand)
        first, padded = hands.first_grade(kept), hands.filled(kept, hand, HAND_SIZE - MOST_DISCARDS + 1)
        for kind, keep in [(1, kept)] if padded == kept else [(0, kept), (2, padded)]:
            counts[kind, first, hands.final_grade(finished(keep, stock), False)] += 1
    return counts / counts[:2].sum()
