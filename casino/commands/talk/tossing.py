"""Dice thrown for the room to see, for the games that people play among themselves."""

import re
from typing import Annotated

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.talk.speaking import address_room
from casino.kit.chance import Stream
from casino.kit.dice import dice_names
from casino.text.readers import Reader
from casino.text.refusal import Refusal
from casino.text.styled import Text, person
from casino.text.syntax import command
from casino.text.words import quoted
from casino.world.character import Character

TOPIC = "Talking"

_MOST_DICE, _MOST_SIDES = 20, 1000
_SPELLINGS = (
    r"(?P<count>\d{1,9})? ?d ?(?P<sides>\d{1,9})",
    r"(?P<sides>\d{1,9})(?: ?[x*×] ?(?P<count>\d{1,9}))?",
    r"(?P<count>\d{1,9}) (?:dice|die)(?P<sides>)",
)


def _read_dice(words: str) -> tuple[int, int]:
    match = next(filter(None, (re.fullmatch(each, words.lower(), re.ASCII) for each in _SPELLINGS)), None)
    if match is None:
        raise Refusal(f"{quoted(words)} is not a throw. Write five six-sided dice like 5d6, or 6 x 5.")
    count, sides = int(match["count"] or 1), int(match["sides"] or 6)
    if not (1 <= count <= _MOST_DICE and 2 <= sides <= _MOST_SIDES):
        raise Refusal(f"You may toss from 1 to {_MOST_DICE} dice, with from 2 to {_MOST_SIDES} sides each.")
    return count, sides


@command("TOSS [<dice>]")
@frozen
class Toss(WorldCommand):
    """Throw dice for the room to see, for nothing: TOSS 5d6, or TOSS d20. By itself it throws two.

    Away from a dice table, ROLL 6 x 5 also throws five six-sided dice. A true toss has no star before it.
    """

    dice: Annotated[tuple[int, int], Reader(_read_dice, ".+")] = (2, 6)

    def run(self, me: Character, casino: Casino) -> None:
        count, sides = self.dice
        stream = Stream(casino.tables.services.entropy(), b"toss")
        faces = [1 + stream.below(sides) for _ in range(count)]
        total = f", making {sum(faces):,}" if count > 1 else ""
        throw = Text(f" {count}d{sides}: ", dice_names(faces), total, ".")
        address_room(me, casino, "tosses", Text("You toss", throw), Text(person(me.name), " tosses", throw))
