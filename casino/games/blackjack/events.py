"""What a blackjack table hears. `box` numbers a hand from 1 once its player has split, and is 0 till then."""

from collections.abc import Sequence

from attrs import frozen

from casino.games.blackjack.box import Outcome
from casino.games.blackjack.counting import BLACKJACK, count
from casino.kit.cards import card_names, card_pictures
from casino.kit.events import Event, Voice, Weight
from casino.text.blocks import unless_brief
from casino.text.styled import Part, Text, gold, lines, styled


def counted_cards(cards: Sequence[str]) -> Text:
    """As in "As 6d (soft 17)"."""
    return Text(card_names(cards), f" ({count(cards)})")


def _own_pictures(voice: Voice, name: str, cards: Sequence[str]) -> Part:
    return card_pictures(cards) if voice.is_you(name) else ""


def _on_box(box: int) -> str:
    return f" on hand {box}" if box else ""


def _drawn(cards: Sequence[str]) -> Text:
    bust = Text(", ", styled("bad", "bust")) if count(cards).total > BLACKJACK else ""
    return Text(card_names(cards[-1:]), f", making {count(cards)}", bust, ".")


@frozen
class Wagered(Event):
    name: str
    amount: int

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, "bet"), " ", gold(self.amount), ".")


@frozen
class Skipped(Event):
    name: str

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, "skip"), " this round.")


@frozen
class Forfeited(Event):
    name: str
    amount: int

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, "forfeit"), " ", gold(self.amount), " to the dealer.")


@frozen
class Dealt(Event):
    name: str
    cards: tuple[str, ...]

    def narrate(self, voice: Voice) -> Text:
        pictures = _own_pictures(voice, self.name, self.cards)
        return Text(voice.does(self.name, "are"), " dealt ", counted_cards(self.cards), ".", pictures)


@frozen
class DealerShowed(Event):
    cards: tuple[str, ...]

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        shown = card_names(self.cards)
        return Text("The dealer shows ", shown, unless_brief(", with one card face down"), ".")


@frozen
class DealerChecked(Event):
    natural: bool

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        found = styled("bad", "a natural") if self.natural else "no natural"
        return Text("The dealer looks at the hidden card: ", found, ".")


@frozen
class Drew(Event):
    name: str
    box: int
    cards: tuple[str, ...]  # the whole hand, the new card last
    doubled_to: int = 0

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        if self.doubled_to:
            move = Text(voice.does(self.name, "double"), " to ", gold(self.doubled_to))
        else:
            move = Text(voice.does(self.name, "hit"))
        return Text(move, _on_box(self.box), ": ", _drawn(self.cards))


@frozen
class Stood(Event):
    name: str
    box: int
    total: int

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, "stand"), _on_box(self.box), f" with {self.total}.")


@frozen
class SplitPair(Event):
    name: str
    box: int  # of the first of the two new hands
    cost: int
    cards: tuple[str, ...]  # two for each

    def narrate(self, voice: Voice) -> Text:
        hands = (
            Text(f"  Hand {number}: ", counted_cards(cards), _own_pictures(voice, self.name, cards))
            for number, cards in enumerate((self.cards[:2], self.cards[2:]), self.box)
        )
        return lines(Text(voice.does(self.name, "split"), " for another ", gold(self.cost), "."), *hands)


@frozen
class DealerTurned(Event):
    cards: tuple[str, ...]

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        turned = Text("The dealer turns up ", card_names(self.cards[1:]))
        return Text(turned, " and has ", counted_cards(self.cards), ".")


@frozen
class DealerDrew(Event):
    cards: tuple[str, ...]  # the whole hand, the new card last

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text("The dealer draws ", _drawn(self.cards))


@frozen
class Settled(Event):
    name: str
    box: int
    outcome: Outcome
    bet: int
    winnings: int
    total: int
    dealer: str  # "19", "a bust", "a natural"; empty while a card is face down

    def narrate(self, voice: Voice) -> Text:
        match self.outcome:
            case "natural":
                verb, amount, why = "win", self.winnings, "a natural pays 3 to 2"
            case "win":
                verb, amount, why = "win", self.winnings, f"{self.total} against {self.dealer}"
            case "tie":
                verb, amount, why = "keep", self.bet, f"a tie with the dealer at {self.total}"
            case "loss":
                verb, amount, why = "lose", self.bet, f"{self.total} against {self.dealer}"
            case "bust":
                verb, amount, why = "lose", self.bet, f"over {BLACKJACK}"
        return Text(voice.does(self.name, verb), " ", gold(amount), _on_box(self.box), f": {why}.")
