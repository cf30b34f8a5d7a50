"""What a hand scores.

A hand is scored as a set of bits: a byte for each face, and in it a bit for each suit, the best lowest.
So `kings & queens` is the suits in which both are held, and its lowest bit is the best of them.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from casino.games.dragon.deck import DECK, DRAGON, FACES, SUITS

BITS = {card: 1 << place for place, card in enumerate(DECK)}
CROSS, TREE = 0, 1


class Row(IntEnum):
    PLAYERS = 0
    WEAPONRY = 1
    SUIT_OF_ARMOR = 2
    DOUBLE_ROYALTY = 3
    ROYAL_SUIT = 4
    ROYAL_CONCLAVE = 5
    CASTLE_SUIT = 6
    DOUBLE_ROYAL_SUIT = 7
    DOUBLE_ROYAL_DRAGON = 8

    @property
    def label(self) -> str:
        words = self.name.replace("_", " ").title().replace(" Of ", " of ")
        return f"The {words}" if self <= Row.WEAPONRY else words


_ROWS = tuple(Row)


def faces(*names: str) -> int:
    """The bits of every card with one of these faces."""
    return sum(0xFF << len(SUITS) * FACES.index(name) for name in names)


ROYALS = faces("King", "Queen", "Prince")
WEAPONS = faces("Sword", "Spear", "Axe")


class Score(NamedTuple):
    """Suits are places in SUITS, and `best_card` is a place in DECK, so less is better."""

    made_row: Row  # before the Dragon
    made_suit: int  # before the weapons
    row: Row
    suit: int
    weapons: int  # 0 where they do not count
    best_card: int

    @property
    def strength(self) -> tuple[int, int, int, int]:
        """Greater for the better hand."""
        face_then_suit = self.best_card if self.row is Row.PLAYERS else self.suit
        return self.row, -face_then_suit, self.weapons, -self.best_card


def bits_of(cards: Iterable[str]) -> int:
    return sum(BITS[card] for card in cards)


def _best(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def _made(hand: int) -> tuple[Row, int]:
    """The best row that the cards make, and the suits that they make it in."""
    kings, queens, princes, knights, squires, pages, shields, swords, spears, axes, _ = hand.to_bytes(
        len(FACES) + 1, "little"
    )
    couples = kings & queens
    families = couples & princes
    retinue = knights and squires and pages
    if families.bit_count() >= 2:
        return Row.DOUBLE_ROYAL_SUIT, families
    if families and retinue:
        return Row.CASTLE_SUIT, families
    if (hand & ROYALS).bit_count() >= 6:
        return Row.ROYAL_CONCLAVE, kings or queens or princes
    if families:
        return Row.ROYAL_SUIT, families
    if couples.bit_count() >= 2:
        return Row.DOUBLE_ROYALTY, couples
    if retinue and shields:
        return Row.SUIT_OF_ARMOR, knights
    if swords and spears and axes:
        return Row.WEAPONRY, swords
    return Row.PLAYERS, 1 << _best(hand) % len(SUITS)


def _lifted(made_row: Row, hand: int) -> Row:
    return _ROWS[made_row + 1] if hand & BITS[DRAGON] else made_row


def row_of(hand: int) -> Row:
    return _lifted(_made(hand)[0], hand)


def score(hand: int, weapons_reach_cross: bool) -> Score:
    made_row, suits = _made(hand)
    row = _lifted(made_row, hand)
    suit = made_suit = _best(suits)
    weapons = (hand & WEAPONS).bit_count() if row >= Row.DOUBLE_ROYALTY else 0
    if weapons and suit != CROSS:
        suit = max(suit - weapons, CROSS if weapons_reach_cross else TREE)
    return Score(made_row, made_suit, row, suit, weapons, _best(hand))


def scoring_cards(cards: Sequence[str]) -> list[str]:
    """Those that make the row, the Dragon, and any weapons that count. `cards` are best first."""

    def worth(hand: Iterable[str]) -> tuple[int, ...]:
        scored = score(bits_of(hand), weapons_reach_cross=False)
        best_card = scored.best_card if scored.made_row is Row.PLAYERS else 0
        return scored.made_row, scored.made_suit, scored.row, scored.weapons, best_card

    kept, whole = list(cards), worth(cards)
    for card in reversed(cards):
        if worth(rest := [each for each in kept if each != card]) == whole:
            kept = rest
    return kept
