"""What is typed at a dice poker table, besides the bets that every game shares."""

from attrs import frozen

from casino.games.dice.ranking import Dice, Strength, strength
from casino.games.dice.reading import chosen_dice, read_hand
from casino.kit.belongings import Belongings
from casino.kit.betting.commands import BETTING_COMMANDS, Call, Fold
from casino.kit.dice import dice_names
from casino.kit.game import Reference
from casino.kit.hand import NOTHING
from casino.kit.ranking import rank_hands
from casino.text.readers import Picks, Words
from casino.text.styled import Part, Text
from casino.text.syntax import Command, command


@command("ACCEPT")
@frozen
class Accept(Call):
    """Match the stake, like CALL; or agree to play for the items on the table."""


@command("PASS")
@frozen
class Pass(Fold):
    """Give up the hand, like FOLD. Before Kaedreni's roll it costs nothing."""


@command("ROLL")
@frozen
class Roll(Command):
    """Throw your five dice."""


@command("REROLL <positions>|ALL|NONE")
@frozen
class Reroll(Command):
    """Throw some of your dice again, once, and keep the rest.

    Digits are positions: REROLL 1 3. Words name faces: REROLL SIX is one six, REROLL SIXES is all of them.
    """

    positions: Picks

    def thrown_again(self, dice: Dice) -> tuple[int, ...]:
        return tuple(chosen_dice(self.positions, dice, self.syntax.name))


@command("KEEP <positions>|ALL|NONE")
@frozen
class Keep(Command):
    """Keep some of your dice, and throw the rest again, once.

    Digits are positions: KEEP 1 4. Words name faces: KEEP FOUR is one four, KEEP FOURS is all of them.
    """

    positions: Picks

    def thrown_again(self, dice: Dice) -> tuple[int, ...]:
        kept = chosen_dice(self.positions, dice, self.syntax.name)
        return tuple(index for index in range(len(dice)) if index not in kept)


@command("STAKE <item>")
@frozen
class Stake(Command):
    """Put up something that you carry, where Kaedreni is played for items."""

    item: Words
    belongings: Belongings = NOTHING


@command("RANK <hand> [VS <other>]", harmless=True)
@frozen
class Rank(Reference):
    """Name a hand of five dice, or say which of two wins.

    For example: DICE RANK 4 3 2 4 1 VS 3 4 1 5 2.
    """

    hand: Words
    other: Words | None = None

    def answer(self) -> Text:
        return rank_hands(_judge, self.hand, self.other)


def _judge(words: str) -> tuple[Strength, Part]:
    dice = read_hand(words)
    made = strength(dice)
    return made, Text(dice_names(dice), f" is {made.name}.")


LENG_COMMANDS = (*BETTING_COMMANDS, Accept, Pass, Roll, Reroll, Keep, Rank)
KAEDRENI_COMMANDS = (*LENG_COMMANDS, Stake)
