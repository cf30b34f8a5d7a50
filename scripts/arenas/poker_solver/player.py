"""Sits the solver at a table. It follows the hand down its tree, taking each bet for one that it knows."""

import numpy as np
from arenas.poker_solver import cards
from arenas.poker_solver.cfr import solve
from arenas.poker_solver.tree import CALL, FOLD

from casino.games.poker.events import ButtonPlaced, Discarded
from casino.kit.betting.commands import Call, Check, RaiseTo
from casino.kit.betting.events import Called, Checked, Raised
from casino.kit.cards import RANKS, SUITS
from casino.kit.house import HousePlayer


def numbers(names):
    return np.array([4 * RANKS.index(name[0]) + SUITS.index(name[1]) for name in names], np.int64)


class Solver(HousePlayer):
    def __init__(self, table, name, rng):
        super().__init__(name, "steady", table.options, rng)
        self.stack, options = table.stack, table.options
        stakes = (each / options.min_bet for each in (self.stack, options.small_blind, options.ante))
        self.root, self.rows, self.played = solve(table.game.id, *stakes)
        cards.seed(rng.getrandbits(32))

    def observe(self, event):
        match event:
            case ButtonPlaced():
                self.node, self.meant, self.drew = self.root, None, {}
                self.level = self.options.min_bet + self.options.ante  # the most that either has paid in all
                self.paid = {blind.name: blind.amount + self.options.ante for blind in event.blinds}
            case Discarded():
                self.drew[event.name == self.name] = event.count
            case Checked() | Called():
                self.paid[event.name] = self.level
                self._follow(CALL)
            case Raised():
                self.paid[event.name] += event.cost
                pots, self.level = (self.paid[event.name] / self.level - 1) / 2, self.paid[event.name]
                self._follow(self.meant if event.name == self.name else self._taken_for(pots))

    def _follow(self, move):
        self.node = self.node.moves.get(move) or self.node.moves.get(CALL, self.node)

    def _taken_for(self, pots):
        """By the pseudo-harmonic mapping."""
        sizes = [move for move in self.node.moves if move not in (FOLD, CALL)]
        if not sizes or self.level == self.stack or pots >= sizes[-1]:
            return sizes[-1] if sizes else CALL
        high = next(size for size in sizes if size > pots)
        low = max((size for size in sizes if size <= pots), default=None)
        if low and self.rng.random() < (high - pots) * (1 + low) / ((high - low) * (1 + pots)):
            return low
        return high

    def _bucket(self, situation):
        own = numbers(situation.seat["cards"])
        if len(own) == 2:
            return cards.holdem_bucket(own, numbers(situation.view["community"]))
        bucket = cards.draw_bucket(own, len(self.drew))
        return cards.after_draw(bucket, self.drew[True], self.drew[False]) if self.drew else bucket

    def decide(self, situation):
        yield
        if situation.view["stage"] == "draw":
            own = situation.seat["cards"]
            return "discard " + (" ".join(np.array(own)[~cards.keeps(numbers(own))]) or "none")
        moves, self.meant = list(self.node.moves), CALL
        if moves:
            odds = self.played[self.rows[self.node.number] + self._bucket(situation)][: len(moves)]
            self.meant = self.rng.choices(moves, odds.tolist())[0] if odds.any() else CALL
        if self.meant == FOLD:
            return "fold"
        after, offer = self.node.moves.get(self.meant, self.node), situation.offer(RaiseTo)
        # Where its tree has both all in, it puts the real stacks in too.
        if offer and max(after.paid) == self.stack / self.options.min_bet:
            return offer.line(offer.max)
        if offer and self.meant != CALL:
            wanted = situation.view["to_match"] + round(2 * self.meant * self.level)
            return offer.line(max(offer.min, min(offer.max, wanted)))
        return (situation.offer(Check) or situation.offer(Call)).line()
