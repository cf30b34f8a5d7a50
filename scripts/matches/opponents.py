"""The simple opponents. Each is a function that makes a player from a name and a Random."""

from casino.kit.betting.commands import Call, Check, RaiseTo
from casino.kit.house import HousePlayer
from casino.kit.testing.play import random_line
from casino.kit.wagers import fold_line, raise_line, stay_line


class Simple(HousePlayer):
    """Types what `choose(situation, rng)` gives, or else the game's plain move."""

    def __init__(self, table, choose, name, rng):
        super().__init__(name, "steady", table.options, rng)
        self._choose, self._plain_move = choose, table.notes.get("plain_move")

    def decide(self, situation):
        yield
        if line := self._choose(situation, self.rng):
            return line
        return self._plain_move(situation) if self._plain_move else _at_random(situation, self.rng)


def _at_random(situation, rng):
    return random_line(rng.choice(situation.offers), rng)


def _betting(bet):
    def choose(situation, rng):
        return bet(situation) if any(map(situation.offer, (Check, Call, RaiseTo))) else None

    return choose


def _choosing(table, choose):
    return lambda name, rng: Simple(table, choose, name, rng)


def by_rule(table, rule):
    return _choosing(table, lambda situation, rng: table.notes["by_rule"](rule, situation, rng))


def simple_opponents(table):
    """Five foolish ones, and the game's named rules."""

    def by_premium(situation):
        if not table.notes["is_premium"](situation):
            return fold_line(situation)
        return raise_line(situation, situation.view.get("to_match", 0) + situation.view["pot"])

    foolish = {
        "random": _at_random,
        "always-call": _betting(stay_line),
        "always-raise": _betting(lambda situation: raise_line(situation, 0)),
        "always-all-in": _betting(lambda situation: raise_line(situation, table.stack)),
        "only-premium": _betting(by_premium),
    }
    named = {name: by_rule(table, rule) for name, rule in table.notes.get("RULES", {}).items()}
    return {name: _choosing(table, choose) for name, choose in foolish.items()} | named
