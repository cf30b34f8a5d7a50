"""What a poker table hears, apart from bets and pots."""

from attrs import frozen

from casino.games.poker.blinds import Blind
from casino.games.poker.ranking import made_of, name_of
from casino.kit.cards import card_names, card_pictures
from casino.kit.events import Event, Shown, Voice, Weight
from casino.text.blocks import unless_brief
from casino.text.styled import Text, gold, styled
from casino.text.words import counted


@frozen
class ButtonPlaced(Event):
    button: str | None
    order: tuple[str, ...]  # from its left
    blinds: tuple[Blind, ...]  # as they fall due, whatever their players can pay

    weight = Weight.DETAIL

    def narrate(self, voice: Voice) -> Text:
        if self.button is None:
            return Text("The button is on an empty seat, after ", voice.whom(self.order[-1]), ".")
        return Text(voice.does(self.button, "have"), " the button.")


@frozen
class Dealt(Event):
    """Told to the cards' owner alone."""

    name: str
    cards: tuple[str, ...]

    def narrate(self, voice: Voice) -> Text:
        dealt = Text(voice.does(self.name, "are"), " dealt ", card_names(self.cards))
        if len(self.cards) == 2:
            return Text(dealt, ".", card_pictures(self.cards))
        return Text(dealt, f": {name_of(self.cards)}.", card_pictures(self.cards, numbered=True))


@frozen
class BoardDealt(Event):
    street: str
    cards: tuple[str, ...]  # the new ones
    earlier: tuple[str, ...]
    pot: int

    def narrate(self, voice: Voice) -> Text:
        after = Text(", after ", card_names(self.earlier)) if self.earlier else ""
        return Text(
            styled("title", f"The {self.street}:"),
            Text(" ", card_names(self.cards), after, ". Pot ", gold(self.pot), "."),
            "" if self.earlier else card_pictures(self.cards),
        )


@frozen
class DrawBegan(Event):
    pot: int

    weight = Weight.DETAIL

    def narrate(self, voice: Voice) -> Text:
        return Text(
            styled("title", "The draw:"), " each may replace up to five cards. Pot ", gold(self.pot), "."
        )


@frozen
class Discarded(Event):
    name: str
    count: int

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        if not self.count:
            return Text(voice.does(self.name, "keep"), " all five cards.")
        return Text(voice.does(self.name, "replace"), f" {counted(self.count, 'card')}.")


@frozen
class Drew(Event):
    """Told to the cards' owner alone."""

    name: str
    drawn: tuple[str, ...]
    cards: tuple[str, ...]  # the whole hand, in its new order

    def narrate(self, voice: Voice) -> Text:
        return Text(
            Text(voice.does(self.name, "draw"), " ", card_names(self.drawn), ", making "),
            Text(card_names(self.cards), f": {name_of(self.cards)}."),
        )


@frozen
class Reshuffled(Event):
    commitment: str  # to the new stock

    def narrate(self, voice: Voice) -> Text:
        news = "The stock has run out. The dealer shuffles the earlier discards and folded hands."
        return Text(news, styled("faint", f"\nReshuffle: {self.commitment}") if self.commitment else "")


@frozen
class ShowdownBegan(Event):
    early: bool  # with cards still to come

    weight = Weight.DETAIL

    def narrate(self, voice: Voice) -> Text:
        if self.early:
            return Text(styled("title", "All in:"), " the betting is over, and the cards are turned up.")
        return Text(styled("title", "Showdown."))


@frozen
class Revealed(Shown):
    board: tuple[str, ...]

    def narrate(self, voice: Voice) -> Text:
        made = made_of(self.cards + self.board)
        five = Text(" (", card_names(made.five), ")") if self.board else ""
        return Text(
            voice.does(self.name, "show"),
            " ",
            card_names(self.cards),
            f": {made.name}",
            unless_brief(five),
            ".",
        )


@frozen
class Mucked(Event):
    name: str

    weight = Weight.DETAIL

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, "are"), " beaten.")


@frozen
class Abandoned(Event):
    """A fold by leaving the table, which may come out of turn."""

    name: str

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.whose(self.name, capital=True), " hand is folded.")
