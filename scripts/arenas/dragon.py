"""How the arena's simple players judge a Dragon-Deck hand, and the family of rules that it searches."""

import math
from functools import partial

from arenas.dragon_solver import player as solver
from matches.opponents import Simple

from casino.games.dragon.hand import DRAW, SECOND_BETS
from casino.games.dragon.house import hands
from casino.games.dragon.scoring import Row, bits_of, row_of
from casino.kit.wagers import fold_line, raise_line, stay_line

OPTIONS = {"dragon": {"freezeout": False}}

# Thresholds are the share of all hands that a hand must beat, so 2 is never. Sizes are in pots.
_A_ROUND = {
    "value": (0.3, 0.55, 0.75, 0.9, 2),
    "value_size": (0.15, 0.33, 0.66, 1.2, 3, 999),
    "bluff": (0, 0.2, 0.5, 1),  # how often it bets any other hand
    "bluff_size": (0.1, 0.33, 0.66, 1.5, 4),
    "call": (0.2, 0.4, 0.55, 0.7, 0.85),  # a bet of one pot
    "raise": (0.8, 0.9, 0.97, 2),
    "raise_size": (0.1, 0.75, 1.5, 999),
    "bluff_raise": (0, 0.1, 0.4),
}
FAMILY = {f"{which}_{part}": values for which in ("first", "second") for part, values in _A_ROUND.items()} | {
    "by_price": (0, 0.5, 1),  # how far the thresholds for calling follow the size of the bet
    "traps": (0, 0.5, 1),  # how often it passes, to raise the bet that the dealer must make
}


def _rule(**changes):
    solid = dict(zip(_A_ROUND, (0.7, 0.66, 0, 0.66, 0.55, 0.93, 0.75, 0), strict=True)) | changes
    parts = {f"{which}_{part}": value for which in ("first", "second") for part, value in solid.items()}
    return parts | {"by_price": 1, "traps": 0}


RULES = {
    "solid": _rule(),
    "small-bets": _rule(value=0.85, value_size=1.5, bluff=1, bluff_size=0.33, call=0.7),
    "pressure": _rule(value=0.55, bluff=0.6, bluff_raise=0.1),
    "shoves-the-best": _rule(value=0.93, value_size=999, raise_size=999),
}


def is_premium(situation):
    """The Weaponry or better before the draw, and Suit of Armor or better after it."""
    least = Row.SUIT_OF_ARMOR if "replaced" in situation.seat else Row.WEAPONRY
    return row_of(bits_of(situation.seat["cards"])) >= least


def plain_move(situation):
    """They draw as soundly as the house does, so that only the betting differs."""
    cards = situation.seat["cards"]
    return hands.discard_line(cards, hands.best_keep(bits_of(cards)))


def by_rule(rule, situation, rng):
    view, hand = situation.view, bits_of(situation.seat["cards"])
    if view["stage"] == DRAW:
        return None
    if view["stage"] == SECOND_BETS:
        which, share = "second", hands.standing(hand)
    else:
        which, share = "first", (0, *hands.GRADE_FLOORS)[hands.first_grade(hands.best_keep(hand))]
    part = {name: rule[f"{which}_{name}"] for name in _A_ROUND}
    level, cost = view["to_match"], view["to_match"] - situation.seat["bet"]
    # Each further opponent, and a pot that has grown, calls for a better hand.
    share **= (len(view["order"]) - 1) ** 0.6 * (view["pot"] / view["ante"] / len(view["seats"])) ** 0.3

    def raise_by(pots):
        return raise_line(situation, level + round(pots * (view["pot"] + cost)))

    if not level and view["order"][-1] != situation.name and rng.random() < rule["traps"]:
        return stay_line(situation)
    if level <= view["min_bet"]:
        if share >= part["value"]:
            return raise_by(part["value_size"])
        return raise_by(part["bluff_size"]) if rng.random() < part["bluff"] else stay_line(situation)
    if share >= part["raise"] or (cost < 5 * view["ante"] and rng.random() < part["bluff_raise"]):
        return raise_by(part["raise_size"])
    least = 1 - (1 - part["call"]) * (2 / (1 + cost / (view["pot"] - cost))) ** rule["by_price"]
    return stay_line(situation) if share >= least else fold_line(situation)


# Two rules of other kinds, which neither training nor the search knows.


def _by_rows(situation, rng):
    """Goes by the name of its hand, as a person might: the better the row, the more it will stake."""
    view = situation.view
    if view["stage"] == DRAW:
        return None
    row, level = row_of(bits_of(situation.seat["cards"])), view["to_match"]
    cost = level - situation.seat["bet"]
    most = view["ante"] * (0.7, 2.5, 6, 12, 25, 60, 1e9)[min(row, 6)] / (len(view["order"]) - 1) ** 0.5
    to = level + round(0.6 * (view["pot"] + cost))
    if to <= most or (level <= view["min_bet"] and view["stage"] == SECOND_BETS and rng.random() < 0.1):
        return raise_line(situation, to)
    return stay_line(situation) if cost <= most else fold_line(situation)


def _by_pot_odds(situation, rng):
    """Guesses its chances, less for each bet that it faces, and bets the more the better they are."""
    view = situation.view
    if view["stage"] == DRAW:
        return None
    hand, level = bits_of(situation.seat["cards"]), view["to_match"]
    cost, rivals = level - situation.seat["bet"], len(view["order"]) - 1
    before = hands.promise(hands.best_keep(hand)) ** 0.7
    place = hands.standing(hand) if view["stage"] == SECOND_BETS else before
    chance = place ** (rivals + 1.2 * math.log((view["pot"] + cost) / view["ante"] / len(view["seats"])))
    if chance > 1 / (rivals + 1) + rng.uniform(0.1, 0.3):
        return raise_line(situation, level + round(chance * (view["pot"] + cost)))
    return stay_line(situation) if chance >= cost / (view["pot"] + cost) else fold_line(situation)


OPPONENTS = {
    "by-rows": lambda table: partial(Simple, table, _by_rows),
    "pot-odds": lambda table: partial(Simple, table, _by_pot_odds),
    "solver": solver.prepare,
}
