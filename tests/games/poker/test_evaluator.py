"""Strengths are exact, for every set of ranks."""

from collections import Counter
from itertools import combinations, combinations_with_replacement
from random import Random

from casino.games.poker.ranking import strength
from casino.kit.cards import DECK, RANKS, SUITS


def by_the_book(five):
    counts = Counter(RANKS.index(card[0]) for card in five)
    order = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if order == [12, 3, 2, 1, 0]:
        order = [3, 2, 1, 0, -1]
    shape = sorted(counts.values(), reverse=True)
    straight = len(order) == 5 and order[0] - order[4] == 4
    if len({card[1] for card in five}) == 1:
        shape = [5] if straight else [3, 1, 3]
    elif straight:
        shape = [3, 1, 2]
    return shape, order


def unsuited(size):
    """One hand for each way of holding that many ranks."""
    for ranks in combinations_with_replacement(RANKS, size):
        if all(ranks[at] != ranks[at + 4] for at in range(size - 4)):
            yield [rank + SUITS[at % 4] for at, rank in enumerate(ranks)]


def suited(size):
    return ([rank + "h" for rank in ranks] for ranks in combinations(RANKS, size))


def test_the_7462_hands_of_five_rank_in_the_order_of_the_rules():
    strengths = [strength(hand) for hand in sorted([*unsuited(5), *suited(5)], key=by_the_book)]
    assert len(strengths) == 7462
    assert strengths == sorted(set(strengths))


def test_six_or_seven_cards_are_worth_their_best_five():
    dealt = [Random(seed).sample(DECK, 7) for seed in range(3000)]
    for hand in (*unsuited(6), *unsuited(7), *suited(6), *suited(7), *dealt):
        assert strength(hand) == max(map(strength, combinations(hand, 5))), hand
