"""How the arena's simple players play dice poker, and the family of rules that it searches."""

from functools import partial

from arenas.dice_luck import luck  # noqa: F401
from arenas.dice_plain import plain_keep
from matches.opponents import Simple

from casino.games.dice.commands import Reroll
from casino.games.dice.house.hands import best_keep, reroll_line
from casino.games.dice.house.odds import InTurn, Together
from casino.games.dice.house.spot import Spot
from casino.games.dice.ranking import Kind, strength
from casino.kit.betting.commands import Bet
from casino.kit.testing.play import think
from casino.kit.wagers import fold_line, raise_line, stay_line

# A test is passed by a kind of hand or better, by the best dice on show, or by a good enough draw to go on.
_TESTS = ("any", "TWO_PAIR", "THREE_OF_A_KIND", "FULL_HOUSE", "ahead", "far ahead", "close", "never")
FAMILY = {
    "raises": _TESTS,
    "size": (0.1, 0.33, 0.66, 1, 2, 5, 999),  # in pots
    "bluff": (0, 0.3, 1),  # how often it raises with any other hand
    "bluff_size": (0.05, 0.33, 1, 3),
    "reraises": _TESTS,
    "calls": _TESTS,
    "calls_dear": _TESTS,
    "cheap": (0.15, 0.5, 1.1, 3),  # in pots; above this a call is dear
    "rerolls": ("plain", "by the odds"),
    "names": (1, 3, 999),  # Kaedreni's blind stake, in minimum bets
    "accepts": (0, 1, 3, 999),  # the largest, when it will not reroll last
    "multiplies": (1, 2, 5, 999),  # the stake, when it will
}
_SOLID = {
    "raises": "ahead",
    "size": 1,
    "bluff": 0,
    "bluff_size": 0.33,
    "reraises": "far ahead",
    "calls": "close",
    "calls_dear": "ahead",
    "cheap": 0.5,
    "rerolls": "by the odds",
    "names": 1,
    "accepts": 1,
    "multiplies": 1,
}
RULES = {
    "solid": _SOLID,
    "small-bets": _SOLID | {"raises": "far ahead", "size": 1.5, "bluff": 1},
    "shoves-the-best": _SOLID | {"size": 999, "reraises": "ahead"},
    "all-in-by-rank": _SOLID | {"size": 999, "reraises": "ahead", "calls": "ahead", "rerolls": "plain"},
    "picks-its-seat": _SOLID | {"size": 2, "reraises": "ahead", "accepts": 0},
}


def _solver(table, *, coarse):
    from arenas import dice_solver  # it needs numpy, and the rules do not

    return partial(Simple, table, partial(dice_solver.play, coarse=coarse)) if table.players == 2 else None


def _stranger(name, table):
    from arenas import dice_strangers

    return partial(Simple, table, dice_strangers.PLAYERS[name])


_STRANGERS = ("by-points", "trapper", "by-the-odds", "all-or-nothing", "choosy", "all-in-by-sampling")
OPPONENTS = {
    **{name: partial(_stranger, name) for name in _STRANGERS},
    "coarse-solver": partial(_solver, coarse=True),
    "solver": partial(_solver, coarse=False),
}


def is_premium(situation):
    """Three of a kind or better. Before the roll there is nothing to judge, so it always plays."""
    dice = situation.seat["dice"]
    return not dice or strength(dice).kind >= Kind.THREE_OF_A_KIND


def plain_move(situation):
    if not situation.offer(Reroll):
        return "ROLL"
    return reroll_line(situation.seat["dice"], plain_keep(situation.seat["dice"]))


def _passes(test, situation):
    own = strength(situation.seat["dice"])
    others = (seat for seat in situation.view["seats"] if not seat["folded"] and seat is not situation.seat)
    best = max(strength(seat["dice"]) for seat in others)
    if test in Kind.__members__:
        return own.kind >= Kind[test]
    ways = {"any": True, "ahead": own > best, "far ahead": own.kind > best.kind, "never": False}
    return (ways | {"close": own.kind >= best.kind - 1})[test]


def by_rule(rule, situation, rng):
    view = situation.view
    if view["stage"] == "stake":
        return _stake(rule, situation)
    if view["stage"] == "reroll" and rule["rerolls"] != "plain":
        spot = Spot(situation, InTurn() if "played_for" in view else Together())
        return reroll_line(
            situation.seat["dice"], best_keep(spot.places[spot.me], think(spot.worth_of_keeps()))
        )
    if view["stage"] != "betting":
        return None
    level, cost = view["to_match"], view["to_match"] - situation.seat["bet"]
    if _passes(rule["reraises" if cost else "raises"], situation):
        return raise_line(situation, level + round(rule["size"] * (view["pot"] + cost)))
    if not cost and rng.random() < rule["bluff"]:
        return raise_line(situation, level + round(rule["bluff_size"] * view["pot"]))
    is_cheap = cost <= rule["cheap"] * (view["pot"] - cost)
    calls = _passes(rule["calls" if is_cheap else "calls_dear"], situation)
    return stay_line(situation) if calls else fold_line(situation)


def _stake(rule, situation):
    view = situation.view
    if situation.offer(Bet):
        return raise_line(situation, rule["names"] * view["min_bet"])
    if view["order"][-1] != situation.name:
        accepts = view["to_match"] <= rule["accepts"] * view["min_bet"]
        return stay_line(situation) if accepts else fold_line(situation)
    if rule["multiplies"] > 1:
        return raise_line(situation, rule["multiplies"] * view["to_match"])
    return stay_line(situation)
