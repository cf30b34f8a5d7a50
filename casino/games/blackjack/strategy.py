"""Basic strategy for six decks, a dealer who checks and stands on soft 17, and doubling after splits."""

from collections.abc import Container, Sequence

from casino.games.blackjack.commands import Double, Hit, Split, Stand
from casino.games.blackjack.counting import ACE, TEN, count, value
from casino.kit.offers import Offer, find_offer
from casino.text.syntax import Command

UP_CARDS = range(2, ACE + 1)


def _span(lowest: int, highest: int) -> range:
    return range(lowest, highest + 1)


# Each maps what the player holds to the dealer's cards against which the move is right.
_SPLIT: dict[int, Container[int]] = {
    2: _span(2, 7),
    3: _span(2, 7),
    4: (5, 6),
    6: _span(2, 6),
    7: _span(2, 7),
    8: UP_CARDS,
    9: (*_span(2, 6), 8, 9),
    ACE: UP_CARDS,
}
_DOUBLE_HARD: dict[int, Container[int]] = {9: _span(3, 6), 10: _span(2, 9), 11: _span(2, TEN)}
_DOUBLE_SOFT: dict[int, Container[int]] = {
    13: (5, 6),
    14: (5, 6),
    15: _span(4, 6),
    16: _span(4, 6),
    17: _span(3, 6),
    18: _span(3, 6),
}
_STAND_HARD = {
    12: _span(4, 6),
    **dict.fromkeys(_span(13, 16), _span(2, 6)),
    **dict.fromkeys(_span(17, 21), UP_CARDS),
}
_STAND_SOFT = {18: _span(2, 8), **dict.fromkeys(_span(19, 21), UP_CARDS)}


def best_move(cards: Sequence[str], up_card: str, offers: Sequence[Offer]) -> type[Command]:
    """The best of the moves on offer."""
    total, soft = count(cards)
    dealer = value(up_card)
    if dealer in _SPLIT.get(value(cards[0]), ()) and find_offer(offers, Split):
        return Split
    if dealer in (_DOUBLE_SOFT if soft else _DOUBLE_HARD).get(total, ()) and find_offer(offers, Double):
        return Double
    return Stand if dealer in (_STAND_SOFT if soft else _STAND_HARD).get(total, ()) else Hit
