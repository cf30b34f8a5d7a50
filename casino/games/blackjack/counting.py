"""What cards count for."""

from collections.abc import Iterable
from typing import NamedTuple

from casino.kit.cards import RANKS

BLACKJACK = 21
DEALER_STANDS_ON = 17
ACE, TEN = 11, 10

_VALUES = dict(zip(RANKS, (2, 3, 4, 5, 6, 7, 8, 9, TEN, TEN, TEN, TEN, ACE), strict=True))


class Count(NamedTuple):
    total: int
    soft: bool  # an ace counts as 11, so one more card cannot bust it

    def __str__(self) -> str:
        return f"soft {self.total}" if self.soft and self.total < BLACKJACK else str(self.total)


def value(card: str) -> int:
    return _VALUES[card[0]]


def count(cards: Iterable[str]) -> Count:
    values = [_VALUES[card[0]] for card in cards]
    total, high_aces = sum(values), values.count(ACE)
    while total > BLACKJACK and high_aces:
        total, high_aces = total - 10, high_aces - 1
    return Count(total, high_aces > 0)
