"""What the sharp house makes of a move at dice, taking the rivals to play well."""

from collections.abc import Collection

from casino.games.dice.commands import Keep, Reroll
from casino.games.dice.events import by_face
from casino.games.dice.house import betting
from casino.games.dice.house.hands import best_keep, number_of, reroll_line, thrown
from casino.games.dice.house.lookahead import Lookahead
from casino.games.dice.house.odds import Sliced
from casino.games.dice.house.spot import Spot
from casino.kit.betting.commands import Bet, RaiseTo
from casino.kit.house import Situation, Verdict
from casino.kit.wagers import fold_line, raise_line, stake_after, stay_line
from casino.text.syntax import Command

# The gap in chances that makes a mistake clear. Among three or more the chances are estimates.
_CLEAR_IN_A_DUEL, _CLEAR_IN_A_CROWD = 0.04, 0.1
_CLEAR_LEAD = 0.62


def judge_stake(situation: Situation) -> Verdict:
    view = situation.view
    if situation.offer(Bet):
        why = "Whoever names the stake rerolls first, which is the worst seat, so the least stake is best."
        return Verdict(raise_line(situation, view["min_bet"]), None, why)
    if view["order"][-1] == situation.name:
        return Verdict(stay_line(situation), None, "You would reroll last, the best seat at any stake.")
    if betting.is_late(situation.name, view["order"]):
        return Verdict(stay_line(situation), None, "You would reroll after most of the others, which pays.")
    why = "Half the others or more would reroll after you, which costs a little unless they bet badly."
    return Verdict(fold_line(situation), None, why)


def judge_reroll(situation: Situation, spot: Spot, move: Command) -> Sliced[Verdict]:
    assert isinstance(move, Reroll | Keep)
    dice, means = tuple(situation.seat["dice"]), (yield from spot.worth_of_keeps())
    indices = move.thrown_again(dice)
    chosen = number_of([die for index, die in enumerate(dice) if index not in indices])
    best = best_keep(spot.places[spot.me], means)
    gap = means[best] - means[chosen]
    if not means[best]:
        return Verdict(reroll_line(dice, chosen), 0, "No reroll could have won.", as_good=True)
    if gap < 0.005:
        return Verdict(
            reroll_line(dice, chosen), means[chosen], "No other reroll wins more often.", as_good=True
        )
    better = thrown(dice, best)
    advice = f"Rerolling {by_face(dice, better)}" if better else "Keeping everything"
    why = f"{advice} wins {means[best]:.0%} of the time, and your choice {means[chosen]:.0%}."
    threw_away_all_hope = not means[chosen] and gap > 0.02
    return Verdict(reroll_line(dice, best), means[chosen], why, gap > _margin(spot) or threw_away_all_hope)


def judge_bet(situation: Situation, spot: Spot, move: Command, raisers: Collection[str]) -> Sliced[Verdict]:
    stake = stake_after(situation, move)
    folded, raised = stake is None, stake is not None and stake > spot.level
    ahead = Lookahead(spot, raisers)
    called = yield from ahead.ending(spot.level, passive=spot.order)
    chance = yield from spot.chance(spot.me, called.live)
    closest = min((spot.duel(spot.me, name) for name in spot.raisable()), default=0.5)
    if situation.offer(RaiseTo) and (sound := (yield from betting.sound_raise(spot, ahead))):
        gain = "wins the pot or is called at a loss" if closest > 0.5 else "gains whenever somebody folds"
        why = f"You would win {closest:.0%} of duels with your closest rival, so a raise {gain}."
        missed = (folded and closest > 0.5) or (not raised and closest > _CLEAR_LEAD)
        return Verdict(raise_line(situation, sound), chance, why, missed)
    price = spot.cost / (spot.pot + spot.cost)
    # What a call gains, as a share of the pot: if nobody raises again, and if a favourite behind does.
    at_best = (yield from ahead.gain(spot.level, passive=spot.order)) / (spot.pot + spot.cost)
    likely = (yield from ahead.gain(spot.level)) / (spot.pot + spot.cost)
    line = stay_line(situation) if likely >= 0 or not spot.cost else fold_line(situation)
    if stake and raised and closest < 1 - _CLEAR_LEAD:
        why = (
            f"The dice are open and you would win {closest:.0%} of duels with the leader, who need not fold."
        )
        return Verdict(line, chance, why, stake - spot.level > spot.pot / 3)
    if not spot.cost:
        return Verdict(line, chance, "Staying in cost nothing, and a raise had nothing sure to gain.", folded)
    if likely < 0 <= at_best:
        return Verdict(line, chance, "The price was fair, but better dice could still raise behind you.")
    worth = (at_best + price) * (spot.pot + spot.cost)
    why = f"The call cost {spot.cost:,}, and with your chances would bring back {worth:,.0f} on average."
    return Verdict(
        line, chance, why, likely > _margin(spot) if folded else max(at_best, likely) < -_margin(spot)
    )


def _margin(spot: Spot) -> float:
    return _CLEAR_IN_A_DUEL if len(spot.order) == 2 else _CLEAR_IN_A_CROWD
