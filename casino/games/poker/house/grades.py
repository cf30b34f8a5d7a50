"""Sorts hands into sixty grades: twenty levels, from the best down, each of three kinds.

The kinds tell made hands from draws. In the last round they split a level in two instead.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from math import comb

from casino.games.poker.evaluator import CARD_BITS, ONE_PAIR, STRAIGHT_FLUSH
from casino.games.poker.house.discards import worth_keeping
from casino.games.poker.ranking import strength
from casino.kit.cards import DECK, RANKS

# The share of all hands that are of each level or better.
_IN_A_THOUSAND = (5, 12, 22, 36, 55, 80, 110, 145, 185, 230, 280, 340, 410, 480, 560, 640, 730, 820, 910)
TOPS = (*(count / 1000 for count in _IN_A_THOUSAND), 1.0)
KINDS = 3
GRADES = len(TOPS) * KINDS

HOLES = 91  # pairs of ranks
RANK_CLASSES = 240  # the upper half are full houses and better
SUIT_CLASSES = 6 * 4 * 4 * 2
_RANK = {card: RANKS.index(card[0]) for card in DECK}
# Ranks in rising order, each looked up by its place and summed, number every collection of ranks.
PLACES = tuple(tuple(comb(rank + place, place + 1) for rank in range(13)) for place in range(7))
_SUIT = (1 << 13) - 1

Charts = Mapping[str, Sequence[int]]


def holdem_cell(cards: Sequence[str], board: Sequence[str], charts: Charts) -> int:
    """Hands of one cell are worth much the same: by their ranks as a chart has it, and by their suits."""
    low, high = sorted((_RANK[cards[0]], _RANK[cards[1]]))
    hole = low + PLACES[1][high]
    if not board:
        return hole * 2 + (cards[0][1] == cards[1][1])
    ranks = sorted([_RANK[card] for card in board])
    shared = number = 0
    for place, card in enumerate(board):
        shared += CARD_BITS[card]
        number += PLACES[place][ranks[place]]
    by_ranks = charts[f"ranks{len(board)}"][number * HOLES + hole]

    own = CARD_BITS[cards[0]] + CARD_BITS[cards[1]]
    threat = suited = higher = 0
    for shift in (0, 13, 26, 39):
        theirs, mine = shared >> shift & _SUIT, own >> shift & _SUIT
        threat = max(threat, theirs.bit_count())
        count = (theirs | mine).bit_count()
        if (mine or count == 5) and count >= max(len(board), suited + 1):
            suited, best = count, mine.bit_length()
            higher = 13 - best - (theirs >> best).bit_count()
    paired = False
    if suited >= 5:
        paired = len(set(ranks)) < len(ranks)
        if strength([*cards, *board]) >= STRAIGHT_FLUSH:
            # It is too rare to grade, so it joins the best hands of boards with no three of a suit.
            threat, suited, by_ranks, paired = 2, 0, 0, False
        elif by_ranks < RANK_CLASSES // 2:
            by_ranks = 0  # the flush is all that counts
    height = min(higher.bit_length(), 3) if suited >= 4 else 0
    by_suits = ((threat * 4 + max(min(suited, 5) - 2, 0)) * 4 + height) * 2 + paired
    return by_suits * RANK_CLASSES + by_ranks


def holdem_grade(cards: Sequence[str], board: Sequence[str], charts: Charts) -> int:
    return charts[f"grades{len(board)}"][holdem_cell(cards, board, charts)]


def draw_grade(cards: Sequence[str], drawn: bool, charts: Charts) -> int:
    """The charts hold strengths in rising order, which part the levels, or after the draw their halves."""
    made = strength(cards)
    edges = charts["drawn" if drawn else "dealt"]
    step = len(edges) - bisect_left(edges, made)
    if drawn:
        return step // 2 * KINDS + step % 2
    if made < ONE_PAIR and len(kept := worth_keeping(cards)) == 4:
        return step * KINDS + (2 if len({card[1] for card in kept}) == 1 else 1)
    return step * KINDS
