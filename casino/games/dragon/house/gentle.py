"""A beginner's Dragon-Deck: it bets what it holds, chases, and pays to see, though never a fortune."""

from random import Random

from casino.games.dragon.house.hands import sensible_keeps
from casino.games.dragon.house.spots import FIRST_RAISE, FOLD, STAY, Turn
from casino.games.dragon.house.styles import Temper
from casino.games.dragon.scoring import ROYALS, Row, row_of

_SMALL_BET = FIRST_RAISE


def keep(hand: int) -> int:
    """It holds on to what it has made, and otherwise is too fond of royals."""
    return max(sorted(sensible_keeps(hand)), key=lambda kept: (row_of(kept), (kept & ROYALS).bit_count()))


def choose(turn: Turn, hand: int, temper: Temper, rng: Random) -> int:
    row = row_of(hand)
    if not turn.raises:
        bets = rng.random() < temper.raises * (0.7 if row >= Row.WEAPONRY else 0.05)
        return _SMALL_BET if bets else STAY
    most = 1.1 if row >= Row.WEAPONRY or not turn.drawn else 0.6 * rng.random() + 0.3
    return STAY if turn.price <= most / temper.folds**0.5 or row > Row.SUIT_OF_ARMOR else FOLD
