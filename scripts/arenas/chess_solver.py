"""An opponent for a duel at Chess Poker, whose betting is solved by CFR+ with nothing of the house's.

It measures the pieces in games of its own, tells all 455 hands apart, and keeps the whole history of the
betting. It takes the cards to be dealt with replacement. It needs the `train` extra.
"""

from functools import cache
from itertools import combinations_with_replacement
from random import Random

import numpy as np

from casino.games.chess.hand import CARD_STAGES
from casino.games.chess.house.position import IN_HAND, OVER, PLACING, Position
from casino.games.chess.pieces import KINDS
from casino.kit.betting.events import Called, Checked, Raised
from casino.kit.house import HousePlayer
from casino.kit.reading import odds_of_lower
from casino.kit.wagers import fold_line, raise_line, stay_line

GAMES, PASSES = 6000, 100
SIZES = ((0.4, 1, 2.5), (1,), ())  # in pots, of a bet, a raise and a later raise; all in is always allowed
FOLD, STAY = -1, 0  # any other move is its size
HANDS = [
    {hand: number for number, hand in enumerate(combinations_with_replacement(sorted(KINDS), cards))}
    for cards in (1, 2, 3)
]


@cache
def next_card(round):
    """The chance that each hand becomes each of the next round."""
    chances = np.zeros((len(HANDS[round]), len(HANDS[round + 1])), np.float32)
    for hand, number in HANDS[round].items():
        for kind in KINDS:
            chances[number, HANDS[round + 1][tuple(sorted((*hand, kind)))]] = 1 / len(KINDS)
    return chances


@cache
def board_edges(step):
    """By round, what each first hand wins from each second, from -1 to 1, if both play by `step`."""
    rng, counts = Random(1), np.array([[hand.count(kind) for kind in KINDS] for hand in HANDS[-1]])
    held, shares = [], []
    for _ in range(GAMES):
        hands = [tuple(sorted(rng.choices(list(KINDS), k=3))) for _ in range(2)]
        position = Position([(IN_HAND, kind, at) for at in (0, 1) for kind in hands[at]], PLACING, 0, [0, 1])
        while position.round != OVER:
            position = position.after(step(position))
        held.append(counts[[HANDS[-1][hand] for hand in hands]].ravel())
        shares.append((0 in position.owners) / len(position.owners))
    held, weights = np.array(held), np.zeros(2 * len(KINDS))
    for _ in range(500):  # logistic regression
        weights += held.T @ (shares - 1 / (1 + np.exp(-held @ weights))) / GAMES
    first, second = (counts @ half for half in np.split(weights, 2))
    edges = [np.tanh((first[:, None] + second) / 2).astype(np.float32)]
    for round in (1, 0):
        edges.insert(0, next_card(round) @ edges[0] @ next_card(round).T)
    return edges


class Node:
    """A turn in the betting. `after` has, by move, the next turn, or the stake of a hand that is decided."""

    def __init__(self, stack, round=0, seat=0, paid=(1, 1), raises=0):
        self.round, self.seat = round, seat
        level = max(paid)
        self.after = {FOLD: paid[seat]} if raises else {}
        if not (raises or seat):
            self.after[STAY] = Node(stack, round, 1, paid)
        elif level < stack and round + 1 < len(CARD_STAGES):
            self.after[STAY] = Node(stack, round + 1, 0, (level, level))
        else:
            self.after[STAY] = level
        targets = [level + 2 * level * size for size in SIZES[min(raises, 2)]]
        for to in [each for each in targets if each < 0.6 * stack] + [stack] * (level < stack):
            stakes = (level, to) if seat else (to, level)
            self.after[(to - level) / (2 * level)] = Node(stack, round, 1 - seat, stakes, raises + 1)
        self.regrets, self.played = np.zeros((2, len(self.after), len(HANDS[round])), np.float32)

    def learn(self, learner, own, theirs, edges, weight):
        """What each of the learner's hands makes from here, summed over the rival's range."""
        mix = self.regrets + 1e-20
        mix /= mix.sum(axis=0)
        values = []
        for often, (move, after) in zip(mix, self.after.items(), strict=True):
            mine, other = (own * often, theirs) if self.seat == learner else (own, theirs * often)
            if move == FOLD:
                values.append(np.full_like(own, other.sum() * (-after if self.seat == learner else after)))
            elif not isinstance(after, Node):
                values.append(after * (-other @ edges[self.round] if learner else edges[self.round] @ other))
            elif after.round == self.round:
                values.append(after.learn(learner, mine, other, edges, weight))
            else:
                deal = next_card(self.round)
                values.append(deal @ after.learn(learner, mine @ deal, other @ deal, edges, weight))
        if self.seat != learner:
            return sum(values)
        value = (mix * values).sum(axis=0)
        self.regrets = np.maximum(self.regrets + values - value, 0)
        self.played += weight * mix * own
        return value


@cache
def solved(stack, step):
    root, dealt = Node(stack), np.full(len(KINDS), 1 / len(KINDS), np.float32)
    for number in range(1, PASSES + 1):
        for learner in (0, 1):
            root.learn(learner, dealt, dealt, board_edges(step), number**2)
    return root


class Solver(HousePlayer):
    """Once its tree has the hand all in, it calls anything."""

    def __init__(self, name, options, rng, root, board_move):
        super().__init__(name, "steady", options, rng)
        self._root, self._board_move = root, board_move

    def new_hand(self):
        self._node, self._paid = self._root, {}

    def observe(self, event):
        if not isinstance(event, Checked | Called | Raised):
            return
        level = max(self._paid.values(), default=self.options.min_bet)
        paid = self._paid.get(event.name, self.options.min_bet) + getattr(event, "cost", 0)
        self._paid[event.name] = paid
        if event.name != self.name and isinstance(self._node, Node):
            self._node = self._node.after[self._nearest(max(paid - level, 0) / (2 * level))]

    def _nearest(self, pots):
        sizes = [move for move in self._node.after if move > 0]
        if not (pots and sizes):
            return STAY
        low = max((size for size in sizes if size <= pots), default=sizes[0])
        high = min((size for size in sizes if size >= pots), default=sizes[-1])
        return low if low == high or self.rng.random() < odds_of_lower(pots, low, high) else high

    def decide(self, situation):
        yield
        view, node = situation.view, self._node
        if view["stage"] not in CARD_STAGES:
            return self._board_move(situation)
        if not isinstance(node, Node):
            return stay_line(situation)
        hand = HANDS[node.round][tuple(sorted(situation.seat["pieces"]))]
        [move] = self.rng.choices(list(node.after), node.played[:, hand].astype(float) + 1e-30)
        self._node = node.after[move]
        if move <= STAY:
            return fold_line(situation) if move == FOLD else stay_line(situation)
        if move == max(node.after):
            return raise_line(situation, situation.seat["bet"] + situation.seat["stack"])
        pot = view["pot"] + view["to_match"] - situation.seat["bet"]
        return raise_line(situation, view["to_match"] + round(move * pot))
