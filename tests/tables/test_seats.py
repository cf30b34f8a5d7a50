"""Buying in, topping up, sitting out and leaving."""

import pytest

from tests.support.house import one_table
from tests.tables.playing import await_turn, calls, folds, move_chips, play_hand


@pytest.fixture
def house(open_house):
    return open_house(one_table(min_buyin=200, max_buyin=600))


def visitor(house, name="Ann"):
    guest = house.guest(name)
    guest.types("north")
    return guest


@pytest.mark.parametrize(
    ("most", "purse", "stack"), [(600, 1000, 400), (300, 1000, 300), (600, 250, 250), (600, 200, 200)]
)
def test_a_plain_buy_in_is_twice_the_least_as_far_as_the_most_and_the_purse_allow(
    open_house, most, purse, stack
):
    house = open_house(one_table(min_buyin=200, max_buyin=most), f"[economy]\nstarting_gold = {purse}")
    (ann,) = house.seat("Ann")
    assert (ann.stack, ann.purse) == (stack, purse - stack)


@pytest.mark.parametrize("line", ["buyin 500", "  POKER  BuyIn  for 0.5k", "sit 500 gold", "buy in 500g"])
def test_a_buy_in_is_read_as_people_type_it(house, line):
    ann = visitor(house)
    ann.types(line)
    assert (ann.stack, ann.purse) == (500, 500)


@pytest.mark.parametrize(
    ("amount", "why"),
    [
        ("199", "200 to 600"),
        ("601", "200 to 600"),
        ("0", "more than zero"),
        ("250.5", "whole coins"),
        ("9" * 40, "too long"),
    ],
)
def test_a_bad_buy_in_says_why_and_moves_nothing(house, amount, why):
    ann = visitor(house)
    assert why in ann.types(f"buyin {amount}")
    assert (ann.purse, ann.table.seats) == (1000, {})


def test_nobody_buys_in_for_more_than_they_have(open_house):
    ann = visitor(open_house(one_table(max_buyin=5000)))
    assert "Your purse holds only 1,000" in ann.types("buyin 1001")


def test_who_buys_in_during_a_hand_is_dealt_into_the_next(house):
    guests = house.seat("Ann", "Bob")
    await_turn(house, guests)
    cat = visitor(house, "Cat")
    assert "from the next hand" in cat.types("buyin")
    assert "You are not in this hand" in cat.types("fold")
    assert "Cat" not in play_hand(house, guests, folds)["net"]
    assert "Cat" in play_hand(house, [*guests, cat], folds)["net"]


def test_a_top_up_stops_at_the_tables_most(house):
    (ann,) = house.seat("Ann")
    assert "at most 200" in ann.types("buyin 201")
    ann.types("buyin 200")
    assert "You bought in for 600, and your stack is 600." in ann.types("view stack")
    assert "cannot top up past 600" in ann.types("buyin 1")


def test_a_top_up_waits_for_the_hand_to_end(house):
    guests = house.seat("Ann", "Bob")
    player = await_turn(house, guests)
    assert "When this hand ends" in player.types("buyin 100")
    assert player.purse == 600
    net = play_hand(house, guests, folds)["net"][player.name]
    assert (player.purse, player.stack) == (500, 500 + net)


@pytest.mark.parametrize("on_turn", [True, False])
def test_leaving_in_a_hand_returns_the_stack_at_once_and_forfeits_the_bets(house, on_turn):
    guests = house.seat("Ann", "Bob", "Cat")
    await_turn(house, guests)
    leaver = next(guest for guest in guests if guest.is_due == on_turn)
    stack = leaver.stack
    leaver.types("leave")
    leaver.types("yes")
    assert leaver.purse == 600 + stack < 1000
    others = [guest for guest in guests if guest is not leaver]
    assert play_hand(house, others, calls)["net"][leaver.name] == stack - 400


def test_a_hand_with_one_player_left_ends_at_once(house):
    ann, bob = house.seat("Ann", "Bob")
    await_turn(house, [ann, bob])
    ann.types("leave")
    ann.types("yes")
    assert bob.table.hand is None
    assert ann.purse + bob.purse + bob.stack == 2000


