"""Scores in words, for a table where nobody is expected to know the game."""

from collections import defaultdict

from casino.games.dragon.deck import DECK, FACES, NAMES, SUITS
from casino.games.dragon.scoring import BITS, Row, Score, faces, row_of
from casino.text.words import counted, series

RECIPES = {
    Row.DOUBLE_ROYAL_DRAGON: "a Double Royal Suit and the Dragon",
    Row.DOUBLE_ROYAL_SUIT: "King, Queen and Prince in each of two suits",
    Row.CASTLE_SUIT: "a Royal Suit and any Knight, Squire and Page",
    Row.ROYAL_CONCLAVE: "any six Kings, Queens or Princes",
    Row.ROYAL_SUIT: "King, Queen and Prince of one suit",
    Row.DOUBLE_ROYALTY: "King and Queen in each of two suits",
    Row.SUIT_OF_ARMOR: "any Knight, Squire, Page and Shield",
    Row.WEAPONRY: "any Sword, Spear and Axe",
    Row.PLAYERS: "nothing but your best card",
}
_CARDS_BY_FACE = {
    face: {NAMES[card]: bit for card, bit in BITS.items() if bit & faces(face)} for face in FACES
}


def _best_card(scored: Score) -> str:
    return NAMES[DECK[scored.best_card]]


def _title(row: Row, suit: int, scored: Score) -> str:
    if row is Row.PLAYERS:
        return f"{row.label} ({_best_card(scored)})"
    return f"{row.label} of {SUITS[suit]}"


def title(scored: Score) -> str:
    """As in "Royal Suit of Tree"."""
    return _title(scored.row, scored.suit, scored)


def working(scored: Score) -> str:
    """How the cards come to their score, to follow its title after a colon."""
    lifts = []
    if scored.row != scored.made_row:
        lifts.append(f"by the Dragon to {scored.row.label}")
    if scored.suit != scored.made_suit:
        lifts.append(f"by {counted(scored.weapons, 'weapon')} to {SUITS[scored.suit]}")
    if lifts:
        return f"{_title(scored.made_row, scored.made_suit, scored)}, lifted {' and '.join(lifts)}"
    if scored.row is Row.PLAYERS:
        return "only the best card counts"
    spare = (
        f", with {counted(scored.weapons, 'weapon')} (the suit can go no higher)" if scored.weapons else ""
    )
    return RECIPES[scored.row] + spare


def verdict(scored: Score) -> str:
    return f"{title(scored)}: {working(scored)}"


def why_better(winner: Score, loser: Score) -> str:
    if winner.row != loser.row:
        return f"{winner.row.label} outranks {loser.row.label}"
    best_card = f"the {_best_card(winner)} outranks the {_best_card(loser)}"
    if winner.row is Row.PLAYERS:
        return best_card
    if winner.suit != loser.suit:
        return f"the row is the same, and {SUITS[winner.suit]} outranks {SUITS[loser.suit]}"
    if winner.weapons != loser.weapons:
        more = f"{counted(winner.weapons, 'weapon')} against {loser.weapons or 'none'}"
        return f"row and suit are the same, and it is {more}"
    return f"all else is equal, and {best_card}"


def prospects(hand: int) -> list[str]:
    """Each better row that one more card would make, best first, with the cards that would do it."""
    row = row_of(hand)
    wanted: defaultdict[Row, list[str]] = defaultdict(list)
    for face, cards in _CARDS_BY_FACE.items():
        rows = {name: row_of(hand | bit) for name, bit in cards.items() if not bit & hand}
        least = min(rows.values(), default=row)
        if least > row:
            wanted[least].append(f"any {face}")
        for name, made in rows.items():
            if made > max(least, row):
                wanted[made].append(f"the {name}")
    return [f"{better.label} ({series(wanted[better], 'or')})" for better in sorted(wanted, reverse=True)]
