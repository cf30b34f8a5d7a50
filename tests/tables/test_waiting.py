"""Waiting lists, and moves chosen ahead of the turn."""

import pytest

from tests.support.house import one_table
from tests.tables.playing import await_turn


@pytest.fixture
def queue(open_house):
    """Ann and Bob fill the table. Cat is first in line, and Dan second."""
    house = open_house(one_table(seats=2, pause_seconds=600))
    guests = [*house.seat("Ann", "Bob"), house.guest("Cat"), house.guest("Dan")]
    for guest, place in zip(guests[2:], ("1st", "2nd"), strict=True):
        guest.types("north")
        assert "WAIT" in guest.types("buyin")
        assert f"{place} in line" in guest.types("wait")
    return guests


def test_a_free_seat_is_held_for_the_first_in_line_wherever_they_are(queue):
    ann, _, cat, dan = queue
    cat.types("south")
    ann.types("leave")
    assert "GOTO green, then BUYIN" in cat.heard()
    assert "The table is full" in dan.types("buyin")
    cat.types("north")
    assert "You sit down" in cat.types("buyin")


def test_the_view_gives_a_place_in_line_and_the_way_out_of_it(queue):
    *_, cat, dan = queue
    assert dan.last("Casino.Table")["notice"] == "You are 2nd in line for a seat."
    cat.types(*(each["command"] for each in cat.last("Casino.Table")["seating"]))
    assert dan.last("Casino.Table")["notice"] == "You are 1st in line for a seat."
    assert cat.last("Casino.Table")["seating"] == [{"command": "POKER WAIT"}]


def test_after_a_minute_the_seat_passes_down_the_line(queue):
    ann, _, cat, dan = queue
    ann.types("leave")
    ann.house.wait(61)
    assert "no longer held" in cat.heard()
    assert "You sit down" in dan.types("buyin")


@pytest.mark.parametrize("giving_up", [lambda cat: cat.types("wait off"), lambda cat: cat.drops()])
def test_who_gives_up_or_logs_out_is_passed_over(queue, giving_up):
    ann, _, cat, dan = queue
    giving_up(cat)
    ann.types("leave")
    assert "held for you" in dan.heard()


def test_there_is_no_waiting_for_a_table_with_a_free_seat(open_house):
    ann = open_house(one_table()).guest("Ann")
    ann.types("north")
    assert "BUYIN takes it" in ann.types("wait")


@pytest.fixture
def round_of_three(open_house):
    """In the order that they act: the button, the small blind and the big blind."""
    house = open_house(one_table())
    guests = house.seat("Ann", "Bob", "Cat")
    first = guests.index(await_turn(house, guests))
    return guests[first:] + guests[:first]


def test_calling_ahead_is_played_when_the_turn_comes(round_of_three):
    button, small, big = round_of_three
    assert "you will call 5" in small.types("ahead call")
    button.types("call")
    assert "You call for 5" in small.heard()
    assert big.is_due


def test_a_choice_made_ahead_is_dropped_if_the_price_changes(round_of_three):
    button, small, _ = round_of_three
    small.types("ahead call 5")
    button.types("raise to 30")
    heard = small.heard()
    assert "The price has changed" in heard
    assert "Your turn" in heard
    assert small.is_due


@pytest.mark.parametrize(("opening", "outcome"), [("call", "You check"), ("raise to 30", "You fold")])
def test_folding_ahead_checks_if_that_is_free(round_of_three, opening, outcome):
    button, small, big = round_of_three
    big.types("ahead fold")
    button.types(opening)
    small.types("call")
    assert outcome in big.heard()


def test_a_choice_made_ahead_is_secret_and_can_be_taken_back(round_of_three):
    button, small, _ = round_of_three
    button.heard()
    small.types("ahead fold")
    assert button.heard() == ""
    small.types("ahead none")
    button.types("call")
    assert small.is_due


def test_a_choice_made_ahead_does_not_outlast_its_betting_round(round_of_three):
    button, small, big = round_of_three
    button.types("call")
    button.types("ahead fold")
    small.types("call")
    big.types("check")
    await_turn(small.house, [small]).types("bet 20")
    big.types("call")
    assert button.is_due


def test_a_wrong_price_or_a_check_that_is_not_free_is_refused(round_of_three):
    _, small, _ = round_of_three
    assert "It costs 5 to call now, not 10" in small.types("ahead call 10")
    assert "already 5 to call" in small.types("ahead check")
