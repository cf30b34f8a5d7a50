"""What a Dragon-Deck table hears, beside the bets."""

from collections.abc import Sequence

from attrs import frozen

from casino.games.dragon.deck import card_list, card_names, card_pictures
from casino.kit.events import Event, Shown, Voice, Weight
from casino.text.blocks import unless_brief
from casino.text.styled import Text, gold, listed, styled
from casino.text.words import counted


def holding(cards: Sequence[str], verdict: str, *, pictured: bool = True) -> Text:
    """A player's own cards, by position, and what they score."""
    picture = card_pictures(cards, numbered=True) if pictured else ""
    return Text("You hold:", card_list(cards, numbered=True), picture, _scored(verdict))


def _scored(verdict: str) -> Text:
    title, _, working = verdict.partition(": ")
    return Text(
        unless_brief("\n", " "), "That is ", styled("title", title), unless_brief(f": {working}"), "."
    )


@frozen
class AnteSet(Event):
    dealer: str
    amount: int
    capped: bool  # by the poorest kitty
    optional: bool

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        cap = ", all that the poorest can match" if self.capped else ""
        choice = " That is above the usual ante, so the others may decline it." if self.optional else ""
        return Text(voice.does(self.dealer, "deal"), ". The ante is ", gold(self.amount), cap, ".", choice)


@frozen
class AnteAnswered(Event):
    name: str
    accepted: bool

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        if self.accepted:
            return Text(voice.does(self.name, "pay"), " the ante.")
        return Text(voice.does(self.name, "sit"), " this hand out.")


@frozen
class DealPassed(Event):
    def narrate(self, voice: Voice) -> Text:
        return Text("Fewer than two are in, so the antes go back and the deal moves on.")


@frozen
class Dealt(Event):
    cards: tuple[str, ...]
    verdict: str

    def narrate(self, voice: Voice) -> Text:
        return holding(self.cards, self.verdict)


@frozen
class BettingFrozen(Event):
    names: tuple[str, ...]

    def narrate(self, voice: Voice) -> Text:
        broke = listed(map(voice.whom, self.names))
        return Text("Gentlemen's Rules: with ", broke, " all in, the betting is frozen.")


@frozen
class StageOpened(Event):
    stage: str
    pot: int

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text(styled("title", f"{self.stage.capitalize()}."), " The pot is ", gold(self.pot), ".")


@frozen
class Discarded(Event):
    name: str
    count: int

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        if not self.count:
            return Text(voice.does(self.name, "keep"), " all seven cards.")
        return Text(voice.does(self.name, "replace"), f" {counted(self.count, 'card')}.")


@frozen
class Drew(Event):
    drawn: tuple[str, ...]
    cards: tuple[str, ...]  # the whole new hand
    verdict: str

    def narrate(self, voice: Voice) -> Text:
        return Text("You draw ", card_names(self.drawn), ".", _scored(self.verdict))


@frozen
class Revealed(Shown):
    verdict: str
    beaten: str | None  # who had the best hand until now
    why: str

    def narrate(self, voice: Voice) -> Text:
        tops = Text("\nIt tops ", voice.whose(self.beaten), f" hand: {self.why}.") if self.beaten else ""
        return Text(
            voice.does(self.name, "show"),
            ":",
            card_list(self.cards),
            _scored(self.verdict),
            unless_brief(tops),
        )


@frozen
class Conceded(Event):
    name: str

    weight = Weight.DETAIL

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.who(self.name), " cannot top that.")


@frozen
class FellShort(Event):
    """Tells a player who kept their cards hidden why they lost."""

    title: str
    why: str

    weight = Weight.DETAIL

    def narrate(self, voice: Voice) -> Text:
        return Text(f"Nobody sees that you had {self.title}. It loses because {self.why}.")
