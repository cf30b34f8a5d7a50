"""Plays one opponent against the house, deal after deal."""

import math
from functools import lru_cache, partial
from importlib import import_module
from itertools import count
from random import Random
from typing import NamedTuple, get_args

from casino.kit.chance import Stock
from casino.kit.hand import Player
from casino.kit.house import HousePlayer, PlayStyle
from casino.kit.testing.play import NAMES, Play

STYLES = get_args(PlayStyle)
_MOVES = {}  # of the house, by game and `same_turn`


def notes_module(game):
    return f"arenas.{game.hand.__module__.split('.')[2]}"


class Outcome(NamedTuple):
    """Of one deal, for the house, in minimum bets a hand."""

    won: float  # with the luck taken out
    luck: float


class Table:
    def __init__(self, game, players, stack, skill="sharp", style=None):
        """`stack` is in minimum bets, or None for the largest buy-in; `self.stack` is in gold."""
        self.game, self.players, self.style = game, players, style
        self.notes = vars(import_module(notes_module(game)))
        self._chosen = self.notes.get("OPTIONS", {}).get(game.id, {}) | {"house_skill": skill}
        self.options = game.options(**self._chosen)
        self.stack = stack * self.options.min_bet if stack else self.options.max_buyin
        self._same_turn = self.notes.get("same_turn") if skill == "sharp" else None

    def deals(self, opponent, sitting, seed):
        """Outcomes without end. Under one seed, all opponents meet the same cards and the same whims."""
        cards = Random(f"{self.game.id} {seed}")
        guest, *house = NAMES[: self.players]
        for turn in count(cards.randrange(len(STYLES))):
            whims = {name: Random(f"{seed} {turn} {name}") for name in (guest, *house)}
            minds = {guest: opponent(guest, whims[guest])}
            for place, name in enumerate(house):
                style = self.style or STYLES[(turn + place) % len(STYLES)]
                minds[name] = self.game.house_player(name, style, self.options, whims[name])
                if self._same_turn:
                    minds[name].decide = partial(self._recall, minds[name].decide)
            for _ in range(math.ceil(sitting / self.players)):
                yield self._from_every_seat(minds, whims, house, cards.getrandbits(56) << 8)

    def _recall(self, decide, situation):
        if (turn := self._same_turn(situation)) is None:
            return (yield from decide(situation))
        if (key := (self.game.id, turn)) not in _MOVES:
            _MOVES[key] = yield from decide(situation)
        return _MOVES[key]

    def _from_every_seat(self, minds, whims, house, seed):
        names, won, luck = list(minds), 0, 0
        for shift in range(len(names)):
            order = names[shift:] + names[:shift]
            for seat, name in enumerate(order):
                whims[name].seed(seed + 1 + seat)  # so that two like rules part ways only where they differ
            players = [Player(name, seat, self.stack, name in house) for seat, name in enumerate(order)]
            play = _SilentPlay(self.game, *players, chance=_QuickChance(seed), pauses=True, **self._chosen)
            play.play_out(minds)
            won += sum(net for name, net in play.hand.net().items() if name in house)
            if "luck" in self.notes:
                luck += sum(gold for name, gold in self.notes["luck"](play.hand).items() if name in house)
        unit = len(names) * self.options.min_bet
        return Outcome((won - luck) / unit, luck / unit)


class _QuickChance:
    """Nobody will ask for a proof, so nothing is hashed."""

    def __init__(self, seed):
        self._rng, self._stocks = Random(seed), count()

    def shuffle(self, cards):
        return Stock(next(self._stocks), len(cards), self._drawn(list(cards)))

    def _drawn(self, cards):
        while cards:
            yield cards.pop(self._rng.randrange(len(cards)))

    def roll(self, sides=6):
        return 1 + self._rng.randrange(sides)


@lru_cache(maxsize=1 << 14)
def _command(grammar, line):
    return grammar.parse(line)[0]


class _SilentPlay(Play):
    """Leaves out the words that nobody reads, and the views that nobody looks at."""

    def types(self, name, line):
        self.hand.act(name, _command(self.game.grammar, line))

    def _volunteers(self, mind):
        volunteer = getattr(type(mind), "volunteer", HousePlayer.volunteer)
        return volunteer is not HousePlayer.volunteer and super()._volunteers(mind)
