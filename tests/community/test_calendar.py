from datetime import datetime

import pytest

from casino.community.calendar import Calendar


def instant(written):
    return datetime.fromisoformat(written).timestamp()


def test_a_season_is_a_month_in_the_operators_zone():
    at = instant("2030-12-31T23:30Z")
    assert Calendar("UTC").season(at).name == "December 2030"
    season = Calendar("Europe/Paris").season(at)
    assert (season.key, season.name, season.start) == ("2031-01", "January 2031", at - 1800)


def test_a_week_runs_from_monday_across_the_new_year():
    week = Calendar("UTC").week(instant("2031-01-05T23:59Z"))
    assert (week.key, week.name) == ("2031-W01", "the week of 30 December 2030")


def test_the_day_that_the_clocks_go_forward_is_an_hour_short():
    day = Calendar("Europe/Paris").day(instant("2031-03-30T12:00Z"))
    assert (day.key, day.end - day.start) == ("2031-03-30", 23 * 3600)


@pytest.mark.parametrize("zone", ["UTC", "America/Santiago", "America/Havana", "Australia/Lord_Howe"])
@pytest.mark.parametrize("length", ["day", "week", "season"])
def test_each_period_starts_where_the_last_one_ends(zone, length):
    period_at = getattr(Calendar(zone), length)
    period = period_at(instant("2031-12-01T12:00Z"))
    while period.start < instant("2033-02-01T00:00Z"):
        following = period_at(period.end)
        assert period_at(period.end - 0.001) == period
        assert following.start == period.end and following.key > period.key
        period = following
