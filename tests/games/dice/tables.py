"""Dice poker hands with the rolls fixed beforehand."""

from casino.games.dice import KAEDRENI, LENG
from casino.kit.testing.play import Play
from casino.kit.testing.random_play import snapshot


def _faces(rolls):
    return [int(face) for face in rolls.replace(" ", "")]


def kaedreni(*players, rolls="", **options):
    return Play(KAEDRENI, *players, rolls=_faces(rolls), **options)


def leng(*players, rolls="", **options):
    return Play(LENG, *players, rolls=_faces(rolls), **options)


def harmless_refusal(play, name, line):
    """Why the line was refused, having checked that it changed nothing."""
    before = snapshot(play.hand)
    why = play.refusal(name, line)
    assert snapshot(play.hand) == before
    return why
