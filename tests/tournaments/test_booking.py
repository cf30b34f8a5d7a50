"""Tournaments: booked ahead and weekly. The clock starts on Friday 15 January 2027, at 08:00 UTC."""

from datetime import UTC, datetime

import pytest

from casino.area_files.areas import load_areas
from casino.games import GAMES
from tests.support.clock import ManualClock
from tests.support.house import one_table
from tests.tables.playing import names, with_tournament
from tests.tournaments.hall import enter, gives_up, state_of

MINUTE, HOUR, DAY = 60, 3600, 86400


def instant(written):
    return datetime.fromisoformat(f"2027-{written}").replace(tzinfo=UTC).timestamp()


def wait_until(house, written):
    house.wait(instant(written) - house.clock.now())


def closed_until(house, written):
    house.clock = ManualClock(instant(written) - 5)
    house.crash_and_restart()


def bookings(house):
    return [state for state in house.casino.tournaments.records.hosted() if state.phase == "open"]


def books(house, words):
    ann = house.guest("Ann")
    assert "You pay 100" in (reply := ann.types(f"tournament create holdem {words}")), reply
    return ann


def test_a_booking_is_in_its_hosts_zone_and_outlasts_crashes(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    ann.types("config timezone new_york")
    assert "at 20:00 EST on 29 January" in ann.types("tournament create holdem jan 29 8pm")
    enter(house, "Bob", which="ann")
    closed_until(house, "01-20 00:00")
    ann = house.guest("Ann")
    house.guest("Bob")
    wait_until(house, "01-30 00:59:59")
    assert ann.table is None
    house.wait(1)
    assert sorted(ann.table.seats) == ["Ann", "Bob"] and not bookings(house)


def test_a_weekly_one_keeps_its_hour_across_a_skipped_time_and_crashes(open_house):
    house = open_house(one_table(), now=instant("03-20"))
    books(house, "every sunday at 02:30 paris").types("tournament leave")
    for start in ("03-21 01:30", "03-28 01:30", "04-04 00:30", "04-11 00:30"):
        house.crash_and_restart()
        ann, bob = enter(house, "Ann", "Bob", which="ann")
        house.wait(instant(start) - house.clock.now() - 1)
        assert ann.table is None
        house.wait(1)
        gives_up(bob)
        house.wait(60)
    assert ann.purse == 1400


def test_an_area_file_gives_a_day_and_a_zone(open_house):
    house = open_house(with_tournament(starts=["sat 20:00"], timezone="Europe/Paris"))
    ann, _ = enter(house, "Ann", "Bob")
    assert "every Saturday at 20:00, Europe/Paris time" in ann.types("tournament status")
    assert state_of(house).due == instant("01-16 19:00")


@pytest.mark.parametrize(
    ("keys", "why"), [({"starts": ["Fry 20:00"]}, "is not a time"), ({"timezone": "Pariss"}, "Europe/Paris")]
)
def test_an_area_files_bad_day_or_zone_is_named(tmp_path, keys, why):
    (tmp_path / "test.toml").write_text(with_tournament(**keys))
    with pytest.raises(Exception, match=why):
        load_areas(tmp_path, GAMES)


def test_a_weekly_one_lapses_after_three_weeks_unplayed(open_house):
    house = open_house(one_table())
    ann = books(house, "fri 20:00 weekly house_players 2")
    ann.types("tournament leave")
    wait_until(house, "01-29 19:59")
    assert len(bookings(house)) == 1
    house.wait(2 * MINUTE)
    assert "has lapsed" in ann.heard()
    assert (list(house.casino.tournaments.records.all()), house.clock.has_timers()) == ([], False)


def test_its_host_ends_a_weekly_one(open_house):
    house = open_house(one_table())
    ann = books(house, "fri 20:00 weekly")
    ann.types("tournament cancel")
    assert (ann.purse, house.casino.tournaments.live) == (1000, {})


def test_a_start_missed_by_long_is_refunded_and_told_and_the_next_week_stands(open_house):
    house = open_house(one_table())
    books(house, "fri 20:00 weekly")
    enter(house, "Bob", which="ann")
    closed_until(house, "01-15 20:16")
    bob = house.guest("Bob")
    assert "the casino was closed when it was due to start" in bob.types("messages")
    assert bob.purse == 1000
    assert [(each.due, each.unplayed) for each in bookings(house)] == [(instant("01-22 20:00"), 0)]


def test_a_start_missed_by_little_is_told_and_waits_only_until_its_entrants_are_back(open_house):
    house = open_house(one_table())
    books(house, "fri 20:00")
    enter(house, "Bob", which="ann")
    closed_until(house, "01-15 20:10")
    ann = house.guest("Ann")
    assert "was due 10 minutes ago" in ann.types("messages")
    house.wait(30)
    assert ann.table is None
    house.guest("Bob")
    house.wait(1)
    assert sorted(ann.table.seats) == ["Ann", "Bob"]


@pytest.mark.parametrize("crashed", [False, True])
def test_a_restart_that_cuts_nobody_off_delays_no_start(open_house, crashed):
    house = open_house(with_tournament(starts=["08:10"]))
    ann, bob, cat = enter(house, "Ann", "Bob", "Cat")
    cat.drops()
    wait_until(house, "01-15 08:09:50")
    house.restart_game([ann, bob], crashed)
    wait_until(house, "01-15 08:10")
    assert len(ann.table.seats) == 3


def test_after_a_leap_in_the_date_a_single_booking_is_refunded_and_a_weekly_one_put_off(open_house):
    house = open_house(one_table())
    books(house, "fri 20:00")
    house.guest("Bob").types("tournament create holdem fri 20:00 weekly")
    closed_until(house, "03-01 12:00")
    assert house.guest("Ann").purse == 1000
    assert "It starts in 4 days 8 hours" in house.guest("Bob").types("messages")


def test_bookings_have_their_own_limits_and_hold_neither_live_places_nor_the_houses_gold(open_house):
    house = open_house(one_table())
    guests = [house.guest(name, address="203.0.113.1") for name in names(11)]
    replies = [guest.types("tournament create holdem house_players 5 sat 20:00") for guest in guests]
    assert ["You pay" in reply for reply in replies] == [True] * 10 + [False]
    assert "its share of booked tournaments" in replies[-1]
    assert house.casino.tables.services.losses.overall_allowance() == 100_000
    assert "already have a booking" in guests[0].types("tournament create holdem sun 20:00")
    assert "TOURNAMENT JOIN 11." in guests[0].types("tournament create holdem")
    assert "Say which, by number: 11" in guests[1].types(f"tournament join {guests[0].name}")


@pytest.mark.parametrize(
    ("words", "why"), [("1 March 20:00", "at most 28 days ahead"), ("fri 20:00 minutes 5", "not both")]
)
def test_a_bad_booking_is_refused(open_house, words, why):
    assert why in open_house(one_table()).guest("Ann").types(f"tournament create holdem {words}")
