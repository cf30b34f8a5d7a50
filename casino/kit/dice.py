"""Six-sided dice in words and pictures."""

from collections.abc import Sequence
from functools import cache

from casino.kit.cards import framed
from casino.text.blocks import picture
from casino.text.styled import Part, Run, Style

FACE_NAMES = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
FACE_PLURALS = {1: "ones", 2: "twos", 3: "threes", 4: "fours", 5: "fives", 6: "sixes"}

_PIPS = {
    1: ("     ", "  o  ", "     "),
    2: ("o    ", "     ", "    o"),
    3: ("o    ", "  o  ", "    o"),
    4: ("o   o", "     ", "o   o"),
    5: ("o   o", "  o  ", "o   o"),
    6: ("o   o", "o   o", "o   o"),
}


def dice_names(dice: Sequence[int]) -> Run:
    return ("black", " ".join(map(str, dice)))


def dice_pictures(dice: Sequence[int], *, numbered: bool = False) -> Part:
    """Put it straight after the words that name the dice."""
    return picture(lambda screen: framed([_face(die, screen.utf8) for die in dice], screen, numbered))


@cache
def _face(die: int, utf8: bool) -> tuple[Style, list[str]]:
    return "black", [row.replace("o", "●" if utf8 else "o") for row in _PIPS[die]]
