"""What a dice poker table hears."""

from collections.abc import Mapping, Sequence

from attrs import frozen

from casino.games.dice.ranking import HAND_SIZE, Dice, strength
from casino.kit.dice import FACE_NAMES, dice_names, dice_pictures
from casino.kit.events import Event, Voice, Weight
from casino.text.blocks import grid, unless_brief
from casino.text.styled import Part, Text, gold, joined, lines, listed, styled
from casino.text.words import series


def dice_and_hand(dice: Dice) -> Text:
    return Text(dice_names(dice), f", {strength(dice).name}")


def by_face(dice: Dice, indices: Sequence[int]) -> str:
    """As in "the six and one"."""
    if len(indices) == HAND_SIZE:
        return "all five dice"
    return "the " + series(FACE_NAMES[dice[index]] for index in indices)


def _subjects(names: Sequence[str], voice: Voice) -> Text:
    return listed(map(voice.who, sorted(names, key=voice.is_you, reverse=True)))


def _rows(hands: Mapping[str, Dice], voice: Voice) -> Part:
    rows = [(voice.who(name), dice_names(dice), strength(dice).name) for name, dice in hands.items()]
    return grid(("", "", ""), rows)


# Before the roll.


@frozen
class BowedOut(Event):
    name: str

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        pays = "pay" if voice.is_you(self.name) else "pays"
        return Text(voice.does(self.name, "pass"), f" and {pays} nothing.")


@frozen
class NoGame(Event):
    def narrate(self, voice: Voice) -> Text:
        return Text("Fewer than two will play, so there is no game and nobody pays.")


@frozen
class StakeAgreed(Event):
    names: tuple[str, ...]
    stake: int

    weight = Weight.DETAIL

    def narrate(self, voice: Voice) -> Text:
        return Text(_subjects(self.names, voice), " play for ", gold(self.stake), " each.")


@frozen
class ItemStaked(Event):
    name: str
    item: str

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, "put"), " up ", styled("gold", self.item), ".")


@frozen
class Agreed(Event):
    name: str

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, "agree"), " to play.")


@frozen
class PrizeChanged(Event):
    def narrate(self, voice: Voice) -> Text:
        return Text("That changes the prize, so everyone must agree again.")


# The dice.


@frozen
class Rolled(Event):
    name: str
    dice: Dice

    def narrate(self, voice: Voice) -> Text:
        picture = dice_pictures(self.dice) if voice.is_you(self.name) else ""
        return Text(voice.does(self.name, "roll"), " ", dice_and_hand(self.dice), ".", picture)


@frozen
class AllRolled(Event):
    hands: dict[str, Dice]

    def narrate(self, voice: Voice) -> Text:
        rolls = (Text(voice.who(name), " ", dice_names(dice)) for name, dice in self.hands.items())
        return Text(
            unless_brief(
                lines("The cups come down together.", _rows(self.hands, voice)),
                Text("The dice: ", joined(", ", rolls), "."),
            )
        )


@frozen
class Rerolled(Event):
    name: str
    before: Dice
    indices: tuple[int, ...]
    after: Dice
    pictured: bool  # not when many land at once

    def narrate(self, voice: Voice) -> Text:
        if not self.indices:
            return Text(voice.does(self.name, "keep"), " everything: ", dice_and_hand(self.after), ".")
        picture = dice_pictures(self.after) if self.pictured and voice.is_you(self.name) else ""
        results = series(str(self.after[index]) for index in self.indices)
        thrown = unless_brief(f" {by_face(self.before, self.indices)} into {results}")
        return Text(voice.does(self.name, "reroll"), thrown, ": ", dice_and_hand(self.after), ".", picture)


@frozen
class Chose(Event):
    """Told to the chooser alone."""

    dice: Dice
    indices: tuple[int, ...]

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        plan = f"reroll {by_face(self.dice, self.indices)}" if self.indices else "keep everything"
        return Text(f"In secret, you choose to {plan}.")


@frozen
class Ready(Event):
    name: str

    weight = Weight.DETAIL

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, "are"), " ready.")


@frozen
class RerollsLand(Event):
    weight = Weight.DETAIL

    def narrate(self, voice: Voice) -> Text:
        return Text("Everyone has chosen, and the dice land together.")


# The end.


@frozen
class Showdown(Event):
    hands: dict[str, Dice]  # best first

    def narrate(self, voice: Voice) -> Text:
        hands = lines(styled("title", "The dice stand:"), _rows(self.hands, voice))
        verdict = self._verdict(voice)
        return Text(unless_brief(lines(hands, verdict), verdict or "The dice stand."))

    def _verdict(self, voice: Voice) -> Text | None:
        made = {name: strength(dice) for name, dice in self.hands.items()}
        (winner, best), (rival, second), *_ = made.items()
        if best == second:
            return Text(_subjects([name for name in made if made[name] == best], voice), " tie, die for die.")
        if best.name != second.name:
            return None  # the hands speak for themselves
        high, low = next(pair for pair in zip(best.faces, second.faces, strict=True) if pair[0] != pair[1])
        claim = Text("The spare dice decide: ", voice.whose(winner), f" {FACE_NAMES[high]} beats ")
        return Text(claim, voice.whose(rival), f" {FACE_NAMES[low]}.")


@frozen
class Forfeited(Event):
    name: str

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, "forfeit"), " the hand.")


@frozen
class Replayed(Event):
    names: tuple[str, ...]

    def narrate(self, voice: Voice) -> Text:
        return Text(_subjects(self.names, voice), " play again, since items cannot be shared.")


@frozen
class WonPrize(Event):
    names: tuple[str, ...]
    items: tuple[str, ...]  # none, in a game for honour

    def narrate(self, voice: Voice) -> Text:
        prize = listed(styled("good", each) for each in self.items or ("the honour",))
        if len(self.names) > 1:
            return Text(_subjects(self.names, voice), " share ", prize, ".")
        return Text(voice.does(self.names[0], "win"), " ", prize, ".")