def test_leave_after_waits_for_the_hands_end_and_sitin_takes_it_back(house):
    ann, bob = guests = house.seat("Ann", "Bob")
    await_turn(house, guests)
    for line in ("leave after", "sitin"):
        ann.types(line)
    bob.types("leave after")
    assert bob.table.in_hand("Bob")
    net = play_hand(house, guests, calls)["net"]
    assert (list(ann.table.seats), bob.purse) == (["Ann"], 1000 + net["Bob"])


def test_walking_out_while_seated_is_refused_with_a_hint(house):
    (ann,) = house.seat("Ann")
    assert all("LEAVE" in ann.types(line) for line in ("s", "goto foyer"))
    assert ann.stack == 400


def test_quit_in_a_hand_asks_first(house):
    ann, bob = house.seat("Ann", "Bob")
    await_turn(house, [ann, bob])
    assert "type YES" in ann.types("quit")
    assert ann.table.in_hand("Ann")
    assert "Goodbye" in ann.types("yes")
    assert list(bob.table.seats) == ["Bob"]


def test_who_sits_out_keeps_the_seat_and_skips_hands(house):
    ann, _, _ = guests = house.seat("Ann", "Bob", "Cat")
    ann.types("sitout")
    assert "Ann" not in play_hand(house, guests, folds)["net"]
    assert ann.stack == 400
    ann.types("sitin")
    assert "Ann" in play_hand(house, guests, folds)["net"]


def test_ten_minutes_out_is_a_leave(house):
    (ann,) = house.seat("Ann")
    ann.types("sitout")
    house.wait(599)
    assert ann.stack == 400
    house.wait(2)
    assert (ann.purse, ann.table.seats) == (1000, {})


def test_showcards_lasts_for_one_buy_in(house):
    (ann,) = house.seat("Ann")
    ann.types("showcards off")
    assert not ann.screen.pictures
    ann.types("leave")
    ann.types("buyin")
    assert ann.screen.pictures


@pytest.fixture
def winner(open_house):
    """Ann has just left a table whose most is 100, with 250."""
    house = open_house(one_table(min_buyin=50, max_buyin=100, pause_seconds=60))
    ann, bob, cat = house.seat("Ann", "Bob", "Cat")
    move_chips(house, bob, ann, 75)
    move_chips(house, cat, ann, 75)
    for guest in (ann, bob, cat):
        guest.types("leave")
    return ann


def test_who_returns_within_the_hour_brings_back_their_stack_even_after_an_abandoned_buy_in(winner):
    assert "at least 250" in winner.types("buyin 100")
    winner.types("buyin")
    winner.types("leave")
    winner.house.crash_and_restart()
    winner.house.wait(3500)
    ann = winner.house.guest("Ann")
    ann.types("buyin")
    assert ann.stack == 250


def test_after_the_hour_the_usual_buy_in_holds(winner):
    winner.house.wait(3601)
    winner.types("buyin")
    assert winner.stack == 100


def test_sitting_down_with_a_thin_purse_does_not_wipe_out_the_stack_that_is_owed(winner):
    house = winner.house
    house.do(house.world.ledger.move, winner.purse - 60, "purse:Ann", "purse:Bob", "test")
    winner.types("buyin")
    assert winner.stack == 60
    winner.types("leave")
    house.give("Ann", 1000)
    winner.types("buyin")
    assert winner.stack == 250


def test_a_table_played_for_honour_speaks_of_no_gold(open_house):
    house = open_house(one_table("kaedreni", stakes="none", pause_seconds=0))
    ann, _ = house.seat("Ann", "Bob")
    view = ann.types("view table")
    assert "Hand 1" in view
    assert not any(word in view for word in ("Stack", "Pot", "Minimum"))


def test_only_those_without_a_seat_are_invited_to_take_one(house):
    (ann,), bob = house.seat("Ann"), visitor(house, "Bob")
    assert "BUYIN" not in ann.types("look")
    assert "BUYIN" in bob.types("look")
