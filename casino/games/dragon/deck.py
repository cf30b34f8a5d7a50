"""The 81 cards, written as on their pictures (`KiTr`, `Dr`): their names, order and looks."""

import re
from collections.abc import Iterable, Sequence

from casino.kit.cards import framed
from casino.text.blocks import art, picture, unless_brief
from casino.text.refusal import Refusal
from casino.text.styled import Part, Run, Style, Terminal, Text, joined, listed
from casino.text.words import did_you_mean, quoted, series

# Best first.
FACES = ("King", "Queen", "Prince", "Knight", "Squire", "Page", "Shield", "Sword", "Spear", "Axe")
SUITS = ("Cross", "Tree", "Shooting Star", "Dice", "Whip", "Tombstone", "Pitchfork", "Scepter")
DRAGON = "Dr"
HAND_SIZE = 7
MOST_DISCARDS = 3

_SHORT_SUITS = tuple(suit.split()[-1] for suit in SUITS)
NAMES = {
    face[:2] + short[:2]: f"{face} of {suit}"
    for face in FACES
    for suit, short in zip(SUITS, _SHORT_SUITS, strict=True)
} | {DRAGON: "Dragon"}
DECK = tuple(NAMES)

_PLACES = {card: place for place, card in enumerate(DECK)} | {DRAGON: -1}
_BY_SPELLING = {
    spelling.lower(): card
    for card, name in NAMES.items()
    for spelling in (card, card.replace("St", "Sh"), name, name.replace("Shooting ", ""))
} | {"the dragon": DRAGON}
# "king of shooting star", "the dragon", or any single word.
_ONE_CARD = re.compile(r"the dragon|[^\s,]+(?: of (?:shooting )?[^\s,]+)?")


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    """The Dragon first, then by face and suit."""
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def split_cards(words: str) -> list[str]:
    """The words for each card, whether or not commas part them."""
    return _ONE_CARD.findall(words.lower())


def read_card(words: str) -> str:
    if words in _BY_SPELLING:
        return _BY_SPELLING[words]
    meant = did_you_mean(words, NAMES.values())
    raise Refusal(f"{quoted(words)} is not a card. Write cards like King of Tree, KiTr or Dragon.{meant}")


def read_hand(words: str) -> tuple[str, ...]:
    cards = [read_card(each) for each in split_cards(words)[: 2 * HAND_SIZE]]
    if len(cards) != HAND_SIZE:
        amount = "more" if len(cards) > HAND_SIZE else len(cards)
        raise Refusal(f"A hand has seven cards, with commas between; that one has {amount}.")
    if twice := {NAMES[card]: None for card in cards if cards.count(card) > 1}:
        raise Refusal(f"That hand has the {series(twice)} more than once; the deck has one of each card.")
    return tuple(cards)


_LOOKS: dict[str, tuple[Style, str]] = {
    "Ki": ("gold", r"\^^/"),
    "Qu": ("gold", r"\oo/"),
    "Pr": ("gold", r"\__/"),
    "Kn": ("black", "[==]"),
    "Sq": ("black", "[--]"),
    "Pa": ("black", "(..)"),
    "Sh": ("black", "(><)"),
    "Sw": ("red", "-|=>"),
    "Sp": ("red", "--->"),
    "Ax": ("red", "---D"),
    DRAGON: ("good", "~S>~"),
}


_NAMES_IN_A_ROW, _COLUMN = 3, 26


def _name(card: str) -> Run:
    return _LOOKS[card[:2]][0], NAMES[card]


def card_names(cards: Iterable[str]) -> Text:
    return listed(map(_name, cards))


def card_list(cards: Sequence[str], *, numbered: bool = False) -> Part:
    """A whole hand, to follow a colon: in columns, so that no name is broken across lines."""
    labels = [f"{place} " if numbered else "" for place in range(1, len(cards) + 1)]
    entries = [Text(label, _name(card)) for label, card in zip(labels, cards, strict=True)]

    def columns(screen: Terminal) -> Part:
        parts: list[Part] = []
        for place, entry in enumerate(entries):
            taken = len(labels[place] + NAMES[cards[place - 1]])
            parts += (" " * (_COLUMN - taken) if place % _NAMES_IN_A_ROW else "\n  ", entry)
        return Text(*parts)

    sentence = Text(" ", joined(", ", entries), ".")
    return unless_brief(art(columns, sentence), sentence)


def card_pictures(cards: Sequence[str], *, numbered: bool = False) -> Part:
    """Put it straight after the words that name the cards."""

    def face(card: str) -> tuple[Style, list[str]]:
        style, emblem = _LOOKS[card[:2]]
        return style, [line.center(6) for line in (emblem, card)]

    return picture(lambda screen: framed([face(card) for card in cards], screen, numbered))
