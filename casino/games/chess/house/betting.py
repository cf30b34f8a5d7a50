"""Which bet to make: balanced play, left only so far as another bet seems to pay more."""

from collections.abc import Generator
from math import log

from casino.games.chess.house.stakes import Stakes
from casino.games.chess.house.tempers import Temper
from casino.kit.betting.commands import RaiseTo
from casino.kit.house import Situation
from casino.kit.wagers import fold_line, raise_line, stay_line

_ANCHOR = 0.07  # in pots: how strongly it is drawn to balanced play, against a stranger
_WARINESS = 0.12  # estimates err most in large pots, so a raise or a huge call must promise this much a coin


def weigh_bets(
    situation: Situation, stakes: Stakes, temper: Temper
) -> Generator[None, None, dict[str, float]]:
    """How much each line appeals, in pots."""
    pot, call = stakes.pot(stakes.stay), stakes.cost(stakes.stay)
    bets = {stay_line(situation): stakes.stay}
    offer = situation.offer(RaiseTo)
    if offer and offer.min and stakes.most > stakes.stay:
        for size in temper.sizes:
            to = max(offer.min, min(stakes.stay + round(size * pot), stakes.most))
            bets[raise_line(situation, to)] = to
    ordinary = min(call, 2 * (pot - 2 * call))  # a call of up to twice the pot that was bet into
    anchor = _ANCHOR * stakes.strangeness
    appeal = {fold_line(situation): anchor * log(stakes.usually(None))}
    for line, to in bets.items():
        yield
        worth = stakes.worth(to) - _WARINESS * (stakes.cost(to) - ordinary)
        appeal[line] = worth / pot + temper.boldness * (to > stakes.stay) + anchor * log(stakes.usually(to))
    return appeal
