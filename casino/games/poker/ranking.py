"""What five to seven cards are worth, and what the hand is called."""

import sys
from collections.abc import Sequence
from itertools import combinations

from attrs import frozen

from casino.games.poker import evaluator
from casino.games.poker.evaluator import CARD_BITS, strength_of_bits
from casino.kit.cards import DECK, RANK_NAMES, RANKS

_PLACES = {card: place for place, card in enumerate(DECK)}
_NAMES: dict[int | str, str] = {}  # by strength, or by the ranks of two hole cards


@frozen
class Category:
    title: str
    least: int  # no hand of this kind has less strength, and no worse hand has as much
    wording: str  # filled with the five ranks, in the order that they count
    example: str


CATEGORIES = (
    Category("royal flush", evaluator.ROYAL_FLUSH, "a royal flush", "As Ks Qs Js Ts"),
    Category("straight flush", evaluator.STRAIGHT_FLUSH, "a straight flush, {one[0]} high", "9h 8h 7h 6h 5h"),
    Category("four of a kind", evaluator.FOUR_OF_A_KIND, "four {many[0]}", "Qc Qd Qh Qs 4d"),
    Category("full house", evaluator.FULL_HOUSE, "a full house, {many[0]} over {many[3]}", "8c 8d 8s Kh Ks"),
    Category("flush", evaluator.FLUSH, "a flush, {one[0]} high", "Ad Jd 8d 6d 2d"),
    Category("straight", evaluator.STRAIGHT, "a straight, {one[0]} high", "5c 4d 3s 2h Ah"),
    Category("three of a kind", evaluator.THREE_OF_A_KIND, "three {many[0]}", "7c 7d 7s Kh 2c"),
    Category("two pair", evaluator.TWO_PAIR, "two pair, {many[0]} and {many[2]}", "Jh Js 4c 4d 9s"),
    Category("one pair", evaluator.ONE_PAIR, "a pair of {many[0]}", "Tc Th As 7d 3c"),
    Category("high card", evaluator.HIGH_CARD, "{one[0]} high", "Kd Js 8c 5h 3d"),
)


@frozen
class Made:
    """The best hand in some cards."""

    five: tuple[str, ...]  # in the order that they count
    name: str  # "two pair, kings and nines"


def strength(cards: Sequence[str]) -> int:
    """The higher wins."""
    bits = 0
    for card in cards:
        bits += CARD_BITS[card]
    return strength_of_bits(bits)


LEAST_STRAIGHT = strength(["5c", "4d", "3s", "2h", "Ah"])


def category(hand_strength: int) -> Category:
    return next(each for each in CATEGORIES if hand_strength >= each.least)


def arranged(cards: Sequence[str]) -> tuple[str, ...]:
    """Sets first, then from high to low; but the ace of a five-high straight goes last."""
    ranks = [card[0] for card in cards]
    order = sorted(cards, key=lambda card: (ranks.count(card[0]), _PLACES[card]), reverse=True)
    if set(ranks) == set("A2345"):
        order.append(order.pop(0))
    return tuple(order)


def made_of(cards: Sequence[str]) -> Made:
    """Two hole cards make a pair or a high card."""
    if len(cards) == 2:
        five = arranged(cards)
        kind = CATEGORIES[-2] if five[0][0] == five[1][0] else CATEGORIES[-1]
    else:
        best = strength(cards)
        # In this order the first five are usually the best.
        five = arranged(next(each for each in combinations(arranged(cards), 5) if strength(each) == best))
        kind = category(best)
    names = [RANK_NAMES[card[0]] for card in five]
    plurals = ["sixes" if name == "six" else name + "s" for name in names]
    return Made(five, kind.wording.format(one=names, many=plurals))


def name_of(cards: Sequence[str]) -> str:
    """Hands of one strength have one name, which is far quicker to look up than the best five are to find."""
    kind = strength(cards) if len(cards) > 2 else cards[0][0] + cards[1][0]
    if kind not in _NAMES:
        _NAMES[kind] = sys.intern(made_of(cards).name)
    return _NAMES[kind]


def deciding_rank(winner: Made, loser: Made) -> str | None:
    """The card that tells apart two hands of the same name, if the first is the better."""
    if winner.name == loser.name:
        for ours, theirs in zip(winner.five, loser.five, strict=True):
            if ours[0] != theirs[0]:
                return RANK_NAMES[ours[0]] if RANKS.index(ours[0]) > RANKS.index(theirs[0]) else None
    return None
