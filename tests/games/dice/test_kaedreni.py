import pytest

from casino.games.dice import KAEDRENI
from casino.games.dice.commands import Pass
from casino.games.dice.hand import FirstSeat
from tests.games.dice.tables import harmless_refusal, kaedreni


def test_the_traditional_game():
    play = kaedreni(100, 100, 100, rolls="43241 64152 3")
    play.plays("Ann dice bet 10; Bob dice accept; Cat dice pass; Ann dice roll; Bob dice roll")
    play.plays("Ann dice raise to 20; Bob dice raise to 25; Ann dice accept")
    play.plays("Ann dice keep all; Bob dice reroll six")
    assert play.heard().splitlines() == [
        "Ann bets 10.",
        "Bob accepts for 10.",
        "Cat passes and pays nothing.",
        "Ann and Bob play for 10 each.",
        "Ann rolls 4 3 2 4 1, a pair of fours.",
        "Bob rolls 6 4 1 5 2, nothing.",
        "Ann raises to 20.",
        "Bob raises to 25.",
        "Ann accepts for 5.",
        "Ann keeps everything: 4 3 2 4 1, a pair of fours.",
        "Bob rerolls the six into 3: 3 4 1 5 2, a five-high straight.",
        "The dice stand:",
        "  Bob  3 4 1 5 2  a five-high straight",
        "  Ann  4 3 2 4 1  a pair of fours",
        "Bob wins the pot of 50 with a five-high straight.",
    ]
    assert play.stacks == [75, 125, 100]


def test_the_first_player_must_name_a_stake_of_at_least_the_minimum():
    play = kaedreni(100, 100)
    assert play.offered("Ann") == [
        {"command": "DICE BET", "min": 10, "max": 100, "sizes": {"MIN": 10, "MAX": 100}}
    ]
    for line in ("pass", "check", "accept"):
        assert "BET 10 or more" in harmless_refusal(play, "Ann", line)
    assert harmless_refusal(play, "Ann", "bet 9") == "The smallest bet is 10."
    assert harmless_refusal(play, "Ann", "roll") == "The stake comes first. You may BET."


def test_naming_the_stake_is_not_a_raise_but_each_has_only_one():
    play = kaedreni(100, 100)
    play.plays("Ann bet 10; Bob raise by 1; Ann raise to 12")
    assert harmless_refusal(play, "Bob", "raise to 13") == (
        "You cannot raise: you have had your one raise this round. You may PASS or ACCEPT."
    )
    assert "one raise" in harmless_refusal(play, "Bob", "allin")


def test_each_has_one_more_raise_after_the_roll():
    play = kaedreni(100, 100, rolls="43241 64152")
    play.plays("Ann bet 10; Bob raise to 11; Ann accept; Ann roll; Bob roll; Ann raise by 1; Bob raise by 1")
    assert "one raise" in harmless_refusal(play, "Ann", "raise to 50")
    assert play.view()["to_match"] == 13


def test_before_the_roll_the_stake_stops_at_the_shortest_stack_still_in():
    play = kaedreni(500, 30, 200, 500)
    assert harmless_refusal(play, "Ann", "bet 31") == (
        "The largest bet is 30: before the roll, the stake stops at Bob's stack."
    )
    play.plays("Ann bet 10; Bob pass; Cat raise to 200")
    assert "stops at Cat's stack" in harmless_refusal(play, "Dan", "raise to 201")


def test_who_cannot_pay_the_minimum_is_not_dealt_in():
    assert KAEDRENI.options(min_bet=25).least_stack() == 25


@pytest.mark.parametrize(
    "gives_up",
    [
        lambda play: play.plays("Ann pass"),
        lambda play: play.plays("Ann fold"),
        lambda play: play.leaves("Ann"),
        lambda play: play.times_out("Ann"),
    ],
)
def test_who_gives_up_before_the_roll_pays_nothing_even_after_betting(gives_up):
    play = kaedreni(100, 100, 100)
    play.plays("Ann bet 10; Bob raise to 40; Cat accept")
    gives_up(play)
    assert (play.stacks, play.hand.pot_size(), play.due) == ([100, 60, 60], 80, ["Bob"])


def test_with_fewer_than_two_there_is_no_game_and_the_first_seat_stays():
    play = kaedreni(100, 100, 100)
    play.plays("Ann bet 10; Bob raise to 50; Cat pass; Ann pass")
    assert play.heard().endswith("there is no game and nobody pays.")
    assert (play.hand.over, play.stacks, play.hand.carry) == (True, [100, 100, 100], FirstSeat())


