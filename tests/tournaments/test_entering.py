"""Tournaments: entering."""

import pytest

from tests.tables.playing import (
    with_tournament,
)
from tests.tournaments.hall import enter, state_of


def test_the_fee_is_paid_on_entry_and_refunded_on_withdrawing(open_house):
    house = open_house(with_tournament())
    (ann,) = enter(house, "Ann")
    assert ann.purse == 900
    assert "already entered" in ann.types("tournament join The Cup")
    assert "1 of 6 seats taken. It starts when full. You are in it." in ann.types("tournament list")
    ann.types("tournament leave")
    assert ann.purse == 1000
    assert "none taken" in ann.types("tournaments")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("tournament join cup", "The fee is 2,000, and your purse holds only 1,000."),
        ("tournament join cupp", "Did you mean cup?"),
        ("tournament leave", "You are not in a tournament"),
        ("tournament start", "You are not in a tournament"),
        ("tournament cancel", "You are not holding a tournament"),
        ("tournament status 7", "There is no tournament"),
    ],
)
def test_a_refusal_says_why_and_opens_nothing(open_house, line, why):
    house = open_house(with_tournament(fee=2000))
    ann = house.guest("Ann")
    assert why in ann.types(line)
    assert (ann.purse, house.casino.tournaments.live, list(house.casino.tournaments.records.all())) == (
        1000,
        {},
        [],
    )


def test_a_fee_that_can_be_taken_back_does_not_make_anyone_broke(open_house):
    (ann,) = enter(open_house(with_tournament(fee=1000)), "Ann")
    assert "You have 1,000" in ann.types("cashier")


def test_one_whose_last_withdrawal_fails_still_starts_on_time(open_house, monkeypatch):
    house = open_house(with_tournament(wait_seconds=120, house_players=1))
    (ann,) = enter(house, "Ann")
    house.expects_failures = True
    monkeypatch.setattr(house.casino.tournaments.audiences, "forget", lambda number: 1 / 0)
    assert "fumbled" in ann.types("tournament leave")
    house.wait(121)
    assert (ann.purse, state_of(house).phase) == (900, "running")
    assert house.world.steps.failures == 1


def test_one_whose_first_entry_fails_leaves_no_alarm_behind(open_house, monkeypatch):
    house = open_house(with_tournament(wait_seconds=120))
    house.expects_failures = True
    monkeypatch.setattr("casino.commands.tournament.tournaments.welcome", lambda *_: 1 / 0)
    assert "fumbled" in house.guest("Ann").types("tournament join cup")
    house.wait(121)
    assert (house.casino.tournaments.live, house.world.steps.failures) == ({}, 1)
