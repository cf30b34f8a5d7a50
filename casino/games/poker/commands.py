"""Poker's own commands. Those of the betting round are in the kit."""

from typing import Annotated

from attrs import frozen

from casino.games.poker.ranking import made_of, strength
from casino.kit.cards import card_names, in_short, read_cards
from casino.kit.game import Afterword, Reference
from casino.kit.ranking import rank_hands
from casino.text.readers import Reader, Words, read_picks
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text
from casino.text.syntax import Command, command


@command("DISCARD <positions>|NONE")
@frozen
class Discard(Command):
    """Replace some of your cards, or keep them all.

    Give the positions that VIEW HAND shows, as in DISCARD 4 5, or name the cards, as in DISCARD 7h Kd.
    """

    positions: Annotated[tuple[str, ...], Reader(lambda words: read_picks(in_short(words)), ".+?")]


@command("SHOW")
@frozen
class Show(Afterword):
    """Show your cards once the hand is over."""


@command("RANK <cards> [VS <others>]", harmless=True)
@frozen
class Rank(Reference):
    """Name the best hand in five to seven cards, or compare two hands.

    Write cards like As Kd Th or 10h.
    """

    cards: Words
    others: Words | None = None

    def answer(self) -> Text:
        return rank_hands(_judge, self.cards, self.others)


def _judge(words: str) -> tuple[int, Part]:
    cards = read_cards(words)
    if not 5 <= len(cards) <= 7:
        raise Refusal(f"A hand is five to seven cards, not {len(cards)}. Try POKER RANK As Kd Th 4c 4d.")
    if twice := next((card for card in cards if cards.count(card) > 1), None):
        raise Refusal(f"{twice} is in that hand twice, and a deck has only one.")
    made = made_of(cards)
    return strength(cards), Text(made.name.capitalize(), ": ", card_names(made.five), ".")
