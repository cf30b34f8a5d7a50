"""Tournaments: starting."""

import pytest

from tests.tables.playing import (
    await_turn,
    calls,
    play_hand,
    with_tournament,
)
from tests.tournaments.hall import enter, gives_up, state_of


def test_it_starts_when_full_and_the_next_one_opens(open_house):
    house = open_house(with_tournament(players=2, chips=500))
    ann, bob = enter(house, "Ann", "Bob")
    assert (ann.table.id, ann.stack, bob.stack, ann.purse) == ("cup.1", 500, 500, 900)
    cat, _ = enter(house, "Cat", "Dan")
    assert cat.table.id == "cup.2"


def test_a_scheduled_one_starts_at_its_time_after_a_reminder_even_across_a_restart(open_house):
    house = open_house(with_tournament(starts=["09:30", "07:00"]))  # the clock starts at 08:00
    enter(house, "Ann", "Bob")
    house.crash_and_restart()
    ann = house.guest("Ann")
    assert "starts at its set time" in ann.types("tournament start")
    house.wait(90 * 60 - 30)
    assert "play starts in a minute" in ann.heard()
    assert ann.table is None
    house.wait(25)
    assert sorted(ann.table.seats) == ["Ann", "Bob"]


def test_with_too_few_players_at_its_time_it_is_cancelled(open_house):
    house = open_house(with_tournament(every_minutes=10))
    (ann,) = enter(house, "Ann")
    house.wait(601)
    assert "too few players" in ann.heard()
    assert ann.purse == 1000


def test_it_starts_early_when_every_entrant_says_so(open_house):
    ann, bob = enter(open_house(with_tournament()), "Ann", "Bob")
    assert "Waiting for 1 other" in ann.types("tournament start")
    assert "play begins, with 2 players" in bob.types("tournament start")


def test_a_schedule_costs_an_empty_casino_nothing(open_house):
    house = open_house(with_tournament(every_minutes=1, house_players=5))
    assert not house.clock.has_timers()


def test_an_entrant_at_another_table_finishes_the_hand_first(open_house):
    house = open_house(with_tournament(players=2))
    ann, cat = house.seat("Ann", "Cat")
    await_turn(house, [ann, cat])
    ann.types("tournament join cup")
    enter(house, "Bob")
    assert "You will go when this hand ends" in ann.heard()
    net = play_hand(house, [cat, ann], calls)["net"]
    house.wait(1)
    assert (ann.table.id, ann.purse) == ("cup.1", 900 + net["Ann"])


def test_a_call_that_comes_to_nothing_costs_nobody_a_seat(open_house):
    house = open_house(with_tournament(green={"turn_seconds": 300}))
    ann, cat = house.seat("Ann", "Cat")
    ann.types("tournament create holdem players 2")
    await_turn(house, [ann, cat])
    bob = house.guest("Bob")
    bob.types("table create blackjack"), bob.types("buyin")
    await_turn(house, [bob])
    bob.types("bet 10")
    bob.types("tournament join ann")
    play_hand(house, [cat, ann], calls)
    house.wait(10)
    assert state_of(house).phase == "open" and ann.table.hand is None, "she is dealt no hand to wait for"
    bob.types("tournament leave")
    house.wait(10)
    assert ann.table.id == "green" and ann.table.in_hand("Ann")


def test_a_crowd_is_fetched_from_other_tables(open_house):
    house = open_house(with_tournament(players=6, green={"seats": 6}))
    guests = house.seat("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
    for guest in guests:
        guest.types("tournament join cup")
    assert all(guest.table.id.startswith("cup.") for guest in guests)


def test_an_entrant_who_is_bound_to_another_game_is_refunded(open_house):
    house = open_house(with_tournament(wait_seconds=5, green={"freezeout": True}))
    ann, dan = house.seat("Ann", "Dan")
    for line in ("ready", "tournament join cup"):
        ann.types(line)
    dan.types("ready")
    bob, _ = enter(house, "Bob", "Cat")
    house.wait(6)
    assert (ann.table.id, ann.purse, len(bob.table.seats)) == ("green", 600, 2)


def test_a_winner_may_join_a_rematch_before_the_last_table_is_cleared(open_house):
    house = open_house(with_tournament(players=2))
    ann, bob = enter(house, "Ann", "Bob")
    gives_up(bob)
    bob.types("tournament join cup")
    assert "play begins" in ann.types("tournament join cup")
    house.wait(30)
    assert sorted(ann.table.seats) == ["Ann", "Bob"]


@pytest.mark.parametrize("terms", ["players 2", "players 2 minutes 30"])
def test_it_goes_back_to_waiting_if_whoever_filled_it_withdraws(open_house, terms):
    house = open_house(with_tournament())
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types(f"tournament create holdem {terms}")
    due = state_of(house).due
    bob.types("tournament join ann;;tournament leave")
    house.wait(60)
    assert (state_of(house).phase, state_of(house).due, ann.purse) == ("open", due, 900)
    assert "play begins" in bob.types("tournament join ann")


def test_an_eager_entrant_who_is_left_alone_goes_on_waiting(open_house):
    house = open_house(with_tournament())
    ann, bob = enter(house, "Ann", "Bob")
    ann.types("tournament start")
    bob.types("tournament leave")
    assert state_of(house).phase == "open"
