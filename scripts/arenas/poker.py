"""Poker in the arena: how simple players judge a hand, the family of rules, and the other opponents."""

import random
import sys
from functools import cache, lru_cache, partial
from importlib.util import find_spec
from itertools import combinations

from arenas.poker_luck import luck  # noqa: F401
from arenas.poker_regulars import REGULARS

from casino.games.poker.evaluator import CARD_BITS, strength_of_bits
from casino.games.poker.house.discards import worth_keeping
from casino.games.poker.ranking import strength
from casino.kit.betting.commands import Call, Check, RaiseTo
from casino.kit.cards import DECK, RANKS

_PAIR_OF_KINGS = strength(["Kc", "Kd", "4h", "3s", "2c"])

# Thresholds are the share of all hands that a hand must beat, so 2 is never. Sizes are in pots.
FAMILY = {
    "play": (0, 0.2, 0.4, 0.6, 0.8),  # first round: limp
    "open": (0, 0.3, 0.6, 0.8, 2),
    "open_size": (0, 0.75, 1.5, 4),
    "defend": (0, 0.3, 0.55, 0.8),  # first round: call a raise of one pot
    "reraise": (0.6, 0.85, 0.95, 2),
    "value": (0.55, 0.7, 0.82, 0.92),  # later rounds: bet
    "value_size": (0.33, 0.66, 1, 1.5, 3, 99),
    "bluff": (0, 0.25, 0.6, 1),  # how often it bets any other hand, when checked to
    "bluff_size": (0.1, 0.33, 0.66, 1.2, 3),
    "call": (0.35, 0.55, 0.7, 0.85),  # a bet of one pot
    "raise": (0.8, 0.9, 0.97, 2),
    "raise_size": (0, 0.75, 1.5, 99),
    "bluff_raise": (0, 0.1, 0.4),
    "by_price": (0, 0.5, 1),  # how far the thresholds for calling follow the size of the bet
    "stand_pat": (0, 0.2, 1),  # Draw: how often it keeps a worthless hand, and bets it as a good one
    "doubt_pat": (0, 1),  # Draw: whether any pair calls the bet of a rival who drew no card
}
_SOLID = {
    "play": 0.4,
    "open": 0.6,
    "open_size": 0.75,
    "defend": 0.55,
    "reraise": 0.95,
    "value": 0.75,
    "value_size": 0.66,
    "bluff": 0,
    "bluff_size": 0.66,
    "call": 0.7,
    "raise": 0.95,
    "raise_size": 0.75,
    "bluff_raise": 0,
    "by_price": 1,
    "stand_pat": 0,
    "doubt_pat": 0,
}
_THIN_RAISES = {"reraise": 2, "raise": 0.8, "raise_size": 0}
RULES = {
    "solid": _SOLID,
    "small-bets": _SOLID | {"play": 0, "value": 0.85, "value_size": 1.5, "bluff": 1, "bluff_size": 0.33},
    "overbets": _SOLID
    | {"open": 0, "defend": 0.3, "value": 0.7, "value_size": 3, "call": 0.55}
    | _THIN_RAISES,
    "pressure": _SOLID | {"open": 0.2, "reraise": 0.8, "bluff": 0.6, "bluff_raise": 0.1, "stand_pat": 0.2},
}


def _solver(table):
    if table.players > 2:
        return None
    if not find_spec("numba"):
        print("The poker solver sits out. It needs scripts/environment --with train.", file=sys.stderr)
        return None
    from arenas.poker_solver.player import Solver

    return partial(Solver, table)


OPPONENTS = {"solver": _solver} | {name: kind.at for name, kind in REGULARS.items()}


def is_premium(situation):
    """Hold 'Em: a pair of tens or better, ace-king or ace-queen. Draw: a pair of kings or better."""
    cards = situation.seat["cards"]
    if len(cards) == 5:
        return strength(cards) >= _PAIR_OF_KINGS
    high, low = (card[0] for card in cards)
    return (high == low and RANKS.index(high) >= RANKS.index("T")) or high + low in ("AK", "AQ")


