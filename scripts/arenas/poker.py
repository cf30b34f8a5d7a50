"""How the arena's simple players judge a poker hand."""

from casino.games.poker.discards import worth_keeping
from casino.games.poker.ranking import strength
from casino.kit.cards import RANKS

_PAIR_OF_KINGS = strength(["Kc", "Kd", "4h", "3s", "2c"])


def is_premium(situation):
    """Hold 'Em: a pair of tens or better, ace-king or ace-queen. Draw: a pair of kings or better."""
    cards = situation.seat["cards"]
    if len(cards) == 5:
        return strength(cards) >= _PAIR_OF_KINGS
    high, low = (card[0] for card in cards)
    return (high == low and RANKS.index(high) >= RANKS.index("T")) or high + low in ("AK", "AQ")


def plain_move(situation):
    """They draw as soundly as the house does, so that only the betting differs."""
    cards = situation.seat["cards"]
    kept = worth_keeping(cards)
    return "discard " + (" ".join(card for card in cards if card not in kept) or "none")
