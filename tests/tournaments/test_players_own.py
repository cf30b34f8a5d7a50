"""Tournaments: players' own."""

import pytest

from tests.support.house import one_table
from tests.tournaments.hall import enter, gives_up, play_out


def test_a_player_holds_one_that_friends_join_by_name(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    assert "TOURNAMENT JOIN ann" in ann.types(
        "tournament create Hold'Em players=8, fee 50 prizes 70/30 seats 4"
    )
    assert "It takes two" in ann.types("tournament start")
    assert "one at a time" in ann.types("tournament create draw")
    guests = [ann, *enter(house, "Bob", "Cat", which="Ann")]
    assert "280 for 1st and 120 for 2nd" in ann.types("tournament status")
    ann.types("tournament start")
    assert "only the staff" in ann.types("tournament cancel")
    gives_up(guests[2])
    play_out(house, guests)
    assert sorted(guest.purse for guest in guests) == [950, 995, 1055]


@pytest.mark.parametrize("words", ["minutes 60", "in 60 mins", "in an hour", "in 0 hours 60 minutes"])
def test_a_wait_is_given_in_several_ways(open_house, words):
    assert "It starts in 1 hour" in open_house(one_table()).guest("Ann").types(
        f"tournament create draw {words}"
    )


def test_only_its_host_can_call_one_off(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    ann.types("tournament create leng")
    (bob,) = enter(house, "Bob", which="ann")
    assert "Only its host" in bob.types("tournament cancel ann")
    ann.types("tournament cancel")
    assert "Every fee has been refunded" in bob.heard()
    assert (ann.purse, bob.purse) == (1000, 1000)


def test_one_that_never_fills_is_refunded(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    ann.types("tournament create chess")
    house.wait(2 * 3600 + 1)
    assert (ann.purse, house.casino.tournaments.live) == (1000, {})


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("blackjack", "cannot be played to one winner"),
        ("holdem players 500", "players: must be at most 128"),
        ("holdem prizes 70/20", "add up to 100"),
        ("holdem blinds 0/15", "small_blind: must be from 1"),
        ("holdem max_buyin 15", "There is no option"),
        ("holdem fee 5000", "your purse holds only 1,000"),
        ("holdem players 64 house 63 fee 0", "house_players: must be at most 15"),
        ("holdem players 9 house 8 fee 1000", "The house pays at most 5,000 in fees"),
        ("holdem house 5 prizes 34/33/33", "you cannot set prizes"),
        ("holdem house 5 chips 10", "you cannot set chips"),
    ],
)
def test_bad_terms_are_refused(open_house, words, why):
    house = open_house(one_table())
    ann = house.guest("Ann")
    assert why in ann.types(f"tournament create {words}")
    assert (ann.purse, house.casino.tournaments.live) == (1000, {})
