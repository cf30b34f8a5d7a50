from unittest.mock import ANY

import pytest

from casino.games.dice import LENG
from casino.kit.testing.random_play import everything_shown
from tests.games.dice.tables import harmless_refusal, leng


def choosing(more_rolls=""):
    play = leng(100, 100, 100, rolls="55261 33342 11226" + more_rolls)
    play.plays("Ann check; Bob check; Cat check")
    return play


def test_the_example_in_the_help():
    play = leng(100, 100, rolls="55261 33342 512 64")
    assert (play.stacks, play.due) == ([90, 90], ["Ann"])
    play.plays("Ann check; Bob raise to 20")
    assert {"command": "DICE CALL", "cost": 10} in play.offered("Ann")
    play.plays("Ann call; Ann keep fives; Bob keep threes")
    assert play.heard().endswith("Ann wins the pot of 40 with three of a kind (fives).")
    assert play.stacks == [120, 80]


def test_a_raise_may_be_one_gold_and_each_has_one():
    play = leng(100, 100, rolls="55261 33342")
    assert {"command": "DICE RAISE TO", "min": 11, "max": 100, "sizes": ANY} in play.offered("Ann")
    play.plays("Ann raise by 1; Bob raise by 1")
    assert "one raise" in harmless_refusal(play, "Ann", "raise by 1")


def test_everyone_chooses_at_once_and_no_choice_is_changed():
    play = choosing()
    assert play.due == ["Ann", "Bob", "Cat"]
    assert play.types("Cat", "reroll six").startswith("In secret, you choose to reroll the six.")
    assert play.due == ["Ann", "Bob"]
    assert play.view("Cat")["seats"][2]["rerolling"] == [5]
    assert "one reroll a hand" in harmless_refusal(play, "Cat", "keep all")


@pytest.mark.parametrize("viewer", ["Bob", "Cat", None])
def test_a_choice_leaks_nothing_before_the_dice_land(viewer):
    def shown_after(line):
        play = choosing("66666")
        play.types("Ann", line) if line else play.times_out("Ann")
        early = everything_shown(play, viewer, 0)
        play.types("Bob", "keep threes")
        return early, everything_shown(play, viewer, 0)

    assert (
        shown_after("keep all") == shown_after("reroll all") == shown_after("keep fives") == shown_after("")
    )


def test_the_order_of_choosing_changes_no_die():
    first, second = choosing("123 45 6"), choosing("123 45 6")
    first.plays("Ann keep fives; Bob keep threes; Cat reroll six")
    second.plays("Cat reroll six; Bob keep threes; Ann keep fives")
    assert first.hand.dice == second.hand.dice
    assert first.hand.dice["Bob"] == (3, 3, 3, 4, 5)


def test_the_dice_land_when_the_last_to_choose_leaves():
    play = choosing()
    play.plays("Ann keep all; Cat keep all")
    play.leaves("Bob")
    assert (play.hand.over, play.stacks) == (True, [90, 90, 120])


def test_identical_hands_share_and_the_odd_coin_goes_to_the_dealer():
    play = leng(100, 100, 100, rolls="55261 12655 12346", min_bet=5)
    play.plays("Ann check; Bob check; Cat fold; Ann keep all; Bob keep all")
    assert (play.stacks, play.hand.house) == ([102, 102, 95], 1)


def test_a_short_ante_wins_only_as_much_from_each():
    play = leng(4, 100, 100, rolls="66666 55123 44123")
    play.plays("Bob check; Cat check; Ann keep all; Bob keep all; Cat keep all")
    assert play.stacks == [12, 102, 90]


def test_the_ante_rises_in_a_freezeout_and_the_first_seat_moves():
    assert list(LENG.options(freezeout=True).faults()) == []
    first = leng(100, 100, rolls="55261 33342")
    second = leng(100, 100, rolls="55261 33342", level=2, carry=first.hand.carry)
    assert (second.hand.pot_size(), second.due) == (60, ["Bob"])