def plain_move(situation):
    """They draw as soundly as the house does, so that only the betting differs."""
    cards = situation.seat["cards"]
    kept = worth_keeping(cards)
    return "discard " + (" ".join(card for card in cards if card not in kept) or "none")


def _promise(hole):
    low, high = sorted(RANKS.index(card[0]) for card in hole)
    if low == high:
        return 54 + 2.6 * high
    return 30 + 2.05 * high + 0.9 * low + 3 * (hole[0][1] == hole[1][1]) + max(3 - (high - low), 0) / 2


@cache
def _starting_shares():
    holes = sorted(combinations(DECK, 2), key=_promise)
    return {frozenset(hole): place / len(holes) for place, hole in enumerate(holes)}


@cache
def _sample(size):
    rng = random.Random(size)
    return [sum(CARD_BITS[card] for card in rng.sample(DECK, size)) for _ in range(80)]


@lru_cache(maxsize=4096)
def share_beaten(cards, board):
    """Of random hands, as the cards lie. Four to a flush count as a middling pair."""
    if len(cards) + len(board) == 2:
        return _starting_shares()[frozenset(cards)]
    own, shared = (sum(CARD_BITS[card] for card in each) for each in (cards, board))
    mine, seen = strength_of_bits(own + shared), own + shared if board else 0
    others = [strength_of_bits(bits + shared) for bits in _sample(len(cards)) if not bits & seen]
    share = sum((mine > other) + (mine >= other) for other in others) / (2 * len(others))
    suits = [card[1] for card in cards + board]
    drawing = len(board) in (3, 4) and any(suits.count(card[1]) == 4 for card in cards)
    return max(share, 0.72) if drawing else share


def by_rule(rule, situation, rng):
    view, seat = situation.view, situation.seat
    share = share_beaten(tuple(seat["cards"]), tuple(view.get("community", ())))
    if view["stage"] == "draw":
        return "discard none" if share < 0.5 and rng.random() < rule["stand_pat"] else None
    call, offer = situation.offer(Call), situation.offer(RaiseTo)
    cost = call.cost if call else 0
    rivals = [each for each in view["seats"] if not each["folded"] and each["name"] != seat["name"]]
    if seat.get("drew") == 0 and not call:
        share = 1
    doubted = rule["doubt_pat"] and share > 0.5 and any(each.get("drew") == 0 for each in rivals)
    # Each further opponent, and each earlier round, calls for a better hand.
    share **= len(rivals) ** 0.6 * (1.5 if view["stage"] == "postdraw" else 1)
    size, least = _answer(rule, view, share, cost, rng)
    if offer and size is not None:
        wanted = view["to_match"] + round(size * (view["pot"] + cost))
        return offer.line(max(offer.min, min(offer.max, wanted)))
    return (situation.offer(Check) or call).line() if not call or doubted or share >= least else "fold"


def _answer(rule, view, share, cost, rng):
    """The size to bet or raise, if any; and the least hand that calls."""
    first_round = view["stage"] in ("preflop", "predraw")
    if first_round and view["to_match"] <= view["min_bet"]:
        return rule["open_size"] if share >= rule["open"] else None, rule["play"]
    if not cost:
        bluff = rule["bluff_size"] if rng.random() < rule["bluff"] else None
        return rule["value_size"] if share >= rule["value"] else bluff, 0
    to_call, to_raise = (rule["defend"], rule["reraise"]) if first_round else (rule["call"], rule["raise"])
    price = cost / (view["pot"] - cost)
    raising = share >= to_raise or (cost < 10 * view["min_bet"] and rng.random() < rule["bluff_raise"])
    least = 1 - (1 - to_call) * (2 / (1 + price)) ** rule["by_price"]
    return rule["raise_size"] if raising else None, least
