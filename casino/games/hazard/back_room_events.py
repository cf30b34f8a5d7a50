"""What is seen, and what is not, at a table that allows cheating."""

from attrs import frozen

from casino.games.hazard.events import faces
from casino.games.hazard.odds import NO_ADVICE, quote
from casino.games.hazard.throws import Dice, Layout
from casino.kit.events import Event, Voice
from casino.text.blocks import hint
from casino.text.styled import Text, gold, joined, lines, styled
from casino.text.words import duration

_FINDINGS = {
    "bristled": "A bristle stands out of each!",
    "shaved": "The edges have been shaved!",
    "loaded": "There is lead inside!",
}


@frozen
class Swapped(Event):
    """For the caster alone."""

    dice: str | None  # None for the house's

    def narrate(self, voice: Voice) -> Text:
        what = self.dice or "the house's dice back"
        return Text("You slip ", what, " into the cup. ", styled("good", "Nobody notices."))


@frozen
class StillInCup(Event):
    """For the caster alone."""

    dice: str

    def narrate(self, voice: Voice) -> Text:
        return Text("The cup still holds your own: ", self.dice, ".")


@frozen
class Pocketed(Event):
    """For the caster alone."""

    dice: str

    def narrate(self, voice: Voice) -> Text:
        return Text("You quietly pocket ", self.dice, ".")


@frozen
class OddsReckoned(Event):
    """For the asker alone."""

    chance: int
    layout: Layout | None  # None if the check failed

    def narrate(self, voice: Voice) -> Text:
        if self.layout is None:
            return Text(NO_ADVICE, " You lose count, and must wait for the next cast.")
        return lines("You work it out for yourself.", quote(self.layout, self.chance))


@frozen
class Fumbled(Event):
    caster: str

    def narrate(self, voice: Voice) -> Text:
        return Text("A second pair of dice tumbles out of ", voice.whose(self.caster), " sleeve!")


@frozen
class PaymentHeld(Event):
    caster: str

    def narrate(self, voice: Voice) -> Text:
        if voice.is_you(self.caster):
            return Text("The dealer waits a moment for challenges before paying.")
        return hint("The dealer waits before paying. Anyone with a stake may INSPECT, TEST or SPLIT.")


@frozen
class FreshDice(Event):
    def narrate(self, voice: Voice) -> Text:
        return Text("That is three identical throws running. The dealer brings out fresh dice.")


@frozen
class Inspected(Event):
    name: str
    found: str | None

    def narrate(self, voice: Voice) -> Text:
        finding = styled("bad", _FINDINGS[self.found]) if self.found else "Nothing seems amiss."
        return Text(voice.does(self.name, "hold"), " the dice up to the lamp. ", finding)


@frozen
class Tried(Event):
    name: str
    throws: tuple[Dice, ...]
    found: bool

    def narrate(self, voice: Voice) -> Text:
        finding = styled("bad", "They fall the same way every time!") if self.found else "They roll freely."
        throws = joined(", ", map(faces, self.throws))
        return Text(voice.does(self.name, "test"), " the dice: ", throws, ". ", finding)


@frozen
class CutOpen(Event):
    name: str
    found: str | None
    price: int

    def narrate(self, voice: Voice) -> Text:
        cut = Text(voice.does(self.name, "cut"), " the dice open. ")
        if self.found:
            return Text(cut, styled("bad", _FINDINGS[self.found]))
        bill = Text(voice.does(self.name, "pay"), " the dealer ", gold(self.price), " for a fresh pair.")
        return lines(Text(cut, "They are plain bone all through."), bill)


@frozen
class Caught(Event):
    caster: str
    seconds: int

    def narrate(self, voice: Voice) -> Text:
        return lines(
            Text(voice.does(self.caster, "are"), styled("bad", " caught cheating!")),
            f"The wager and the dice are forfeit, and the cheat is barred for {duration(self.seconds)}.",
        )
