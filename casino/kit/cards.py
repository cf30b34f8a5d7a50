"""The 52 playing cards, written as in `As` and `Td`, and pictures of cards of any kind."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, partial

from casino.text.blocks import picture
from casino.text.refusal import Refusal
from casino.text.styled import Part, Style, Terminal, Text, joined
from casino.text.words import quoted

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANK_NAMES = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))
SUIT_NAMES = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_TYPED = str.maketrans({sign: suit for suit, sign in _SIGNS.items()} | {",": " ", "\ufe0f": ""})
_CARD = re.compile(r"(10|[2-9tjqka])([cdhs])")
_SHORT_RANKS = {name: rank.lower() for rank, name in RANK_NAMES.items()}
_IN_WORDS = re.compile(rf"\b(\w+) of ({'|'.join(SUIT_NAMES.values())})\b")


def in_short(words: str) -> str:
    """In lower case, with "ace of hearts" and `A♥` both as `ah`."""
    typed = words.lower().translate(_TYPED)
    return _IN_WORDS.sub(lambda card: _SHORT_RANKS.get(card[1], card[1]) + card[2][0], typed)


def read_cards(words: str) -> tuple[str, ...]:
    """`As Kd 10h`, in any case, with or without spaces and commas."""
    cards = []
    for word in in_short(words).split():
        if _CARD.sub("", word):
            raise Refusal(f"{quoted(word)} is not a card. Write cards like As, Kd, Th or 10h.")
        cards += [rank.replace("10", "t").upper() + suit for rank, suit in _CARD.findall(word)]
    return tuple(cards)


def card_name(card: str) -> str:
    return f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


def _colour(card: str) -> Style:
    return "red" if card[1] in "dh" else "black"


_PLAIN = {card: (_colour(card), card) for card in DECK}
_SIGNED = {card: (_colour(card), card[0] + _SIGNS[card[1]]) for card in DECK}
_SPOKEN = {card: (_colour(card), card_name(card)) for card in DECK}


def card_names(cards: Iterable[str]) -> Part:
    """`As Td`; with suit signs, or in words, where the terminal calls for it."""
    return partial(_spelled, tuple(cards))


def _spelled(cards: tuple[str, ...], screen: Terminal) -> Part:
    spelling = _SPOKEN if screen.screen_reader else _SIGNED if screen.utf8 else _PLAIN
    return joined(", " if screen.screen_reader else " ", map(spelling.__getitem__, cards))


def card_pictures(cards: Sequence[str], *, numbered: bool = False) -> Part:
    """Put it straight after the words that name the cards."""
    return picture(lambda screen: framed([_face(card, screen.utf8) for card in cards], screen, numbered))


@cache
def _face(card: str, utf8: bool) -> tuple[Style, tuple[str, str]]:
    rank, suit = card[0].replace("T", "10"), _SIGNS[card[1]] if utf8 else card[1]
    return _colour(card), (f"{rank:<3}", f"{suit:>3}")


def framed(faces: Sequence[tuple[Style, Sequence[str]]], screen: Terminal, numbered: bool = False) -> Text:
    """Boxes side by side, each round the equally long lines of one face, with positions under them."""
    if not faces:
        return Text()
    across, side, corners = ("─", "│", "┌┐└┘") if screen.utf8 else ("-", "|", "..''")
    width, height = len(faces[0][1][0]), len(faces[0][1])

    count = len(faces)
    parts: list[Part] = [" " + f" {corners[0]}{across * width}{corners[1]}" * count]
    between = f"{side} {side}"
    for row in range(height):
        parts.append(f"\n  {side}")
        for style, face in faces:
            parts += ((style, face[row]), between)
        parts[-1] = side
    parts.append("\n " + f" {corners[2]}{across * width}{corners[3]}" * count)
    if numbered:
        numbers = " ".join([str(place).center(width + 2) for place in range(1, count + 1)])
        parts += ("\n", ("faint", f"  {numbers}".rstrip()))
    return Text(*parts)
