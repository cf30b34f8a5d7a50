"""The commands of a betting round. A game that has other words for one subclasses it."""

from attrs import frozen

from casino.kit.betting.sizes import Stake
from casino.text.syntax import Command, command


class BettingCommand(Command):
    __slots__ = ()


@command("CHECK")
@frozen
class Check(BettingCommand):
    """Bet nothing; you may still call or raise a later bet."""


@command("CALL")
@frozen
class Call(BettingCommand):
    """Match the bet, all in if that is all you have."""


@command("RAISE TO <amount>")
@frozen
class RaiseTo(BettingCommand):
    """Lift the bet to this much.

    A size will do for the amount: MIN, MAX, 3BB (big blinds, or smallest bets), 3X (times the bet), or POT,
    HALF, 2/3 or 75%. To raise the pot is to call, and then raise by all that the pot holds.
    """

    amount: Stake


@command("BET <amount>")
@frozen
class Bet(RaiseTo):
    """Open the betting with this much, or with a size: MIN, MAX, 3BB, POT, HALF, 2/3 or 75%."""


@command("RAISE BY <amount>")
@frozen
class RaiseBy(BettingCommand):
    """Lift the bet by this much."""

    amount: Stake


@command("RAISE <amount>")
@frozen
class Raise(BettingCommand):
    """Bet, or raise a size such as POT, MIN or 3X. To raise an amount, say RAISE TO or RAISE BY."""

    amount: Stake


@command("FOLD")
@frozen
class Fold(BettingCommand):
    """Give up the hand, and what you have bet."""


@command("ALLIN", "ALL IN", "ALL-IN")
@frozen
class AllIn(BettingCommand):
    """Put in your whole stack."""


RAISES = (Bet, RaiseTo, RaiseBy, Raise)
BETTING_COMMANDS = (Check, Call, *RAISES, Fold, AllIn)
