"""How the arena's simple players judge a Chess Poker hand and play the board; and its rules of thumb."""

import math
from functools import partial
from statistics import fmean, pvariance

from casino.games.chess.hand import CARD_STAGES
from casino.games.chess.house.player import EFFORT
from casino.games.chess.house.position import PLACING, Position
from casino.games.chess.house.prospects import likeliest
from casino.games.chess.house.search import Search
from casino.games.chess.house.turns import line_for
from casino.games.chess.pieces import KINDS, at_its_best
from casino.kit.betting.commands import Call
from casino.kit.testing.play import think
from casino.kit.wagers import fold_line, raise_line, stay_line

POINTS = dict(zip(KINDS, (6, 5, 5, 3, 1, 1, 1, 1, 0, 1, 3, 0, 3), strict=True))  # roughly, in a duel


def points(kind):
    return POINTS[at_its_best(kind)]


def strength(situation):
    """In standard deviations above an average hand."""
    held, deck = situation.seat["pieces"], list(map(points, situation.view["ranks"].values()))
    return (sum(map(points, held)) - len(held) * fmean(deck)) / math.sqrt(len(held) * pvariance(deck))


def is_premium(situation):
    return strength(situation) > 0.8


def greedy(position):
    """The best piece nearest the centre; then the best capture or step inward, with no looking ahead."""
    steps = likeliest(position)
    return (
        max(steps, key=lambda step: (-step[1], points(step[0][1]))) if position.round == PLACING else steps[0]
    )


def careful(position):
    """As greedy, but it keeps a piece out of attack unless it takes something."""

    def is_exposed(step):
        powers = position.after(step).powers() if step and not step[2] else ()
        return any(step[1] & strikes for man, _, (_, strikes) in powers if man[2] != position.turn)

    return min([greedy(position), *likeliest(position)[:8]], key=is_exposed)


def glancing(position):
    """The house's own judgement of each step, without its search."""
    return think(Search(position, 0).best(likeliest(position)))


def searching(position):
    """The house's own search, with all the effort that it would spend on a duel."""
    return think(Search(position, EFFORT).best(likeliest(position)))


BOARD_PLAY = {each.__name__: each for each in (greedy, careful, glancing, searching)}
_PLAYED = {}  # rules in a race come to the same boards


def same_turn(situation):
    """On the board, the sharp house goes by the position alone."""
    view = situation.view
    if view["stage"] in CARD_STAGES:
        return None
    seats = [(seat["name"], seat["house"], seat.get("unplaced")) for seat in view["seats"]]
    return hash(repr((situation.name, view["order"], view["ring"], view["board"], seats)))


def plain_move(situation, way="greedy"):
    if (turn := (way, same_turn(situation))) not in _PLAYED:
        position = Position.from_view(situation.view)
        _PLAYED[turn] = line_for(BOARD_PLAY[way](position), position, situation)
    return _PLAYED[turn]


def solver(way, table):
    if table.players > 2:
        return None
    from arenas.chess_solver import Solver, solved  # only this opponent needs numpy

    root = solved(table.stack / table.options.min_bet, glancing)
    return lambda name, rng: Solver(name, table.options, rng, root, partial(plain_move, way=way))


OPPONENTS = {"solver": partial(solver, "glancing"), "searching-solver": partial(solver, "searching")}


ALWAYS, NEVER = -9, 9
_STRENGTHS = (ALWAYS, -1, -0.5, 0, 0.5, 1, 1.5, NEVER)
_SIZES = (0.1, 0.33, 0.6, 1, 1.5, 3, 6, 100)  # in pots

FAMILY = {
    "board": ("careful", "glancing", "searching"),
    "place_counts": (0, 0.4, 0.8),  # what the better place in the order adds to its strength
    "first_round": (0, 1, 2),  # in which it will bet
    "bets_with": _STRENGTHS,
    "bet_size": _SIZES,
    "bluffs": (0, 0.2, 0.5, 1),  # how often it bets any other hand
    "steals": (0, 0.5, 1),  # the same, when all the others have checked
    "bluff_size": _SIZES,
    "calls_with": _STRENGTHS,
    "per_price": (0, 1.5, 3, 6),  # how much more it wants as the price goes up
    "raises_with": _STRENGTHS,
    "raise_size": _SIZES,
    "bluff_raises": (0, 0.2, 0.5, 1),  # how often it raises in place of a fold
}
_SOUND = {
    "board": "careful",
    "place_counts": 0.4,
    "first_round": 0,
    "bets_with": 0.5,
    "bet_size": 1,
    "bluffs": 0,
    "steals": 0,
    "bluff_size": 1,
    "calls_with": 0,
    "per_price": 3,
    "raises_with": 1.5,
    "raise_size": 1,
    "bluff_raises": 0,
}
_MASTER = _SOUND | {"board": "searching"}
RULES = {
    "sound": _SOUND,
    "expert": _SOUND | {"board": "glancing", "bluffs": 0.2, "steals": 0.2},
    "tight-aggressive": _MASTER | {"bluffs": 0.2, "steals": 0.5, "calls_with": -0.5, "raises_with": 1},
    "value-only": _MASTER | {"bet_size": 0.6, "calls_with": -1},
    "stealer": _MASTER | {"steals": 1, "bet_size": 0.6, "bluff_size": 0.6, "calls_with": -0.5},
    "shover": _MASTER | {"bets_with": 1.5, "bet_size": 100, "calls_with": -0.5, "raise_size": 100},
    "prodder": _MASTER | {"bets_with": ALWAYS, "bet_size": 0.1, "calls_with": -1},
}


def by_rule(rule, situation, rng):
    view = situation.view
    if view["stage"] not in CARD_STAGES:
        return plain_move(situation, rule["board"])
    order, call = view["order"], situation.offer(Call)
    lateness = 2 * order.index(situation.name) / (len(order) - 1) - 1
    hand = strength(situation) + rule["place_counts"] * (-lateness if len(order) == 2 else lateness)
    pot = view["pot"] + (call.cost if call else 0)

    def lift(size):
        return raise_line(situation, view["to_match"] + round(rule[size] * pot))

    if not call:
        if CARD_STAGES.index(view["stage"]) < rule["first_round"]:
            return stay_line(situation)
        if hand >= rule["bets_with"]:
            return lift("bet_size")
        often = rule["steals" if situation.name == order[-1] else "bluffs"]
        return lift("bluff_size") if rng.random() < often else stay_line(situation)
    if hand >= rule["raises_with"]:
        return lift("raise_size")
    if hand >= rule["calls_with"] + rule["per_price"] * (call.cost / pot - 0.25):
        return stay_line(situation)
    return lift("raise_size") if rng.random() < rule["bluff_raises"] else fold_line(situation)
