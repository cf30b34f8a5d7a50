"""What a table hears of a cast."""

from collections.abc import Mapping

from attrs import frozen

from casino.games.hazard.odds import totals
from casino.games.hazard.throws import DECIDING, Dice, Verdict
from casino.kit.dice import dice_pictures
from casino.kit.events import Event, Voice, Weight
from casino.text.blocks import hint, unless_brief
from casino.text.styled import Part, Text, gold, listed, styled, typed

_VERDICTS: dict[Verdict, Part] = {
    "nick": styled("good", "A nick!"),
    "out": styled("bad", "Thrown out!"),
    "chance": "That is the chance.",
    "made": styled("good", "The chance is made!"),
    "lost": styled("bad", "The chance is lost!"),
    "again": "No decision.",
}


def shares(voice: Voice, covers: Mapping[str, int]) -> Text:
    """The setters and, if there are several, how the wager is divided among them."""
    setters, amounts = listed(map(voice.whom, covers)), list(covers.values())
    if len(amounts) == 1:
        return setters
    if len(set(amounts)) == 1:
        return Text(setters, ", ", gold(amounts[0]), " each")
    return Text(setters, ", split ", listed(map(gold, amounts)))


def faces(dice: Dice) -> Part:
    return styled("black", f"{dice[0]} and {dice[1]}")


@frozen
class CupTaken(Event):
    caster: str
    duties: dict[str, int]
    kept: bool

    def narrate(self, voice: Voice) -> Text:
        holds = voice.does(self.caster, "keep" if self.kept else "take")
        wager = gold(sum(self.duties.values()))
        return Text(holds, " the cup, for a wager of ", wager, " against ", shares(voice, self.duties), ".")


@frozen
class MustCastFirst(Event):
    def narrate(self, voice: Voice) -> Text:
        return Text("You are new to the table, so you will cast once before you may set.")


@frozen
class MainCalled(Event):
    caster: str
    main: int

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.caster, "call"), f" a main of {self.main}.")


@frozen
class CupYielded(Event):
    caster: str

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.caster, "give"), " up the cup, and the stakes go back.")


@frozen
class CupLost(Event):
    caster: str

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text("That is three losses running, so ", voice.whose(self.caster), " cup passes to the left.")


@frozen
class Wagered(Event):
    caster: str
    wager: int
    uncovered: int

    def narrate(self, voice: Voice) -> Text:
        offer = Text(voice.does(self.caster, "offer"), " to cast for ", gold(self.wager))
        return Text(offer, ", which leaves ", gold(self.uncovered), " to be covered.")


@frozen
class Covered(Event):
    name: str
    amount: int
    uncovered: int

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        rest = Text("; ", gold(self.uncovered), " is still open") if self.uncovered else ""
        return Text(voice.does(self.name, "cover"), " ", gold(self.amount), rest, ".")


@frozen
class Passed(Event):
    name: str

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, "pass"), ".")


@frozen
class WagerStands(Event):
    caster: str
    wager: int
    returned: int

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        back = Text(
            " ", voice.does(self.caster, "take"), " back ", gold(self.returned), " that nobody covered."
        )
        return Text("The wager stands at ", gold(self.wager), ".", back if self.returned else "")


@frozen
class Thrown(Event):
    caster: str
    dice: Dice
    verdict: Verdict
    by_dealer: bool

    @property
    def weight(self) -> Weight:
        return Weight.NEWS if self.verdict in DECIDING else Weight.DETAIL

    def narrate(self, voice: Voice) -> Text:
        thrower = voice.does(self.caster, "throw")
        if self.by_dealer:
            thrower = Text("For ", voice.whom(self.caster), ", the dealer throws")
        throw = Text(thrower, " ", faces(self.dice), ": ", styled("title", str(sum(self.dice))))
        # A long run of throws that settle nothing would scroll the wagers off the screen.
        is_notable = self.verdict in ("nick", "made") and voice.is_you(self.caster)
        return Text(throw, ". ", _VERDICTS[self.verdict], dice_pictures(self.dice) if is_notable else "")


@frozen
class ChanceSet(Event):
    caster: str
    chance: int
    losers: tuple[int, ...]
    pays: bool
    odds: str | None  # the true ones, where the dealer gives them

    def narrate(self, voice: Voice) -> Text:
        aim = "win" if self.pays else "save the wager"
        odds = f", at {self.odds} against" if self.odds else ""
        return Text(
            Text(voice.does(self.caster, "need"), f" {self.chance} to {aim}; {totals(self.losers)} loses."),
            unless_brief(hint(f"\nSide wagers are open{odds}: BET <amount> ON WIN or ON LOSE.")),
        )


@frozen
class Settled(Event):
    caster: str
    covers: dict[str, int]
    gain: int  # the caster's, in wagers

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        wager, setters = gold(sum(self.covers.values())), shares(voice, self.covers)
        if self.gain > 0:
            return Text(voice.does(self.caster, "win"), " ", wager, " from ", setters, ".")
        if self.gain < 0:
            return Text(voice.does(self.caster, "lose"), " ", wager, " to ", setters, ".")
        return Text(
            voice.does(self.caster, "save"), " the wager of ", wager, ", and every stake in it goes back."
        )


@frozen
class SideOffered(Event):
    number: int
    name: str
    on: str
    stake: int
    asks: int
    odds: str | None  # if the offerer named them
    too_dear: bool  # for the taker, in the opinion of a dealer who gives advice

    def narrate(self, voice: Voice) -> Text:
        offer = Text(voice.does(self.name, "bet"), " ", gold(self.stake), f" on a {side_name(self.on)}")
        taking: Part = "The taker stakes "
        if not voice.is_you(self.name):
            taking = Text(typed(f"TAKE {self.number}"), " costs ")
        return Text(
            f"Side wager {self.number}: ",
            offer,
            f" at {self.odds}. " if self.odds else ". ",
            taking,
            gold(self.asks),
            styled("bad", ", more than the true odds warrant") if self.too_dear else "",
            ".",
        )


def side_name(side: str) -> str:
    return "win" if side == "win" else "loss"


@frozen
class SideTaken(Event):
    number: int
    taker: str
    by: str
    on: str  # the offerer's side
    stake: int
    asks: int

    weight = Weight.DETAIL

    def narrate(self, voice: Voice) -> Text:
        stakes = Text(gold(self.asks), " against ", voice.whose(self.by), " ", gold(self.stake))
        return Text(voice.does(self.taker, "take"), f" side wager {self.number}: ", stakes, ".")


@frozen
class SidePaid(Event):
    number: int
    winner: str
    loser: str
    amount: int

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        prize = Text(" ", gold(self.amount), " from ", voice.whom(self.loser))
        return Text(voice.does(self.winner, "win"), prize, f" on side wager {self.number}.")


@frozen
class SideReturned(Event):
    number: int
    by: str
    taker: str | None

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        if self.taker:
            owners = listed(map(voice.whom, (self.by, self.taker)))
            return Text(f"Side wager {self.number} is off, and the stakes go back to ", owners, ".")
        return Text(f"Nobody took side wager {self.number}, so it goes back to ", voice.whom(self.by), ".")
