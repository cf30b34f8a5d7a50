"""Waits and clock times in words."""

import pytest

from casino.text.layout import plain
from casino.text.times import age, when
from casino.text.words import duration
from tests.support.clock import OPENING_TIME
from tests.tables.playing import with_tournament


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (0.2, "1 second"),
        (60, "1 minute"),
        (90, "90 seconds"),
        (121, "3 minutes"),
        (3599.9, "1 hour"),
        (151 * 60, "2 hours 31 minutes"),
        (60 * 3600 + 60, "2 days 12 hours 1 minute"),
    ],
)
def test_a_wait_is_right_to_the_minute(seconds, words):
    assert duration(seconds) == words


def test_an_age_is_never_more_than_has_passed():
    assert [age(45), age(179), age(151 * 60)] == ["45 seconds", "2 minutes", "2 hours"]


@pytest.mark.parametrize(
    ("wait", "zone", "words"),
    [
        (10, "UTC", "in 10 seconds"),
        (600, "Asia/Kathmandu", "in 10 minutes, at 13:55 UTC+0545"),
        (180 * 86400, "Europe/Paris", "in 180 days, at 10:00 CEST on 14 July"),
        (600, "Gone/Away", "in 10 minutes, at 08:10 UTC"),
    ],
)
def test_a_clock_time_names_its_zone(wait, zone, words):
    assert plain(when(wait, OPENING_TIME, zone)) == words


@pytest.mark.parametrize("zone", ["Europe/Pariss", "../../etc/passwd", "Europe"])
def test_an_unknown_zone_is_refused(open_house, zone):
    ann = open_house(with_tournament()).guest("Ann")
    assert "There is no time zone" in ann.types(f"config timezone {zone}")
    assert "TIMEZONE is UTC" in ann.types("config timezone")


@pytest.mark.parametrize("zone", ["Europe/Paris", "EUROPE/paris", "paris"])
def test_each_reader_sees_a_start_on_their_own_clock(open_house, zone):
    house = open_house(with_tournament(starts=["10:31"]))
    ann, bob = house.guest("Ann"), house.guest("Bob")
    assert "TIMEZONE is Europe/Paris" in ann.types(f"config timezone {zone}")
    for line in ("tournaments", "tournament status cup", "tournament join cup", "tournament status"):
        assert "in 2 hours 31 minutes, at 11:31 CET." in ann.types(line)
    assert "in 2 hours 31 minutes, at 10:31 UTC." in bob.types("tournaments")


def test_a_misspelled_city_is_answered_with_its_zone(open_house):
    ann = open_house(with_tournament()).guest("Ann")
    assert "Did you mean Europe/Paris?" in ann.types("config timezone Pariss")
