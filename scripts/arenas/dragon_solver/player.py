"""Plays what the solver has learnt, which is kept under ~/.cache/lost-luck-bench."""

import hashlib
import json
from functools import partial
from pathlib import Path

from arenas.dragon_solver.cards import cards

from casino.games.dragon.commands import Discard
from casino.games.dragon.events import StageOpened
from casino.games.dragon.hand import DRAW, SECOND_BETS
from casino.games.dragon.scoring import BITS, bits_of
from casino.kit.betting.events import Called, Checked, Raised
from casino.kit.house import HousePlayer
from casino.kit.offers import Offer
from casino.kit.wagers import fold_line, raise_line, stay_line

SEED = 7


def prepare(table):
    if table.players != 2:
        return None
    stakes = (table.options.ante, table.options.min_bet, table.stack)
    sources = b"".join(Path(__file__).with_name(name).read_bytes() for name in ("cards.py", "cfr.py"))
    name = "-".join(map(str, ("dragon", hashlib.sha256(sources).hexdigest()[:12], SEED, *stakes)))
    path = Path.home() / ".cache" / "lost-luck-bench" / f"{name}.json"
    if not path.exists():
        from arenas.dragon_solver.cfr import solve  # the rest of the arena does without numpy

        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(solve(cards(SEED).examples, *stakes)))
    return partial(Solver, json.loads(path.read_text()), table.options)


class Solver(HousePlayer):
    def __init__(self, tree, options, name, rng):
        super().__init__(name, "steady", options, rng)
        self._tree = tree

    def new_hand(self):
        self._node, self._drawn = self._tree, False
        self._pot = self._level = 0
        self._chosen = None

    def observe(self, event):
        if isinstance(event, StageOpened):
            self._pot, self._level, self._drawn = event.pot, 0, event.stage == SECOND_BETS
            while self._drawn and self._node and not self._node["drawn"]:
                self._follow(0)  # a small bet was taken for a pass
        elif isinstance(event, Raised):
            by, self._level = event.to - self._level, event.to
            self._pot += event.cost
            self._note(event.name, 0 if event.to <= self.options.min_bet else by / (self._pot - by))
        elif isinstance(event, Called | Checked):
            self._note(event.name, 0)

    def _in_step(self):
        return self._node and self._node["drawn"] == self._drawn

    def _note(self, name, size):
        if self._in_step():
            self._follow(self._chosen if name == self.name else self._known(size))

    def _known(self, size):
        """By the pseudo-harmonic mapping."""
        sizes = [each for each in self._node["sizes"] if each is not None]
        low = max(each for each in sizes if each <= size)
        high = min((each for each in sizes if each > size), default=None)
        is_low = not high or self.rng.random() < (high - size) * (1 + low) / ((high - low) * (1 + size))
        return low if is_low else high

    def _follow(self, size):
        self._node = self._node["next"][self._node["sizes"].index(size)]

    def decide(self, situation):
        yield
        view, held = situation.view, situation.seat["cards"]
        if view["stage"] == DRAW:
            _, kept = cards(SEED).best_keep(bits_of(held))
            places = [place for place, card in enumerate(held, 1) if not BITS[card] & kept]
            return Offer(Discard, "" if places else "NONE").line(*places)
        if not self._in_step():
            return stay_line(situation)  # as far as it knows, it has called already
        mix = self._node["mixes"][cards(SEED).bucket(bits_of(held), self._drawn)]
        (self._chosen,) = self.rng.choices(self._node["sizes"], mix)
        if not self._chosen:
            return fold_line(situation) if self._chosen is None else stay_line(situation)
        is_all_in = self._chosen == self._node["sizes"][-1]
        pot = view["pot"] + view["to_match"] - situation.seat["bet"]
        by = situation.seat["stack"] if is_all_in else round(self._chosen * pot)
        return raise_line(situation, view["to_match"] + by)
