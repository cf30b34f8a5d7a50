"""Sorts hands into buckets. A card is a number: four times its rank, plus its suit."""

import numpy as np
from numba import njit

HANDS = 8  # in a deal, of which any two may meet
_EQUITY_TRIALS = 400
_EQUITY_EDGES = np.concatenate([np.arange(0.08, 0.89, 0.04), [0.91, 0.935, 0.955, 0.975, 0.99]])
_RANK_SETS = np.arange(1 << 13)
_COUNT = np.array([int(ranks).bit_count() for ranks in _RANK_SETS])


@njit(cache=True)
def seed(number):
    np.random.seed(number)


@njit(cache=True)
def _top(count, ranks):
    for _ in range(_COUNT[ranks] - count):
        ranks &= ranks - 1
    return ranks


@njit(cache=True)
def _run(ranks):
    """Nonzero for a straight, and greater for a better one."""
    ranks = ranks << 1 | ranks >> 12
    return _top(1, ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4)


@njit(cache=True)
def _bits(cards):
    bits = 0
    for card in cards:
        bits |= 1 << 13 * (card % 4) + card // 4
    return bits


@njit(cache=True)
def _value(bits):
    """Of five to seven cards. The higher wins."""
    a, b, c, d = bits & 8191, bits >> 13 & 8191, bits >> 26 & 8191, bits >> 39
    for suit in (a, b, c, d):
        if _COUNT[suit] >= 5:
            return 8 << 26 | _run(suit) if _run(suit) else 5 << 26 | _top(5, suit)
    ranks, four = a | b | c | d, a & b & c & d
    twos, three = a & b | c & d | (a | b) & (c | d), _top(1, a & b & (c | d) | c & d & (a | b))
    if four:
        return 7 << 26 | four << 13 | _top(1, ranks ^ four)
    if three and twos != three:
        return 6 << 26 | three << 13 | _top(1, twos ^ three)
    if _run(ranks):
        return 4 << 26 | _run(ranks)
    if three:
        return 3 << 26 | three << 13 | _top(2, ranks ^ three)
    pairs = _top(2, twos)
    return _COUNT[pairs] << 26 | pairs << 13 | _top(5 - 2 * _COUNT[pairs], ranks ^ pairs)


@njit(cache=True)
def _more(count, taken):
    cards = 0
    while count:
        card = 1 << int(52 * np.random.random()) & ~(taken | cards)
        cards, count = cards | card, count - (card != 0)
    return cards


@njit(cache=True)
def holdem_bucket(hole, board):
    """Each kind of starting hand has its own. After that, hands go by their chances against any two cards."""
    if not len(board):
        low, high = min(hole) // 4, max(hole) // 4
        return 13 * low + high if hole[0] % 4 == hole[1] % 4 else 13 * high + low
    own, shared, won = _bits(hole), _bits(board), 0.0
    for _ in range(_EQUITY_TRIALS):
        final = shared | _more(5 - len(board), own | shared)
        won += 1 + np.sign(_value(own | final) - _value(_more(2, own | final) | final))
    return np.searchsorted(_EQUITY_EDGES, won / 2 / _EQUITY_TRIALS)


@njit(cache=True)
def holdem_deals(count):
    """For each hand of each deal: its bucket in each round, how many cards it drew, and its final value."""
    buckets, values = np.zeros((count, HANDS, 4), np.uint8), np.zeros((count, HANDS), np.int64)
    for deal in range(count):
        deck = np.random.permutation(52)
        for hand in range(HANDS):
            hole = deck[5 + 2 * hand : 7 + 2 * hand]
            values[deal, hand] = _value(_bits(hole) | _bits(deck[:5]))
            for at, size in enumerate((0, 3, 4, 5)):
                buckets[deal, hand, at] = holdem_bucket(hole, deck[:size])
    return buckets, np.zeros((count, HANDS), np.uint8), values


@njit(cache=True)
def keeps(cards):
    """Which cards stay at the draw: a made hand, sets, four of a suit, four in a row, or the highest."""
    ranks = cards // 4
    if _value(_bits(cards)) >> 26 >= 4:
        return ranks >= 0
    matched = np.array([(ranks == rank).sum() > 1 for rank in ranks])
    if matched.any():
        return matched
    for suit in range(4):
        if (cards % 4 == suit).sum() == 4:
            return cards % 4 == suit
    for low in range(8, -1, -1):
        run = (ranks >= low) & (ranks < low + 4)
        if run.sum() == 4:
            return run
    return ranks == ranks.max()


@njit(cache=True)
def draw_bucket(cards, drawn):
    """By the kind of hand, and the rank that makes it. Before the draw, four-card draws stand apart."""
    value = _value(_bits(cards))
    kind, leading = value >> 26, np.int64(np.log2(value >> 13 & 8191 or value & 8191))
    kept = cards[keeps(cards)]
    if not kind and not drawn and len(kept) == 4:
        return 35 + (kept % 4 == kept[0] % 4).all()
    if kind < 2:
        return 3 + leading if kind else max(leading - 10, 0)
    return 15 + leading if kind == 2 else 28 + leading // 4 if kind == 3 else 28 + min(kind, 6)


@njit(cache=True)
def after_draw(bucket, own_count, their_count):
    """Both counts are public. Its own mostly follows from its hand, so only a one-card draw is told apart."""
    return (min(their_count, 3) * 2 + (own_count == 1)) * 37 + bucket


@njit(cache=True)
def draw_deals(count):
    """As `holdem_deals`. Each hand has a deck to itself."""
    buckets, values = np.zeros((count, HANDS, 2), np.uint8), np.zeros((count, HANDS), np.int64)
    drew = np.zeros((count, HANDS), np.uint8)
    for deal in range(count):
        for hand in range(HANDS):
            deck = np.random.permutation(52)
            kept = deck[:5][keeps(deck[:5])]
            final = np.concatenate((kept, deck[5 : 10 - len(kept)]))
            buckets[deal, hand, 0], buckets[deal, hand, 1] = draw_bucket(deck[:5], 0), draw_bucket(final, 1)
            drew[deal, hand], values[deal, hand] = 5 - len(kept), _value(_bits(final))
    return buckets, drew, values
