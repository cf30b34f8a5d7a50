"""Sets up poker hands. Ann is the small blind and Bob the big; with two, Ann is the big blind."""

import attrs

from casino.games.poker import DRAW, HOLDEM
from casino.games.poker.holdem import HoldemHand
from casino.kit.cards import read_cards
from casino.kit.testing.play import Play

AA, KK, QQ = "AsAh", "KsKh", "QsQh"
BOARD = "2c 7d 9h Js 3c"


class _NoAnteHand(HoldemHand):
    def collect_antes(self):
        pass


_NO_ANTE = attrs.evolve(HOLDEM, hand=_NoAnteHand)


def holdem(*stacks, holes=(), board=BOARD, ante=False, **more):
    cards = read_cards(" ".join([*holes, board])) if holes else ()
    return Play(HOLDEM if ante else _NO_ANTE, *stacks, cards=cards, **more)


def draw(*stacks, cards="", **more):
    """Everyone has called, and the draw has begun."""
    play = Play(DRAW, *stacks, cards=cards, **more)
    while play.hand.stage == "predraw":
        play.types(play.due[0], "call")
    return play


def check_down(play):
    while play.due:
        play.types(play.due[0], "check")


def raise_range(play, name):
    return next(((offer["min"], offer["max"]) for offer in play.offered(name) if "min" in offer), None)
