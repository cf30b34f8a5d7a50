import pytest

from casino.games.dice import LENG
from casino.games.dice.house.lookahead import Lookahead
from casino.games.dice.house.odds import Together
from casino.games.dice.house.spot import Spot
from casino.kit.testing.play import Play, seeded_chance, think
from tests.games.dice.tables import leng


def ahead_of(play, name, raisers=()):
    return Lookahead(Spot(play.situation(name), Together()), raisers)


def test_a_raise_that_nobody_can_call_gains_the_pot():
    ahead = ahead_of(leng(500, 500, 500, rolls="66661 55123 44123"), "Ann")
    assert think(ahead.ending(500)).live == ("Ann",)
    assert think(ahead.gain(500)) == 30


def test_a_call_is_lost_to_a_favourite_who_raises_behind_it():
    play = leng(500, 500, 500, rolls="66123 55123 66654")
    play.plays("Ann raise to 12")
    ahead = ahead_of(play, "Bob", ["Ann"])
    assert think(ahead.gain(12)) == -2
    assert think(ahead.gain(12, passive=["Cat"])) > 0


def test_a_short_stack_can_win_only_the_main_pot():
    play = leng(500, 500, 30, rolls="55512 11234 66666")
    play.plays("Ann raise to 200; Bob call")
    assert think(ahead_of(play, "Cat", ["Ann"]).gain(200)) == pytest.approx(90 - 20, abs=0.1)


def test_the_calls_that_it_does_not_weigh_would_change_next_to_nothing(monkeypatch):
    def gains():
        plays = (Play(LENG, *[100] * 4, chance=seeded_chance(LENG, seed)) for seed in range(60))
        return [think(ahead_of(play, "Ann").gain(100)) for play in plays]

    quick = gains()
    monkeypatch.setattr(Lookahead, "_may_stay", lambda self, position: True)
    assert quick == pytest.approx(gains(), abs=0.5)
