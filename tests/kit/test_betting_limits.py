"""What a game can vary in the betting round. No-limit play is tested through poker."""

from unittest.mock import ANY

import attrs

from casino.games.poker import HOLDEM
from casino.games.poker.holdem import HoldemHand
from casino.kit.betting.round import Limits
from casino.kit.testing.play import Play


class Capped(Limits):
    def cap(self, betting):
        return 40, "the limit"


class MustOpen(Limits):
    def must_bet(self, betting, name):
        return not betting.level


def on_the_flop(limits, *stacks):
    class Hand(HoldemHand):
        def begin(self):
            self.limits = limits
            super().begin()

    play = Play(attrs.evolve(HOLDEM, hand=Hand), *stacks)
    while play.hand.stage == "preflop":
        play.types(play.due[0], "call")
    return play


def test_a_cap_bounds_every_raise_and_is_named():
    play = on_the_flop(Capped(10), 100, 100)
    assert play.refusal("Ann", "allin") == "The largest bet is 40: the limit."
    play.plays("Ann bet 40")
    assert play.refusal("Bob", "raise to 80") == "You may only call 40 or fold."


def test_a_forced_bet_cannot_be_checked_or_folded_away():
    play = on_the_flop(MustOpen(10), 100, 100)
    assert play.offered("Ann") == [{"command": "POKER BET", "min": 10, "max": 89, "sizes": ANY}]
    for line in ("check", "call", "fold"):
        assert play.refusal("Ann", line) == "It falls to you to open the betting: BET 10 or more."


def test_running_out_of_time_makes_the_least_forced_bet():
    play = on_the_flop(MustOpen(10), 100, 100)
    play.times_out("Ann")
    assert play.heard().endswith("Ann bets 10.")
    short = on_the_flop(MustOpen(10), 14, 100)
    short.times_out("Ann")
    assert short.heard().endswith("Ann bets 3, all in.")


def test_a_raiser_who_has_left_is_not_the_last_raiser():
    play = on_the_flop(Limits(10), 100, 100, 100)
    play.plays("Ann bet 10; Bob raise to 20; Cat call")
    play.leaves("Bob")
    play.plays("Ann call")
    assert play.hand.last_raiser == "Ann"
