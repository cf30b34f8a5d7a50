"""What the sharp house makes of a move at Dragon-Deck, taking the rivals to play in balance."""

from random import Random

from casino.games.dragon.deck import MOST_DISCARDS, NAMES
from casino.games.dragon.house.betting import by_the_odds, line_for
from casino.games.dragon.house.hands import best_keep, discard_line, standing
from casino.games.dragon.house.spots import FIRST_RAISE, FOLD, MOVES, SIZES, STAY, Turn
from casino.games.dragon.house.strategy import PARTS, Advice, rough_chance
from casino.games.dragon.scoring import BITS, bits_of
from casino.kit.house import Judgement, Situation, Verdict
from casino.kit.wagers import stake_after
from casino.text.syntax import Command
from casino.text.words import series

_TRIALS, _TRIALS_A_SLICE = 1000, 50
_LARGE = FIRST_RAISE + SIZES.index(2.5)
_CLEARLY_BETTER_DRAW, _CLEARLY_WRONG_PRICE = 0.08, 0.12  # gaps in chances


def judge_discard(situation: Situation, discards: list[str], weapons_reach_cross: bool) -> Judgement:
    """Tries the player's discard and the house's against the same imagined draws."""
    cards, rivals = situation.seat["cards"], len(situation.view["order"]) - 1
    hand, rng = bits_of(cards), Random(0)
    chosen, best = hand - bits_of(discards), best_keep(hand)
    unseen = [bit for bit in BITS.values() if not bit & hand]
    chances = dict.fromkeys((chosen, best), 0.0)
    for trial in range(_TRIALS):
        stock = rng.sample(unseen, MOST_DISCARDS)
        for kept in chances:
            final = kept + sum(stock[: (hand - kept).bit_count()])
            chances[kept] += standing(final, weapons_reach_cross) ** rivals / _TRIALS
        if not trial % _TRIALS_A_SLICE:
            yield
    gap = chances[best] - chances[chosen]
    if gap < 0.02:
        return Verdict(
            discard_line(cards, chosen),
            chances[chosen],
            "The house knows no clearly better draw.",
            as_good=True,
        )
    better = [NAMES[card] for card in cards if not BITS[card] & best]
    advice = f"Replacing the {series(better)}" if better else "Keeping all seven"
    why = f"{advice} wins about {chances[best]:.0%} of showdowns, and your draw {chances[chosen]:.0%}."
    return Verdict(discard_line(cards, best), chances[chosen], why, gap > _CLEARLY_BETTER_DRAW)


def judge_bet(situation: Situation, turn: Turn, advice: Advice | None, grade: int, move: Command) -> Verdict:
    stake = stake_after(situation, move)
    chance = advice.chance(grade) if advice else rough_chance(turn, grade)
    weights = (
        advice.weights(grade)
        if advice
        else [PARTS * (by_the_odds(turn, chance) == each) for each in range(MOVES)]
    )
    raising = sum(weights[FIRST_RAISE:])
    best = max(
        range(FIRST_RAISE, MOVES) if raising > max(weights[:FIRST_RAISE]) else (STAY, FOLD),
        key=weights.__getitem__,
    )
    line, needed = line_for(situation, best), turn.price / (1 + 2 * turn.price)
    cost = situation.view["to_match"] - situation.seat["bet"]
    pots = ((stake or 0) - situation.view["to_match"]) / (situation.view["pot"] + cost)
    odds = f"you would win about {chance:.0%} of showdowns"
    is_favourite = chance * (turn.rivals + 1) >= 1

    if stake is None and not turn.price:
        return Verdict(line, chance, "Staying in cost nothing.", mistake=True)
    if pots > 3 and not any(weights[_LARGE:]) and chance < 0.7:
        why = f"That risks {pots:.0f} pots to win one, and only better hands will call."
        return Verdict(line, chance, why, mistake=advice is not None)
    if turn.raises and (best < FIRST_RAISE or stake is None):
        # Only where the chart never plays so, and the price is far out too.
        bad_fold = stake is None and not weights[FOLD] and chance > needed + _CLEARLY_WRONG_PRICE
        is_call = stake is not None and pots <= 0
        bad_call = is_call and not weights[STAY] and chance < needed - _CLEARLY_WRONG_PRICE
        why = f"The call had to win {needed:.0%} of the time, and against such betting {odds}."
        return Verdict(line, chance, why, (bad_fold or bad_call) and advice is not None)
    if best < FIRST_RAISE:
        if best == FOLD:
            why = f"Since {odds}, it is not worth a call."
        elif turn.price or turn.last:
            why = f"Since {odds}, it is best to stay in cheaply."
        else:
            why = "Someone after you must bet, so a pass hides your hand and you can still raise."
        return Verdict(line, chance, why, stake is None and chance > needed + 2 * _CLEARLY_WRONG_PRICE)
    if not is_favourite:
        return Verdict(line, chance, f"Since {odds}, the hand is worth more as a bluff.")
    last_chance = turn.drawn and not turn.behind and raising == PARTS and chance > 0.9 and pots < 0.1
    return Verdict(
        line, chance, f"Since {odds}, worse hands should be made to pay.", stake is None or last_chance
    )
