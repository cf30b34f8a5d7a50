"""Hazard tables for tests. Throws are written as on the dice: "45 36" is a 9 and then another."""

from functools import partial

from casino.games.hazard import KINGS_HAZARD, OLD_HAZARD
from casino.games.hazard.commands import Odds
from casino.kit.hand import Player
from casino.kit.testing.play import NAMES, Play
from casino.kit.testing.random_play import snapshot
from casino.text.layout import plain

NICK, OUT = "34", "11"


def faces(throws):
    return [int(face) for face in throws if face != " "]


def table(game, throws="", *players, rolls=None, **options):
    return Play(game, *(players or (200, 200, 200)), rolls=rolls or faces(throws), **options)


kings = partial(table, KINGS_HAZARD)
old = partial(table, OLD_HAZARD)


def player(name, stack=200, **more):
    return Player(name, NAMES.index(name), stack, **more)


def onlooker_asks_odds(play):
    return plain(Odds().answer("Dan", play.options, play.hand))


def harmless_refusal(play, name, line):
    before = snapshot(play.hand)
    reason = play.refusal(name, line)
    assert snapshot(play.hand) == before
    return reason
