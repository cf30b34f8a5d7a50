"""What a player is shown of their own dice, when asked to act and when they ask."""

from collections.abc import Mapping

from casino.games.dice.events import by_face
from casino.games.dice.ranking import HAND_SIZE, Dice, Kind, strength
from casino.kit.dice import FACE_NAMES, FACE_PLURALS, dice_names, dice_pictures
from casino.kit.events import Voice
from casino.text.blocks import preface, unless_brief
from casino.text.styled import Part, Text, joined, styled, typed

YOUR_TURN = styled("turn", "Your turn:")


def by_position(dice: Dice) -> Text:
    named = (
        Text(styled("faint", f"{place}: "), styled("black", FACE_NAMES[die]))
        for place, die in enumerate(dice, 1)
    )
    return Text("By position, ", joined(", ", named), ".", dice_pictures(dice, numbered=True))


def standing(dice: Dice, rivals: Mapping[str, Dice], voice: Voice) -> Text:
    """The player's hand against the best of the others."""
    own = strength(dice)
    rival = max(rivals, key=lambda name: strength(rivals[name]))
    theirs = strength(rivals[rival])
    place = "ahead of" if own > theirs else "behind" if own < theirs else "level with"
    close = own != theirs and own.name == theirs.name
    ending = " on the spare dice." if close else f" {theirs.bare_name}."
    return Text(f"You have {own.name}, {place} ", voice.whose(rival), ending)


def reroll_prompt(dice: Dice, position: Part, *, secret: bool) -> Text:
    how = ", in secret" if secret else ""
    return Text(
        preface(position),
        unless_brief(Text(by_position(dice), "\n"), Text("You have ", dice_names(dice), ". ")),
        Text(YOUR_TURN, " ", typed("REROLL"), " or ", typed("KEEP"), f" some dice{how}."),
        unless_brief(Text("\n  ", _example(dice), "; ", typed("KEEP ALL"), " stands.")),
    )


def _example(dice: Dice) -> Text:
    """A reroll of the spare dice, where a hand has any."""
    made = strength(dice)
    spare = [index for index, die in enumerate(dice) if dice.count(die) == 1]
    if not 0 < len(spare) < HAND_SIZE:
        spare = [dice.index(made.faces[-1])]
    line = typed(f"REROLL {' '.join(str(index + 1) for index in spare)}")
    if made.kind in (Kind.PAIR, Kind.THREE_OF_A_KIND, Kind.FOUR_OF_A_KIND):
        line_by_face = typed(f"KEEP {FACE_PLURALS[made.faces[0]].upper()}")
        return Text(line, " or ", line_by_face, f" throws {by_face(dice, spare)}")
    return Text(line, f" throws {by_face(dice, spare)}")
