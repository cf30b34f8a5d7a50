"""How the arena's simple players judge a Dragon-Deck hand, and the family of rules that it searches."""

from arenas import dragon_luck
from arenas.dragon_regulars import REGULARS, Spot, best_keep
from arenas.dragon_solver import player as solver

from casino.games.dragon.house import hands
from casino.games.dragon.scoring import Row, bits_of, row_of

OPTIONS = {"dragon": {"freezeout": False}}
luck = dragon_luck.luck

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
    "fears_keeps": (1, 3, 8),  # how many times over it must beat a rival who kept more than four cards
    "pat_bluffs": (0, 0.1, 0.3),  # the share of hands, the worst, of which it keeps five and then bets
}


def _rule(**changes):
    solid = dict(zip(_A_ROUND, (0.7, 0.66, 0, 0.66, 0.55, 0.93, 0.75, 0), strict=True)) | changes
    parts = {f"{which}_{part}": value for which in ("first", "second") for part, value in solid.items()}
    return parts | {"by_price": 1, "traps": 0, "fears_keeps": 1, "pat_bluffs": 0}


RULES = {
    "solid": _rule(),
    "small-bets": _rule(value=0.85, value_size=1.5, bluff=1, bluff_size=0.33, call=0.7),
    "pressure": _rule(value=0.55, bluff=0.6, bluff_raise=0.1),
    "shoves-the-best": _rule(value=0.93, value_size=999, raise_size=999),
    "bluff-raises": _rule(value=0.93, value_size=3) | {"second_value": 2, "second_bluff_raise": 0.4},
}


def is_premium(situation):
    """The Weaponry or better before the draw, and Suit of Armor or better after it."""
    least = Row.SUIT_OF_ARMOR if "replaced" in situation.seat else Row.WEAPONRY
    return row_of(bits_of(situation.seat["cards"])) >= least


def plain_move(situation):
    """They draw as soundly as the house does, so that only the betting differs."""
    cards = situation.seat["cards"]
    return hands.discard_line(cards, best_keep(bits_of(cards)))


def by_rule(rule, situation, rng):
    spot = Spot(situation)
    if spot.drawing:
        return spot.keep_five() if spot.share < rule["pat_bluffs"] else None
    part = {name: rule[f"{'second' if spot.drawn else 'first'}_{name}"] for name in _A_ROUND}
    worth = spot.worth ** (rule["fears_keeps"] if spot.rival_kept_more else 1)
    if not spot.level and spot.behind and rng.random() < rule["traps"]:
        return spot.stay_if(True)
    if spot.is_open:
        if worth >= part["value"] or (spot.kept_more and rule["pat_bluffs"]):
            return spot.raise_by(part["value_size"])
        return spot.raise_by(part["bluff_size"]) if rng.random() < part["bluff"] else spot.stay_if(True)
    if worth >= part["raise"] or (spot.cost < 5 * spot.ante and rng.random() < part["bluff_raise"]):
        return spot.raise_by(part["raise_size"])
    return spot.call_by_price(worth, part["call"], rule["by_price"])


OPPONENTS = REGULARS | {"solver": solver.prepare}
