"""A house player's bets as lines to type, in the game's own words; and a player's bet as an amount."""

from casino.kit.betting.commands import AllIn, Call, Check, Fold, Raise, RaiseBy, RaiseTo
from casino.kit.betting.sizes import RaiseOffer
from casino.kit.house import Situation
from casino.text.syntax import Command


def raise_line(situation: Situation, to: int) -> str:
    """A bet or raise to the nearest amount that is allowed. Where none is, a check or call."""
    offer = situation.offer(RaiseTo)
    if offer is None:
        return stay_line(situation)
    assert offer.min is not None and offer.max is not None
    return offer.line(min(max(to, offer.min), offer.max))


def stay_line(situation: Situation) -> str:
    """The cheapest way to stay in: a check, a call, or the least bet of someone who must bet."""
    offer = situation.offer(Check) or situation.offer(Call)
    return offer.line() if offer else raise_line(situation, 0)


def fold_line(situation: Situation) -> str:
    """A fold, unless there is nothing to call."""
    fold = situation.offer(Fold)
    return fold.line() if fold and situation.offer(Call) else stay_line(situation)


def stake_after(situation: Situation, move: Command) -> int | None:
    """What the move would bring the player's bet to, or None for a fold."""
    level: int = situation.view["to_match"]
    reach: int = situation.seat["bet"] + situation.seat["stack"]
    match move:
        case Fold():
            return None
        case AllIn():
            return reach
        case RaiseTo() | RaiseBy() | Raise() if isinstance(offer := situation.offer(RaiseTo), RaiseOffer):
            return offer.raise_to(move.amount, by=isinstance(move, RaiseBy))
    return min(level, reach)
