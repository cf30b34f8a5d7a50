"""How good a hand is, before the draw and after it, and which cards to keep. Hands are sets of bits."""

from bisect import bisect, bisect_left
from collections.abc import Iterator

from casino.games.dragon.commands import Discard
from casino.games.dragon.deck import DRAGON, FACES, HAND_SIZE, MOST_DISCARDS, SUITS
from casino.games.dragon.scoring import BITS, ROYALS, Row, faces, row_of, score
from casino.kit.charts import chart
from casino.kit.offers import Offer

# Hands are bet by grade. These are the shares of all hands that lie below each grade but the first.
GRADE_FLOORS: tuple[float, ...] = (0.1, 0.2, 0.3, 0.38, 0.45, 0.52, 0.58, 0.64, 0.7, 0.75, 0.79, 0.83)
GRADE_FLOORS += (0.86, 0.89, 0.915, 0.935, 0.952, 0.966, 0.978, 0.987, 0.993, 0.997, 0.999)
GRADES = len(GRADE_FLOORS) + 1
# A keep's promise is the mean of its final standing to this power, since the best hands win the largest pots.
PROMISE_POWER = 2.5

_WORTH_A_CALL = 0.85  # a standing
_FEWEST_KEPT = HAND_SIZE - MOST_DISCARDS
_ARMOR = [faces(face) for face in ("Knight", "Squire", "Page", "Shield")]
_WEAPONS = [faces(face) for face in ("Sword", "Spear", "Axe")]
_FAMILY = sum(1 << len(SUITS) * face for face in range(3))  # of Cross; multiply it for other suits
_SUIT_CLASSES = (0, 1, 2, 3, 3, 4, 4, 5, 5)  # for no card, and then for each suit


def rank(hand: int, weapons_reach_cross: bool = False) -> int:
    """One number, greater for the better hand."""
    row, suit, weapons, best_card = score(hand, weapons_reach_cross).strength
    return ((row * 100 + 99 + suit) * 10 + weapons) * 100 + 99 + best_card


def standing(hand: int, weapons_reach_cross: bool = False) -> float:
    """The share of finished hands that this one beats."""
    ranks, own = chart(__package__, "ranks", "I"), rank(hand, weapons_reach_cross)
    return (bisect_left(ranks, own) + bisect(ranks, own)) / 2 / len(ranks)


def final_grade(hand: int, weapons_reach_cross: bool, *, wary: bool = False) -> int:
    """If `wary`, a good hand is marked down: too far to build a pot on, but not so far as to be bluffed."""
    share = standing(hand, weapons_reach_cross)
    return bisect(GRADE_FLOORS, max(share**4, min(share, _WORTH_A_CALL)) if wary else share)


def first_grade(kept: int) -> int:
    return bisect(chart(__package__, "grade_promises", "f"), promise(kept))


def best_keep(hand: int) -> int:
    return max(sensible_keeps(hand), key=promise)


def promise(kept: int) -> float:
    """From the chart of shapes. A great hand, or a shape too rare to be charted, is taken as it stands."""
    shapes, own = chart(__package__, "shapes", "I"), shape(kept)
    index = bisect_left(shapes, own)
    is_great = kept.bit_count() > 5 and row_of(kept) > Row.ROYAL_SUIT
    if index < len(shapes) and shapes[index] == own and not is_great:
        return float(chart(__package__, "promises", "f")[index])
    return float(standing(kept) ** PROMISE_POWER)


def shape(kept: int) -> int:
    """A number shared by the keeps that have about the same prospects."""
    kings, queens, princes, knights, squires, pages, shields, swords, spears, axes, dragon = kept.to_bytes(
        len(FACES) + 1, "little"
    )
    armor = (knights > 0) + (squires > 0) + (pages > 0) + (shields > 0)
    weapons = (swords > 0) + (spears > 0) + (axes > 0)
    best_card = (kept & -kept).bit_length()
    number = kept.bit_count() - _FEWEST_KEPT
    for part, limit in (
        (dragon, 2),
        (armor, 5),
        (weapons, 4),
        ((kept & ROYALS).bit_count(), 8),
        ((kings & queens).bit_count(), 4),
        (((kings | queens) & princes).bit_count(), 4),
        (kings & queens & princes > 0, 2),
        (_SUIT_CLASSES[(knights & -knights).bit_length()] if armor > 1 else 0, 6),
        (_SUIT_CLASSES[(swords & -swords).bit_length()] if weapons > 1 else 0, 6),
        (_SUIT_CLASSES[(best_card - 1) % len(SUITS) + 1] if dragon or kings else 0, 6),
        (kings > 0, 2),
    ):
        number = number * limit + part
    return number


def sensible_keeps(hand: int) -> set[int]:
    """All the cards of one aim, with all or the best of another's."""
    aims, dragon = [0, *_aims(hand)], hand & BITS[DRAGON]
    keeps = set()
    for first in aims:
        for second in aims:
            keeps.add(filled(filled(dragon | first, second), hand))
            if (both := dragon | first | second).bit_count() > _FEWEST_KEPT:
                keeps.add(both)
    return keeps


def _aims(hand: int) -> Iterator[int]:
    """For each row that is within reach, the cards held toward it."""
    for recipe in (_ARMOR, _WEAPONS):
        held = [cards & -cards for face in recipe if (cards := hand & face)]
        if len(held) >= len(recipe) - 2:
            yield sum(held)
    kings, queens, princes = (hand & ROYALS).to_bytes(3, "little")
    if kin := kings & queens | kings & princes | queens & princes:
        yield hand & _FAMILY * kin
    if (hand & ROYALS).bit_count() >= 4:
        yield hand & ROYALS


def filled(kept: int, spare: int, count: int = _FEWEST_KEPT) -> int:
    """With the best spare cards added, until there are so many."""
    spare &= ~kept
    while spare and kept.bit_count() < count:
        kept |= spare & -spare
        spare &= spare - 1
    return kept


def discard_line(cards: list[str], kept: int) -> str:
    positions = [place for place, card in enumerate(cards, 1) if not BITS[card] & kept]
    return Offer(Discard, "" if positions else "NONE").line(*positions)
