"""How dice poker varies the shared betting round."""

from attrs import frozen

from casino.kit.betting.round import BettingRound, Limits


@frozen
class OneRaiseEach(Limits):
    """A raise may be as small as one gold, and nobody makes two in a round."""

    def least(self, betting: BettingRound) -> int:
        return betting.level + 1 if betting.level else self.min_bet

    def may_raise(self, betting: BettingRound, name: str) -> bool:
        return name not in betting.raisers


@frozen
class BlindStake(OneRaiseEach):
    """Kaedreni before the roll: someone must name a stake, and everyone still in must be able to pay it."""

    def may_raise(self, betting: BettingRound, name: str) -> bool:
        return name not in betting.raisers[1:]  # naming the stake is no raise

    def cap(self, betting: BettingRound) -> tuple[int, str]:
        shortest = min(betting.order, key=betting.reach)
        return betting.reach(shortest), f"before the roll, the stake stops at {shortest}'s stack"

    def must_bet(self, betting: BettingRound, name: str) -> bool:
        return not betting.level
