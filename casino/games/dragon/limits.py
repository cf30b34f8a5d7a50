"""How Dragon-Deck varies the shared betting round."""

from attrs import frozen

from casino.kit.betting.round import BettingRound, Limits


@frozen
class GentlemensLimits(Limits):
    """Any raise will do, up to what the poorest can match; and no round goes by without a bet."""

    def least(self, betting: BettingRound) -> int:
        return betting.level + self.min_bet

    def cap(self, betting: BettingRound) -> tuple[int, str]:
        poorest = min(betting.order, key=betting.reach)
        return betting.reach(poorest), f"all that {poorest} can match"

    def may_raise(self, betting: BettingRound, name: str) -> bool:
        return True

    def must_bet(self, betting: BettingRound, name: str) -> bool:
        return not betting.level and name == betting.order[-1]
