"""Dragon-Deck's own commands. The rest are those of the shared betting round."""

from collections.abc import Sequence
from typing import Annotated

from attrs import frozen

from casino.games.dragon.deck import MOST_DISCARDS, NAMES, read_card, read_hand, split_cards
from casino.games.dragon.explain import verdict
from casino.games.dragon.options import DragonOptions
from casino.games.dragon.scoring import bits_of, score
from casino.kit.betting.commands import Check
from casino.kit.game import Reference, Standing
from casino.kit.picks import picked
from casino.kit.ranking import rank_hands
from casino.text.readers import Gold, Reader, Words, read_picks
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold
from casino.text.syntax import Command, command


@command("PASS", "CHECK")
@frozen
class Pass(Check):
    """Bet nothing; you may still call or raise a later bet."""


@command("ANTE <amount>")
@frozen
class Ante(Standing):
    """Choose the ante for the hands that you deal. The others may decline one above the usual."""

    title = "Ante when you deal"

    amount: Gold

    def accept(self, options: DragonOptions) -> Text:
        limits = ", as far as the poorest kitty and the least ante allow."
        question = f" Above the usual {options.ante:,}, the others may decline it."
        return Text(
            "When you deal, the ante will be ",
            gold(self.amount),
            limits,
            question if self.amount > options.ante else "",
        )


def _read_discards(words: str) -> tuple[str, ...]:
    """Positions, codes and names, of which a name may be several words."""
    pieces = split_cards(words) or [""]
    return tuple(pick for piece in pieces for pick in ([piece] if " " in piece else read_picks(piece)))


@command("DISCARD <positions>|NONE")
@frozen
class Discard(Command):
    """Replace up to three cards, by position (DISCARD 5 6 7) or by name (DISCARD Axe of Tree, PaWh)."""

    positions: Annotated[tuple[str, ...], Reader(_read_discards, ".+?")]

    def indices(self, cards: Sequence[str]) -> list[int]:
        def index_of(words: str) -> list[int]:
            if (card := read_card(words)) not in cards:
                raise Refusal(f"You do not hold the {NAMES[card]}. VIEW HAND shows what you do.")
            return [cards.index(card)]

        indices = picked(self.positions, len(cards), index_of)
        if len(indices) > MOST_DISCARDS:
            raise Refusal(f"You may replace at most {MOST_DISCARDS} cards, and that is {len(indices)}.")
        return indices


@command("RANK <hand> [VS <other>]", harmless=True)
@frozen
class Rank(Reference):
    """Score seven cards, or compare two hands.

    Name cards in full (King of Tree, Axe of Star, Dragon) or by the codes on their pictures (KiTr AxSt Dr).
    """

    hand: Words
    other: Words | None = None

    def answer(self) -> Text:
        return rank_hands(_judge, self.hand, self.other)


def _judge(words: str) -> tuple[tuple[int, ...], str]:
    hand = bits_of(read_hand(words))
    usual, lifted = score(hand, False), score(hand, True)
    aside = " (Its suit is Cross at a table where weapons reach Cross.)" if lifted != usual else ""
    return usual.strength, f"{verdict(usual)}.{aside}"
