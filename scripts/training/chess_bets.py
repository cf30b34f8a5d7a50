"""Balanced betting at Chess Poker: a duel solved by discounted CFR, and summed up by spot and grade of hand.

A hand is its number of points, and the board pays what house/odds.py expects of it.
"""

import math
from collections import defaultdict

import numpy as np

from casino.games.chess.house import odds, spots
from casino.games.chess.pieces import KINDS

ROUNDS, STACK = 3, 99  # in antes
BETS, RAISES = (0.4, 1, 2.5), (1,)  # in pots
PASSES = 100
SOLVED = 0.7  # how much of the chart is the solution; the rest is `common_sense`


def common_sense(spot, grade):
    """Better hands fold less and raise more, and larger raises are seldom bluffs. Crowds have only this."""
    price, raised = spot % spots.PRICES, spot // spots.PRICES % 2
    strength = grade - spots.GRADES // 2 - raised
    fold = math.exp(0.9 * (price - 2.5 - strength) + 0.8 * (price == spots.PRICES - 1)) if price else 0.001
    sizes = ((0.2, 0.5, 0.5), (0.15, 0.8, 0.25), (0.03, 1.1, 0.1), (0.005, 1.4, 0.05))
    raises = [often * (math.exp(slope * (strength - 0.4 * price)) + bluffs) for often, slope, bluffs in sizes]
    return np.array([fold, 1, *raises]) / (fold + 1 + sum(raises))


class Duel:
    def __init__(self):
        self.card = odds.one_of(KINDS)
        sizes = [cards * odds.MOST_POINTS + 1 for cards in range(1, ROUNDS + 1)]
        self.deals = [np.array([odds.with_card(hand, self.card) for hand in np.eye(n)]) for n in sizes[:-1]]
        self.split = np.array([odds.beats(own, sizes[-1], (0, 1), 2, 0) for own in range(sizes[-1])])
        self.regrets = defaultdict(float)
        self.made = defaultdict(float)  # by round, spot and choice: how often each hand makes it

    def solve(self):
        for number in range(1, PASSES + 1):
            for self.learner in (0, 1):
                self.number = number
                self.turn((), 0, 0, 0, (1, 1), [np.array(self.card)] * 2)

    def turn(self, history, round, seat, raises, paid, ranges):
        """What each of the learner's hands makes from here, weighted by the rival's range."""
        cost, pot = paid[1 - seat] - paid[seat], sum(paid)
        sizes = () if max(paid) > STACK else (BETS, RAISES, ())[raises]
        choices = [spots.FOLD] * (cost > 0) + [spots.STAY] + list(map(spots.raise_of, sizes))
        regrets = self.regrets[history] + np.zeros((len(choices), len(ranges[seat])))
        mix = np.maximum(regrets, 1e-12)
        mix /= mix.sum(axis=0)
        values = []
        for choice, size, often in zip(
            choices, [0] * (len(choices) - len(sizes)) + [*sizes], mix, strict=True
        ):
            after, put, line = ranges.copy(), [max(paid)] * 2, (*history, choice)
            after[seat] = ranges[seat] * often
            put[seat] = min(put[seat] + size * (pot + cost), STACK + 1)
            if choice == spots.FOLD:
                won = paid[seat] * (-1 if seat == self.learner else 1)
                values.append(np.full(len(often), won * after[1 - self.learner].sum()))
            elif size or not (cost or seat):
                values.append(self.turn(line, round, 1 - seat, raises + bool(size), put, after))
            else:
                values.append(self.next_card(line, round, put, after))
            if seat == self.learner:
                weight = after[seat] * ranges[1 - seat].sum() * self.number**2
                self.made[round, spots.spot(round, seat, raises, cost, pot), choice] += weight
        if seat != self.learner:
            return sum(values)
        value = (mix * values).sum(axis=0)
        regrets += values - value
        self.regrets[history] = regrets * np.where(regrets > 0, 1 - 1 / (self.number**1.5 + 1), 0.5)
        return value

    def next_card(self, history, round, paid, ranges):
        if round == ROUNDS - 1:
            split = 1 - self.split.T if self.learner else self.split
            return paid[0] * (2 * split - 1) @ ranges[1 - self.learner]
        deal = self.deals[round]
        return deal @ self.turn(history, round + 1, 0, 0, paid, [each @ deal for each in ranges])


def betting_chart():
    duel = Duel()
    duel.solve()
    made = np.zeros((spots.SPOTS, spots.GRADES, spots.CHOICES))
    for (round, spot, choice), often in duel.made.items():
        np.add.at(made[spot, :, choice], spots.grades(round + 1, duel.card), often)
    chart = np.array(
        [[common_sense(spot, grade) for grade in range(spots.GRADES)] for spot in range(spots.SPOTS)]
    )
    met = made.sum(axis=2) > 0
    chart[met] += SOLVED * (made[met] / made[met].sum(axis=1, keepdims=True) - chart[met])
    return chart.astype(np.float32)
