"""What a table hears of bets and pots. `word` is the game's own verb, such as "accept" for "call"."""

from attrs import frozen

from casino.kit.events import Event, Voice, Weight
from casino.text.styled import Text, gold, listed, styled


def _ending(all_in: bool) -> str:
    return ", all in." if all_in else "."


@frozen
class Anted(Event):
    amount: int
    short: dict[str, int]  # those who could pay only part

    weight = Weight.DETAIL

    def narrate(self, voice: Voice) -> Text:
        short = (
            Text(" ", voice.does(name, "have"), " only ", gold(paid), ", all in.")
            for name, paid in self.short.items()
        )
        return Text("The ante is ", gold(self.amount), " each.", *short)


@frozen
class Posted(Event):
    name: str
    what: str  # "the big blind"
    amount: int
    all_in: bool

    weight = Weight.DETAIL

    def narrate(self, voice: Voice) -> Text:
        return Text(
            voice.does(self.name, "post"), f" {self.what} of ", gold(self.amount), _ending(self.all_in)
        )


@frozen
class Checked(Event):
    name: str
    word: str

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, self.word), ".")


@frozen
class Called(Event):
    name: str
    word: str
    cost: int
    all_in: bool

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, self.word), " for ", gold(self.cost), _ending(self.all_in))


@frozen
class Raised(Event):
    name: str
    to: int
    cost: int
    opening: bool
    all_in: bool

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        verb, link = ("bet", " ") if self.opening else ("raise", " to ")
        return Text(voice.does(self.name, verb), link, gold(self.to), _ending(self.all_in))


@frozen
class Folded(Event):
    name: str
    word: str

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, self.word), ".")


@frozen
class Returned(Event):
    name: str
    amount: int

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, "take"), " back ", gold(self.amount), " that nobody called.")


@frozen
class Won(Event):
    names: tuple[str, ...]
    pot: str  # "the pot", "the main pot", "side pot 2"
    size: int
    reason: str  # " with two pair", or nothing

    def narrate(self, voice: Voice) -> Text:
        prize = Text(" ", styled("good", self.pot), " of ", gold(self.size), self.reason)
        first, *others = self.names
        if not others:
            return Text(voice.does(first, "win"), prize, ".")
        share, odd = divmod(self.size, len(self.names))
        remainder = Text(", and ", gold(odd), " to the dealer") if odd else ""
        winners = listed((voice.who(first), *map(voice.whom, others)))
        return Text(winners, " share", prize, ": ", gold(share), " each", remainder, ".")
