"""The commands of a betting round. A game that has other words for one subclasses it."""

from attrs import frozen

from casino.text.readers import Gold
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
    """Lift the bet to this much."""

    amount: Gold


@command("BET <amount>")
@frozen
class Bet(RaiseTo):
    """Open the betting with this much."""


@command("RAISE BY <amount>")
@frozen
class RaiseBy(BettingCommand):
    """Lift the bet by this much."""

    amount: Gold


@command("RAISE <amount>")
@frozen
class Raise(BettingCommand):
    """Open the betting, like BET. Once there is a bet, say RAISE TO or RAISE BY."""

    amount: Gold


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
