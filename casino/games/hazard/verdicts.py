"""The one choice at Hazard that can be clearly wrong: a side wager at a bad price."""

from fractions import Fraction
from math import floor

from casino.games.hazard.commands import Bet, Take
from casino.games.hazard.odds import written
from casino.games.hazard.options import HazardOptions
from casino.games.hazard.throws import true_odds
from casino.games.hazard.wagers import asking_rate
from casino.kit.hand import View
from casino.kit.house import Verdict

_COSTLY = Fraction(1, 10)  # of the stake, lost in the long run


def judge_side_wager(view: View, move: Bet | Take, options: HazardOptions) -> Verdict:
    odds = true_odds(options.layout(view["main"]), view["chance"])
    if isinstance(move, Bet):
        side, stake = move.side, move.amount
        prize = floor(stake * asking_rate(side, move.odds or odds))
    else:
        wager = next(each for each in view["offers"] if each["number"] == move.number)
        side, stake, prize = "lose" if wager["on"] == "win" else "win", wager["asks"], wager["stake"]
    rate = asking_rate(side, odds)
    fair, chances = floor(stake * rate), 1 / (1 + rate)
    line = f"{Bet.syntax.name} {stake} ON {side.upper()}"
    if options.cheating:
        return Verdict(line, None, "The dice here may be crooked, so no price is surely wrong.")
    if isinstance(move, Take) and prize >= fair:
        line = f"{Take.syntax.name} {move.number}"
    why = (
        f"You staked {stake:,} to win {prize:,}, and the true odds of {written(odds)} "
        f"against the {view['chance']} pay {fair:,}."
    )
    return Verdict(line, float(chances), why, mistake=(fair - prize) * chances >= _COSTLY * stake)
