"""Whose turn it is, and what they may put in."""

from unittest.mock import ANY

import pytest

from casino.games.poker.options import PokerOptions
from tests.games.poker.table import AA, KK, QQ, check_down, holdem, raise_range


def test_a_short_all_in_does_not_reopen_the_betting_for_who_called_a_raise():
    play = holdem(19, 200, 16, 200, min_bet=2)
    play.plays("Cat allin; Dan call; Ann allin; Bob call")
    assert play.refusal("Dan", "raise to 60") == "You may only call 3 or fold."


def test_a_short_all_in_does_not_reopen_the_betting_for_who_called_the_blind():
    play = holdem(200, 200, 200, 13)
    play.plays("Cat call; Dan allin; Ann fold; Bob call")
    assert play.refusal("Cat", "allin") == "You may only call 3 or fold."


def test_a_short_all_in_does_not_reopen_the_betting_for_who_checked():
    play = holdem(200, 200, 13)
    play.plays("Cat call; Ann call; Bob check; Ann check; Bob check; Cat allin")
    assert play.offered("Ann") == [{"command": "POKER FOLD"}, {"command": "POKER CALL", "cost": 3}]


def test_short_all_ins_that_add_up_to_a_full_raise_reopen_the_betting():
    play = holdem(200, 200, 200, 40, 55)
    play.plays("Cat raise to 30; Dan allin; Eve allin; Ann fold; Bob call")
    assert raise_range(play, "Cat") == (75, 200)


def test_a_raise_adds_as_much_as_the_largest_before_it():
    play = holdem(200, 1000, min_bet=20)
    play.plays("Bob raise to 100; Ann raise to 180")
    assert play.refusal("Bob", "raise to 259") == "The smallest raise is to 260."


def test_a_player_may_go_all_in_for_less_than_a_raise():
    play = holdem(39, 200, holes=(AA, KK))
    play.plays("Bob call; Ann check; Ann check; Bob bet 22")
    assert raise_range(play, "Ann") == (29, 29)
    play.plays("Ann allin; Bob call")
    assert play.stacks == [78, 161]


def test_an_unraised_big_blind_may_check_or_raise():
    play = holdem(100, 100, 100)
    play.plays("Cat fold; Ann call")
    assert play.offered("Bob")[1:] == [
        {"command": "POKER CHECK"},
        {"command": "POKER RAISE TO", "min": 20, "max": 100, "sizes": ANY},
    ]


def test_a_short_big_blind_costs_callers_the_full_blind():
    play = holdem(100, 4, 100, holes=(KK, AA, QQ))
    play.plays("Cat call; Ann call")
    assert play.stacks == [90, 0, 90]
    check_down(play)
    assert play.stacks == [102, 12, 90]


def test_with_two_players_the_button_acts_first_and_then_last():
    play = holdem(100, 100)
    assert (play.view()["button"], play.due) == ("Bob", ["Bob"])
    play.plays("Bob call; Ann check")
    assert (play.hand.stage, play.due) == ("flop", ["Ann"])


def test_antes_do_not_count_toward_the_bet():
    play = holdem(100, 100, 100, ante=True)
    assert play.offered("Cat")[1] == {"command": "POKER CALL", "cost": 10}
    assert play.view()["pot"] == 18


@pytest.mark.parametrize("line", ["bet 30", "raise to 30", "RAISE  BY 30", "poker raise 30 gold"])
def test_every_way_to_raise_also_opens_the_betting(line):
    play = holdem(100, 100)
    play.plays("Bob call; Ann call")
    assert play.types("Ann", line) == "You bet 30."


@pytest.mark.parametrize(
    ("name", "line", "reason"),
    [
        ("Cat", "raise 30", "Do you mean RAISE TO 30, or RAISE BY 30 (to 40)? Nothing has been bet."),
        ("Cat", "check", "You cannot check: it costs 10 to stay in. You may FOLD, CALL or RAISE TO."),
        ("Cat", "raise by 91", "The largest raise is to 100: all that you have."),
        ("Cat", "show", "You may show your cards once the hand is over."),
        ("Ann", "call", "It is not your turn: the table is waiting for Cat."),
    ],
)
def test_a_refusal_says_what_would_work(name, line, reason):
    assert holdem(100, 100, 100).refusal(name, line) == reason


def test_running_out_of_time_checks_if_it_can_and_otherwise_folds():
    play = holdem(100, 100, 100)
    play.times_out("Cat")
    play.plays("Ann call")
    play.times_out("Bob")
    assert (play.hand.live, play.hand.stage) == (["Ann", "Bob"], "flop")


def test_forced_bets_rise_with_the_level():
    assert holdem(500, 500, ante=True, level=2).stacks == [467, 482]
    assert PokerOptions().describe_stakes(2) == "blinds 15/30, ante 3"


def test_any_blinds_will_do_if_the_small_is_no_more_than_the_big():
    assert list(PokerOptions(min_bet=25).faults()) == []
    assert [key for key, _ in PokerOptions(min_bet=25, small_blind=26).faults()] == ["small_blind"]
