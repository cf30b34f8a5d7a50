"""Which cards a sound player keeps at the draw."""

from collections.abc import Sequence
from itertools import combinations

from casino.games.poker.ranking import LEAST_STRAIGHT, arranged, strength
from casino.kit.cards import RANKS

USUAL, DISGUISED, PAT = WAYS = range(3)


def keep(cards: Sequence[str], way: int) -> tuple[str, ...]:
    """A disguise keeps a kicker too, so that the count thrown suggests another hand."""
    if way == PAT:
        return tuple(cards)
    kept = worth_keeping(cards)
    if way == DISGUISED and len(kept) in (2, 3):
        return (*kept, next(card for card in arranged(cards) if card not in kept))
    return kept


def worth_keeping(cards: Sequence[str]) -> tuple[str, ...]:
    """A made hand, else any sets, else four to a flush or an open straight, else the best high cards."""
    if strength(cards) >= LEAST_STRAIGHT:
        return tuple(cards)
    ranks = [card[0] for card in cards]
    if sets := tuple(card for card in cards if ranks.count(card[0]) > 1):
        return sets
    ordered = arranged(cards)
    for is_draw in (_one_suit, _open_ended):
        if four := next(filter(is_draw, combinations(ordered, 4)), None):
            return four
    return ordered[: 2 if ordered[1][0] in "KQ" else 1]


def _one_suit(four: tuple[str, ...]) -> bool:
    return four[0][1] == four[1][1] == four[2][1] == four[3][1]


def _open_ended(four: tuple[str, ...]) -> bool:
    return four[0][0] != "A" and RANKS.index(four[0][0]) - RANKS.index(four[3][0]) == 3
