from datetime import UTC, datetime

import pytest

from casino.text.refusal import Refusal
from casino.text.schedules import read_slot
from casino.text.typed_times import take_appointment


def instant(written):
    return datetime.fromisoformat(written).replace(tzinfo=UTC).timestamp()


NOW = instant("2027-01-13 09:00")  # a Wednesday


@pytest.mark.parametrize(
    "words",
    [
        "at Fri 20:00",
        "FRIDAY 8PM",
        "on friday, at 8 p.m.",
        "8 pm Fri",
        "at 20.00 on Friday",
        "fri 20h",
        "this friday at 2000",
        "next Friday at eight in the evening",
        "friday night at 8 o'clock",
        'starts="Fri 20:00"',
        "15 Jan 8 pm",
        "Friday the 15th of January 2027 at 20:00",
        "January 15, 20:00",
        "2027-01-15 20:00",
        "fri 19:00 UTC",
        "fri 2pm New York time",
        "fri 2pm EST",
        "fri 19:00 in Europe/London",
        "sat 4am (Tokyo)",
    ],
)
def test_a_time_is_read_as_people_type_it_among_other_options(words):
    start, rest = take_appointment(f"prizes 70/30 {words} fee 1,000", NOW, "Europe/Paris")
    assert (start.at, start.weekly, rest) == (instant("2027-01-15 19:00"), False, "prizes 70/30 fee 1,000")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("at 08:30", "01-14 08:30"),
        ("at 10:30", "01-13 10:30"),
        ("tonight at 8:30", "01-13 20:30"),
        ("tomorrow noon", "01-14 12:00"),
        ("tomorrow 12am", "01-14 00:00"),
        ("friday at midnight", "01-16 00:00"),
        ("friday night at 1am", "01-16 01:00"),
        ("wed 09:00", "01-20 09:00"),
        ("weds 20:00", "01-13 20:00"),
        ("next wednesday 20:00", "01-20 20:00"),
        ("thurs 7.30pm", "01-14 19:30"),
    ],
)
def test_it_is_the_next_such_time(words, expected):
    assert take_appointment(words, NOW, "UTC")[0].at == instant(f"2027-{expected}")


@pytest.mark.parametrize(
    "words", ["weekly fee 5 at fri 8pm", "every friday at 8pm fee 5", "fee 5 fridays 20:00"]
)
def test_there_are_several_ways_to_say_weekly(words):
    start, rest = take_appointment(words, NOW, "UTC")
    assert (str(start.slot), start.weekly, rest) == ("Friday 20:00", True, "fee 5")


def test_a_line_without_a_time_is_left_whole():
    line = "rope on prizes 50/30/20 fee:50 blinds 5/10 minutes 5"
    assert take_appointment(line, NOW, "UTC") == (None, line)


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("friday at eight", "Is that 8am or 8pm"),
        ("fri 8:30", "Is that 8:30am or 8:30pm"),
        ("weekly", "Say at what time"),
        ("fri 25:00", "not a time of day"),
        ("fri 20:61", "not a time of day"),
        ("fri 13pm", "not a time of day"),
        ("today 08:00", "has passed"),
        ("fri sat 20:00", "more than one day"),
        ("thu 15 jan 20:00", "more than one day"),
        ("30 feb 20:00", "not a date"),
        ("9999-12-31 24:00", "not a date"),
        ("march 20:00", "which day"),
        ("fri 20:00 Europe/Pariss", "Did you mean Europe/Paris"),
        ("daily at 20:00", "not daily"),
    ],
)
def test_what_is_unclear_is_refused_with_the_cause(words, why):
    with pytest.raises(Refusal, match=why):
        take_appointment(words, NOW, "UTC")


@pytest.mark.parametrize(
    ("written", "start", "following"),
    [
        ("Fri 20:00", "03-20", ["03-26 19:00", "04-02 18:00"]),
        ("Sun 02:30", "03-20", ["03-21 01:30", "03-28 01:30", "04-04 00:30"]),  # skipped on the 28th
        ("02:30", "10-30", ["10-30 00:30", "10-31 00:30", "11-01 01:30"]),  # repeated on the 31st
    ],
)
def test_a_slot_keeps_to_the_wall_clock_and_falls_once_when_the_clocks_change(written, start, following):
    now = instant(f"2027-{start}")
    for expected in following:
        now = read_slot(written).next_after(now, "Europe/Paris")
        assert now == instant(f"2027-{expected}")
