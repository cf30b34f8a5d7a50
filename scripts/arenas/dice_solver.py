"""Solves both dice pokers from the rules alone. It shares no code or chart with the house, and needs numpy.

All dice are open, so the betting between two players is solved exactly by looking ahead to its end.
Only Leng's secret keeps need a mixed strategy, which regret matching finds.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, product

import numpy as np

from casino.kit.betting.commands import Bet, RaiseTo
from casino.kit.wagers import fold_line, raise_line, stay_line

_SHAPES = ((1,) * 5, (2, 1, 1, 1), (2, 2, 1), (3, 1, 1), "low", "high", (3, 2), (4, 1), (5,))
_STRAIGHTS = {(1, 2, 3, 4, 5): "low", (2, 3, 4, 5, 6): "high"}
_SIZES = (0.5, 1, 2, 1000)  # of raises, in pots
_ROUNDS = 300


def _rank(hand):
    counts, faces = zip(*sorted(((hand.count(face), face) for face in set(hand)), reverse=True), strict=True)
    return _SHAPES.index(_STRAIGHTS.get(hand, counts)), *faces


@cache
def _throws(count):
    return Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count))


_HANDS = sorted(_throws(5), key=_rank)
_INDEX = {hand: index for index, hand in enumerate(_HANDS)}


@cache
def _ends(kept):
    chances = np.zeros(len(_HANDS))
    for thrown, ways in _throws(5 - len(kept)).items():
        chances[_INDEX[tuple(sorted(kept + thrown))]] = ways
    return chances / chances.sum()


# By hand: what can be kept, and for each choice the chance of ending on each hand, and of losing to each.
_KEPT = [[*dict.fromkeys(k for n in range(5, -1, -1) for k in combinations(hand, n))] for hand in _HANDS]
_ENDS = [np.array([_ends(kept) for kept in each]) for each in _KEPT]
_LOSES = [ends.cumsum(axis=1) - ends / 2 for ends in _ENDS]


def _in_turn(hands):
    """For each player at Kaedreni: the chance of each choice against each leader, and last against none."""
    holds, worths = np.ones(len(_HANDS)), []
    for hand in reversed(hands):
        wins = _ENDS[hand] * holds
        beyond = wins.sum(axis=1, keepdims=True) - wins.cumsum(axis=1) + wins / 2
        worths.append(np.hstack([beyond, wins.sum(axis=1, keepdims=True)]))
        holds = holds * _LOSES[hand][beyond.argmax(axis=0), range(len(_HANDS))]
    return worths[::-1]


def _chances_in_turn(hands):
    first, *later = _in_turn(hands)
    leader, chances = _ENDS[hands[0]][first[:, -1].argmax()], [first[:, -1].max()]
    for hand, worth in zip(hands[1:], later, strict=True):
        chances.append(leader @ worth[:, :-1].max(axis=0))
        if len(chances) < len(hands):
            ends = leader[:, None] * _ENDS[hand][worth[:, :-1].argmax(axis=0)]
            leader = np.tril(ends).sum(axis=1) + np.triu(ends, 1).sum(axis=0)
    return chances


def _matched(regrets):
    return (regrets + 1e-12) / (regrets + 1e-12).sum(axis=1, keepdims=True)


@cache
def _duels_together(hand):
    """Against every hand at Leng: this hand's chance, and its mix of choices."""
    width = max(map(len, _KEPT))
    wins = np.array([_ENDS[hand] @ loses[np.arange(width) % len(loses)].T for loses in _LOSES], np.float32)
    mine, theirs = np.zeros_like(wins[:, :, 0]), np.zeros_like(wins[:, 0])
    total = np.zeros_like(mine)
    for number in range(_ROUNDS):
        worth = (wins @ _matched(theirs)[:, :, None])[:, :, 0]
        mine = np.maximum(mine + worth - (worth * _matched(mine)).sum(axis=1, keepdims=True), 0)
        mix = _matched(mine)
        worth = -(mix[:, None] @ wins)[:, 0]
        theirs = np.maximum(theirs + worth - (worth * _matched(theirs)).sum(axis=1, keepdims=True), 0)
        total += number**2 * mix
    mix = _matched(total)
    return (mix[:, None] @ wins)[:, 0].min(axis=1), mix


