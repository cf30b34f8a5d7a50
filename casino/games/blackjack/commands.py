"""The moves of a round of blackjack."""

from attrs import frozen

from casino.kit.betting.sizes import Stake
from casino.text.syntax import Command, command


@command("BET <amount>")
@frozen
class Bet(Command):
    """Stake this much, or MIN or MAX, on the round that is about to be dealt."""

    amount: Stake


@command("REBET")
@frozen
class Rebet(Command):
    """Stake the same as you last did."""


@command("SKIP")
@frozen
class Skip(Command):
    """Watch this round without betting, so that nobody waits for you."""


@command("HIT")
@frozen
class Hit(Command):
    """Take another card."""


@command("STAND")
@frozen
class Stand(Command):
    """Take no more cards."""


@command("DOUBLE [DOWN]")
@frozen
class Double(Command):
    """On your first two cards: double your bet, and take exactly one more card."""


@command("SPLIT")
@frozen
class Split(Command):
    """Turn two cards of equal value into two hands, with a second bet as large as the first."""
