"""Tournaments: entering."""

import pytest

from tests.tables.playing import (
    with_tournament,
)
from tests.tournaments.hall import enter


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
