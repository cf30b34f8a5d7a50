"""What players type at Hazard."""

from fractions import Fraction
from typing import Annotated

from attrs import frozen

from casino.games.hazard.base import BaseHand
from casino.games.hazard.odds import NO_ADVICE, odds_table, quote, read_odds
from casino.games.hazard.options import HazardOptions
from casino.games.hazard.shaving import Shave
from casino.kit.belongings import Belongings
from casino.kit.betting.sizes import Stake
from casino.kit.game import Query
from casino.kit.hand import NOTHING
from casino.text.readers import Gold, Reader, Words
from casino.text.styled import Text
from casino.text.syntax import Command, command


@command("CAST", "THROW", "ROLL")
@frozen
class Cast(Command):
    """Throw the dice once."""


@command("CAST ON", "THROW ON", "ROLL ON")
@frozen
class CastOn(Cast):
    """Keep throwing until the cast is won or lost."""


@command("WAGER <amount>")
@frozen
class Wager(Command):
    """Before your first throw, offer to cast for more than the minimum: an amount, or MAX."""

    amount: Stake


@command("COVER [<amount>]")
@frozen
class Cover(Command):
    """Stake gold against the caster: this much, or all that is open."""

    amount: Stake | None = None


@command("PASS")
@frozen
class Pass(Command):
    """Cover none of the caster's offer."""


@command("MAIN <number>")
@frozen
class Main(Command):
    """Old Hazard: call a main from 5 to 9. It is 7 if you call none."""

    number: int


@command("YIELD")
@frozen
class Yield(Command):
    """Old Hazard: pass the cup instead of casting."""


@command("BET <amount> ON <side:WIN|LOSE> [AT <odds>]", "BET <amount> <side:WIN|LOSE> [AT <odds>]")
@frozen
class Bet(Command):
    """Offer a side wager on the caster's chance.

    It is at the true odds unless you name others. Odds are always those against the chance, whichever side
    you are on: at 2/1, 10 ON WIN asks the taker for 20, and 10 ON LOSE asks for 5.
    """

    amount: Gold
    side: str
    odds: Annotated[Fraction | None, Reader(read_odds, ".+?")] = None


@command("TAKE <number>")
@frozen
class Take(Command):
    """Accept the side wager with this number."""

    number: int


@command("ODDS", harmless=True)
@frozen
class Odds(Query):
    """The odds against the caster's chance. In a back room they take a Gaming check."""

    belongings: Belongings = NOTHING

    def answer(self, asker: str, options: HazardOptions, hand: BaseHand | None) -> Text | None:
        cast = None if hand is None or hand.over else hand
        chance = cast.chance if cast else None
        if options.cheating:
            if cast and chance and asker in cast.stacks and asker not in cast.gone:
                return None
            return Text(NO_ADVICE, " Once a chance is set, a player in the cast may try a Gaming check.")
        layout = cast.layout if cast else options.layout()
        return quote(layout, chance) if chance else odds_table(layout)


@frozen
class BackRoomCommand(Command):
    belongings: Belongings = NOTHING


@command("SWAP <dice>")
@frozen(kw_only=True)
class Swap(BackRoomCommand):
    """Back room: slip crooked dice of your own into the cup, by Sleight of Hand."""

    dice: Words


@command("SWAP BACK")
@frozen
class SwapBack(BackRoomCommand):
    """Back room: slip the house's dice back into the cup, by Sleight of Hand."""


class Challenge(BackRoomCommand):
    __slots__ = ()


@command("INSPECT [DICE]")
@frozen
class Inspect(Challenge):
    """Back room: look the dice over for bristles and, with a Gaming check, for shaved edges."""


@command("TEST [DICE]")
@frozen
class Trial(Challenge):
    """Back room: throw the dice a few times, to see whether they always fall alike."""


@command("SPLIT [DICE]")
@frozen
class Split(Challenge):
    """Back room: cut the dice open to look for lead. You pay for them if they are clean."""


CHALLENGES = (Inspect, Trial, Split)
COMMANDS = (
    Cast,
    CastOn,
    Wager,
    Cover,
    Pass,
    Main,
    Yield,
    Bet,
    Take,
    Odds,
    Swap,
    SwapBack,
    *CHALLENGES,
    Shave,
)
