"""What one address can take of the things that everyone shares."""

import pytest

from tests.support.clock import OPENING_TIME
from tests.support.house import one_table
from tests.tables.playing import await_turn, folds, names, play_hand, with_tournament
from tests.tournaments.hall import gives_up, state_of

HOME, ELSEWHERE = "203.0.113.1", "203.0.113.2"
COSTLY = "tournament create holdem players 6 house_players 5 fee 1000 turn_seconds 300 bank_seconds 300"


def crowd(house, count, *lines):
    guests = [house.guest(name, address=HOME) for name in names(count)]
    for guest in guests:
        guest.replies = [guest.types(line) for line in lines]
    return guests


def test_an_address_has_a_tenth_of_the_places_for_tournaments_even_after_moving_and_a_restart(open_house):
    house = open_house(one_table())
    *hosts, fourth = crowd(house, 4, "tournament create holdem")
    assert "its share of players' own tournaments, which is 3" in fourth.replies[0]
    house.crash_and_restart()
    house.guest(hosts[0].name, address=ELSEWHERE)
    assert "its share" in house.guest("Ann", address=HOME).types("tournament create holdem")
    assert "You pay" in house.guest("Bob", address=ELSEWHERE).types("tournament create holdem")


def test_an_address_has_a_tenth_of_the_private_rooms(open_house):
    house = open_house(one_table())
    guests = crowd(house, 21, "table create holdem")
    assert ["The room is yours" in guest.replies[0] for guest in guests] == [True] * 20 + [False]
    assert "The room is yours" in house.guest("Ann", address=ELSEWHERE).types("table create holdem")


def test_one_address_leaves_house_players_for_the_tournaments_of_others(open_house):
    house = open_house(one_table())
    crowd(house, 16, COSTLY)
    assert house.casino.tables.services.losses.overall_allowance() == 95_000
    assert "play begins, with 6 players" in house.guest("Ann", address=ELSEWHERE).types(COSTLY)


def test_the_houses_own_tournaments_fill_whatever_players_hold(open_house):
    house = open_house(now=OPENING_TIME - 10)
    for number, name in enumerate(names(16)):
        house.guest(name, address=f"203.0.113.{number}").types(COSTLY)
    ann = house.guest("Ann")
    ann.types("tournament join grand")
    house.wait(15)
    assert "play begins, with 64 players" in ann.heard()
    bob = house.guest("Bob")
    bob.types("tournament join quick")
    house.wait(10)
    assert "play begins, with 6 players" in bob.heard()


def test_a_small_tournament_of_the_houses_fills_after_a_large_one_has_taken_all_it_may(open_house):
    house = open_house(with_tournament(house_players=5))
    house.do(house.casino.tables.services.losses.charge, house.guest("Bob").name, 80_000)
    assert "play begins, with 6 players" in house.guest("Ann").types("tournament join cup")


def test_an_entrant_at_their_limit_does_not_keep_house_players_from_the_others(open_house):
    house = open_house(with_tournament(house_players=4))
    house.do(house.casino.tables.services.losses.charge, house.guest("Bob").name, 5000)
    house.guest("Bob").types("tournament join cup")
    assert "play begins, with 6 players" in house.guest("Ann").types("tournament join cup")


def test_someone_at_their_limit_who_sits_out_does_not_keep_house_players_from_a_table(open_house):
    house = open_house(one_table(min_bet=20, house_players=2))
    (bob,) = house.seat("Bob")
    house.do(house.casino.tables.services.losses.charge, "Bob", 5000)
    bob.types("sitout")
    (ann,) = house.seat("Ann")
    house.wait(5)
    assert len(ann.table.hand.engine.house_players) == 2
    bob.types("sitin")
    play_hand(house, [ann], folds)
    assert sorted(ann.table.seats) == ["Ann", "Bob"]


def test_the_house_loses_a_tenth_of_its_limit_to_one_address(open_house):
    house = open_house(one_table())
    losses, guests = house.casino.tables.services.losses, crowd(house, 3)
    for guest in guests[:2]:
        house.do(losses.charge, guest.name, 4500)
    house.guest("Ann", address=ELSEWHERE)
    assert (losses.allowance(guests[2].name), losses.allowance("Ann")) == (1000, 5000)


def test_an_address_may_fill_a_scheduled_tournament_but_keeps_only_half_against_others(open_house):
    house = open_house(with_tournament(players=4, starts=["09:00"]))
    guests = crowd(house, 5, "tournament join cup")
    for number, name in enumerate(["Ann", "Bob", "Cat"]):
        house.guest(name, address=f"198.51.100.{number}").types("tournament join cup")
    assert list(state_of(house).entries) == [*names(2), "Ann", "Bob"]
    assert [guest.purse for guest in guests] == [900, 900, 1000, 1000, 1000]


@pytest.mark.parametrize("queued", [0, 20])
def test_an_address_that_fills_a_table_and_its_line_gives_up_a_seat_after_the_hand(open_house, queued):
    house = open_house(one_table(seats=4))
    guests = crowd(house, 4 + queued, "north", "buyin", "wait")
    await_turn(house, guests)
    ann = house.guest("Ann", address=ELSEWHERE)
    ann.types("north")
    assert "in line" in ann.types("wait")
    assert len(ann.table.seats) == 4
    play_hand(house, [ann, *guests], folds)
    assert "full" in guests[3].types("buyin")
    assert "You sit down" in ann.types("buyin")


def test_one_address_cannot_fill_a_letterbox(open_house):
    house = open_house(one_table())
    house.guest("Ann").drops()
    *_, third = crowd(house, 3, *["tell ann hello"] * 5)
    assert "its share of messages for Ann, which is 10" in third.replies[0]
    assert "You tell Ann" in house.guest("Bob", address=ELSEWHERE).types("tell ann hello")


def stored_tournaments(house):
    return str(house.database.column("SELECT data FROM records WHERE kind = 'tournament'"))


@pytest.mark.parametrize("phase", ["finished", "cancelled"])
def test_one_that_is_over_keeps_no_address(open_house, phase):
    house = open_house(one_table())
    ann, bob = house.guest("Ann", address=HOME), house.guest("Bob", address=ELSEWHERE)
    ann.types("tournament create holdem players 3")
    bob.types("tournament join ann")
    assert HOME in stored_tournaments(house) and ELSEWHERE in stored_tournaments(house)
    if phase == "finished":
        ann.types("tournament start")
        gives_up(bob)
    else:
        ann.types("tournament cancel")
    house.wait(60)
    assert state_of(house).phase == phase
    assert HOME not in stored_tournaments(house) and ELSEWHERE not in stored_tournaments(house)


def test_addresses_that_are_stored_with_a_result_go_at_the_next_start(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    ann.types("tournament create holdem")
    ann.types("tournament cancel")
    state_of(house).entries["Ann"].address = HOME
    house.do(house.casino.tournaments.records.add, 1, state_of(house))
    assert HOME in stored_tournaments(house)
    house.crash_and_restart()
    assert state_of(house).phase == "cancelled" and HOME not in stored_tournaments(house)