def _together(hands):
    """For each of three or more at Leng, the chance of each choice, once each has replied to the others."""
    loses, worths = [_LOSES[hand][0] for hand in hands], [None] * len(hands)
    for _, (player, hand) in product(range(4), enumerate(hands)):
        worths[player] = _ENDS[hand] @ np.prod(loses[:player] + loses[player + 1 :], axis=0)
        loses[player] = _LOSES[hand][worths[player].argmax()]
    return worths


@lru_cache(maxsize=1 << 17)
def chances(in_turn, hands):
    """Each player's chance before the rerolls."""
    if len(hands) == 1:
        return [1]
    if in_turn:
        return _chances_in_turn(hands)
    if len(hands) > 2:
        return [worth.max() for worth in _together(hands)]
    first, second = hands
    chance = (1 + float(_duels_together(first)[0][second]) - float(_duels_together(second)[0][first])) / 2
    return [chance, 1 - chance]


def read(situation):
    """Whether rerolls are in turn, the hands in playing order, and which is the player's own."""
    view = situation.view
    hands = {seat["name"]: _INDEX.get(tuple(sorted(seat["dice"]))) for seat in view["seats"]}
    return "played_for" in view, tuple(map(hands.get, view["order"])), view["order"].index(situation.name)


def reroll(situation, rng):
    in_turn, hands, me = read(situation)
    if in_turn:
        kept = _KEPT[hands[me]][_in_turn(hands[me:])[0][:, max(hands[:me], default=-1)].argmax()]
    elif len(hands) > 2:
        kept = _KEPT[hands[me]][_together(hands)[me].argmax()]
    else:
        (kept,) = rng.choices(_KEPT[hands[me]], _duels_together(hands[me])[1][hands[1 - me]].tolist())
    dice = situation.seat["dice"]
    thrown = [str(at + 1) for at, die in enumerate(dice) if dice[:at].count(die) >= kept.count(die)]
    return f"REROLL {' '.join(thrown) or 'NONE'}"


@lru_cache(maxsize=1 << 17)
def _best(chance, paid, level, stack, may_raise, rival_may, rival_has_spoken):
    """What the player ends up winning, and the stake to bet for it; 0 to fold."""
    choices = [(level * (2 * chance - 1), level), (-paid, 0)]
    if not rival_has_spoken:
        choices[0] = -_best(1 - chance, level, level, stack, rival_may, may_raise, True)[0], level
    if may_raise and level < stack:
        for stake in sorted({min(round(level * (1 + 2 * size)), stack) for size in _SIZES}):
            choices.append((-_best(1 - chance, level, stake, stack, rival_may, False, True)[0], stake))
    return max(choices, key=lambda choice: round(choice[0], 9))


@cache
def _like(hand):
    """The hands of the same kind and leading face, with how often each is rolled."""
    grade = _rank(_HANDS[hand])[:2]
    return tuple((_INDEX[each], ways) for each, ways in _throws(5).items() if _rank(each)[:2] == grade)


@cache
def _mean_chance(in_turn, firsts, seconds):
    pairs = [((a, b), a_ways * b_ways) for (a, a_ways), (b, b_ways) in product(firsts, seconds)]
    return sum(ways * chances(in_turn, hands)[0] for hands, ways in pairs) / sum(ways for _, ways in pairs)


def play(situation, rng, *, coarse):
    """For two players with equal stacks. A coarse solver bets on just the kinds and their leading faces."""
    view, seat = situation.view, situation.seat
    in_turn, hands, me = read(situation)
    if view["stage"] == "stake":  # the later seat is the better, so only it wants more than the least stake
        return stay_line(situation) if me or situation.offer(Bet) else fold_line(situation)
    if view["stage"] != "betting":
        return reroll(situation, rng) if view["stage"] == "reroll" else None
    first = _mean_chance(in_turn, *map(_like, hands)) if coarse else chances(in_turn, hands)[0]
    paid, level, may_raise = seat["paid"], view["to_match"], bool(situation.offer(RaiseTo))
    chance, facing = 1 - first if me else first, level > paid
    _, stake = _best(chance, paid, level, paid + seat["stack"], may_raise, not facing, facing or bool(me))
    if stake > level:
        return raise_line(situation, stake)
    return stay_line(situation) if stake else fold_line(situation)
