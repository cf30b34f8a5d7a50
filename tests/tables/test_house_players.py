"""When house players come and go, and how much they may lose."""

import pytest

from casino.tables.results.losses import shares_of_loss
from tests.support.house import TRUSTED, one_table
from tests.tables.playing import await_turn, folds, make_the_house_fold, play_hand, shoves

LIMITS = TRUSTED + "[economy]\nhouse_loss_each = 30\nhouse_loss_overall = 100\n"


def house_seats(guest):
    return [name for name, seat in guest.table.seats.items() if seat.house]


def charge(house, name, amount):
    house.do(house.casino.tables.services.losses.charge, name, amount)


def test_they_come_when_a_person_sits_and_are_marked_as_the_houses(open_house):
    house = open_house(one_table(house_players=2))
    ann = house.guest("Ann")
    ann.types("north")
    assert not ann.table.seats
    assert ann.types("buyin").count("(house) sits down") == 2
    assert ann.types("view table").count("(house)") == 2
    assert "plays for the house" in ann.types(f"look {house_seats(ann)[0]}")
    assert house.world.ledger.balance("house") == -800


def test_they_do_not_play_while_the_only_person_sits_out(open_house):
    house = open_house(one_table(house_players=2))
    (ann,) = house.seat("Ann")
    ann.types("sitout")
    house.wait(300)
    assert not ann.messages("Casino.Result")


def test_one_gives_up_a_seat_to_a_person_between_hands(open_house):
    house = open_house(one_table(seats=3, house_players=2))
    ann, _ = house.seat("Ann", "Bob")
    assert len(house_seats(ann)) == 1


def test_one_gives_up_a_seat_only_when_its_hand_is_over(open_house):
    house = open_house(one_table(seats=3, house_players=2))
    (ann,) = house.seat("Ann")
    await_turn(house, [ann])
    (bob,) = house.seat("Bob")
    assert len(house_seats(ann)) == 2
    play_hand(house, [ann, bob], folds)
    assert len(play_hand(house, [ann, bob], folds)["net"]) == 3
    assert sorted(seat.number for seat in ann.table.seats.values()) == [0, 1, 2]


def test_none_gives_up_a_seat_in_a_freezeout(open_house):
    house = open_house(one_table(seats=3, house_players=2, freezeout=True))
    (ann,) = house.seat("Ann")
    ann.types("ready")
    bob = house.guest("Bob")
    bob.types("north")
    assert "The table is full" in bob.types("buyin")


def test_they_leave_with_the_last_person_and_their_gold_goes_back_to_the_house(open_house):
    house = open_house(one_table(house_players=3))
    (ann,) = house.seat("Ann")
    await_turn(house, [ann])
    ann.types("leave")
    ann.types("yes")
    house.wait(120)
    assert not ann.table.seats
    assert house.world.ledger.balance("house") == 1000 - ann.purse


def test_what_a_person_wins_from_them_counts_against_the_days_limit(open_house, monkeypatch):
    make_the_house_fold(monkeypatch)
    house = open_house(one_table(house_players=2))
    (ann,) = house.seat("Ann")
    won = sum(play_hand(house, [ann], shoves)["net"]["Ann"] for _ in range(2))
    assert won > 0
    assert house.casino.tables.services.losses.allowance("Ann") == 5000 - won


def test_at_the_limit_a_player_is_told_and_the_house_stays_away_until_tomorrow(open_house):
    house = open_house(one_table(house_players=2, min_bet=20), LIMITS)
    ann = house.guest("Ann")
    charge(house, "Ann", 30)
    ann.types("north")
    assert "reached their limit" in ann.types("buyin")
    assert not house_seats(ann)
    house.wait(house.casino.tables.services.losses.seconds_until_tomorrow() + 1)
    assert len(house_seats(ann)) == 2


def test_a_crowd_of_new_accounts_meets_the_overall_limit(open_house):
    house = open_house(one_table(house_players=2, min_bet=20), LIMITS)
    for name in ("Bob", "Cat", "Dan", "Eve"):
        charge(house, name, 25)
    house.crash_and_restart()
    (ann,) = house.seat("Ann")
    assert not house_seats(ann)


def test_past_the_limit_the_smallest_tables_stay_open_but_pay_no_more(open_house, monkeypatch):
    make_the_house_fold(monkeypatch)
    house = open_house(one_table(house_players=2), LIMITS)
    (ann,) = house.seat("Ann")
    charge(house, "Ann", 30)
    assert play_hand(house, [ann], shoves)["net"]["Ann"] > 0
    assert "goes back to the house" in ann.heard()
    assert ann.purse + ann.stack == 1000
    assert len(house_seats(ann)) == 2


def test_the_default_limits_scale_with_the_starting_purse(open_house):
    house = open_house(one_table(), "[economy]\nstarting_gold = 50")
    assert house.casino.tables.services.losses.allowance("Ann") == 250


@pytest.mark.parametrize(
    ("nets", "shares"),
    [
        ({"Ann": 50, "Bob": -50}, {}),
        ({"Ann": 80, "Bob": -50}, {"Ann": 30}),
        ({"Ann": 30, "Bob": 10, "Cat": -20}, {"Ann": 15, "Bob": 5}),
        ({"Ann": 10, "Bob": -50}, {"Bob": -40}),
    ],
)
def test_gold_that_passes_between_people_is_not_the_houses_loss(nets, shares):
    assert shares_of_loss(nets) == shares