def test_the_first_seat_moves_left_after_a_hand_that_was_played():
    play = kaedreni(100, 100, 100)
    play.plays("Ann bet 10; Bob accept; Cat accept")
    assert kaedreni(100, 100, 100, carry=play.hand.carry).view()["order"] == ["Bob", "Cat", "Ann"]


def test_if_the_first_player_leaves_the_next_names_the_stake():
    play = kaedreni(100, 100, 100)
    play.leaves("Ann")
    assert play.offered("Bob") == [
        {"command": "DICE BET", "min": 10, "max": 100, "sizes": {"MIN": 10, "MAX": 100}}
    ]


def test_passing_after_the_roll_forfeits_the_stake():
    play = kaedreni(100, 100, rolls="43241 64152")
    play.plays("Ann bet 10; Bob accept; Ann roll; Bob roll; Ann raise to 60; Bob pass")
    assert (play.hand.over, play.stacks) == (True, [110, 90])


def test_pass_asks_first_only_when_staying_in_is_free():
    play = kaedreni(100, 100, rolls="43241 64152")
    play.plays("Ann bet 10")
    assert play.hand.caution("Bob", Pass()) is None
    play.plays("Bob accept; Ann roll; Bob roll")
    assert "CHECK would keep you in" in play.hand.caution("Ann", Pass())
    play.plays("Ann raise to 11")
    assert play.hand.caution("Bob", Pass()) is None


def test_who_cannot_match_a_raise_goes_all_in_and_still_rerolls():
    play = kaedreni(200, 25, 200, rolls="55123 66661 44123 6")
    play.plays("Ann bet 10; Bob accept; Cat accept; Ann roll; Bob roll; Cat roll")
    play.plays("Ann raise to 100; Bob allin; Cat accept; Ann keep all; Bob reroll one; Cat keep all")
    assert play.heard().splitlines()[-2:] == [
        "Ann wins the side pot of 150 with a pair of fives.",
        "Bob wins the main pot of 75 with five of a kind (sixes).",
    ]
    assert play.stacks == [250, 75, 100]


def test_a_silent_table_bets_the_least_rolls_checks_and_keeps():
    play = kaedreni(100, 100, rolls="44126 44125")
    play.times_out("Ann")
    play.plays("Bob accept")
    for name in ("Ann", "Bob") * 3:
        play.times_out(name)
    assert "The spare dice decide: Ann's six beats Bob's five." in play.heard()
    assert play.stacks == [110, 90]


def test_a_leaver_forfeits_and_does_not_restart_the_clock_of_the_player_on_turn():
    play = kaedreni(100, 100, 100, rolls="43241 64152")
    play.plays("Ann bet 10; Bob accept; Cat accept; Ann roll")
    turn = dict(play.hand.waiting)
    assert play.leaves("Cat") == 90
    assert play.hand.waiting == turn
    play.leaves("Bob")
    assert play.stacks == [120, 90, 90]


def test_a_game_for_honour_has_no_betting_and_moves_no_gold():
    play = kaedreni(0, 0, rolls="43241 64152 3", stakes="none")
    assert play.options.least_stack() == 0
    assert (
        harmless_refusal(play, "Ann", "bet 10") == "There is no betting at a game for honour. You may ROLL."
    )
    play.plays("Ann roll; Bob roll; Ann keep all; Bob reroll 1")
    assert play.heard().endswith("Bob wins the honour.")
    assert play.hand.net() == {"Ann": 0, "Bob": 0}


def test_identical_hands_share_the_honour():
    play = kaedreni(0, 0, rolls="43241 12344", stakes="none")
    play.plays("Ann roll; Bob roll; Ann keep all; Bob keep all")
    assert play.heard("Bob").endswith("You and Ann tie, die for die.\nYou and Ann share the honour.")


@pytest.mark.parametrize(
    ("options", "key", "cause"),
    [
        ({"stakes": "items"}, "stakes", "Did you mean item?"),
        ({"stakes": "item", "house_players": 1}, "house_players", "carry nothing"),
        ({"seats": 17}, "seats", "from 2 to 16"),
        ({"freezeout": True}, "freezeout", "one winner"),
    ],
)
def test_bad_options_are_named(options, key, cause):
    assert cause in dict(KAEDRENI.options(**options).faults())[key]
