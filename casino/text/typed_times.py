"""A day and a time as people type them among other words: `every friday at 8pm, new york time`."""

import re
from contextlib import suppress
from datetime import date, time, timedelta

from attrs import frozen

from casino.text.refusal import Refusal
from casino.text.schedules import DAYS, Slot, date_at, instant, weekday_of
from casino.text.times import read_zone, zones
from casino.text.words import quoted

_MONTHS = "january february march april may june july august september october november december"
_HOURS = "one two three four five six seven eight nine ten eleven twelve"
_MONTH_NUMBERS = {
    name[:length]: number for number, name in enumerate(_MONTHS.split(), 1) for length in (3, 4, 9)
}
_HOUR_NUMBERS = {name: str(number) for number, name in enumerate(_HOURS.split(), 1)}
_SPELLINGS = _HOUR_NUMBERS | {"noon": "12pm", "midday": "12pm", "midnight": "24:00", "weds": "wed"}
_HALVES = {"morning": "am", "afternoon": "pm", "evening": "pm", "night": "pm", "tonight": "pm"}
_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1}
_WEEKLY = {"weekly", "every", "each", *(f"{day.lower()}s" for day in DAYS)}
_OPENERS = {"at", "next", "this", "starts", "starting", "zone", "timezone", "daily", *_DAYS_AHEAD, *_WEEKLY}
_FILLERS = {"on", "in", "the", "of", "time", "week", "o'clock", "oclock"}
# Whoever types these means the region's clocks, summer and winter.
_REGIONS = {
    "America/New_York": "et est edt",
    "America/Chicago": "ct cst cdt",
    "America/Denver": "mt mst mdt",
    "America/Los_Angeles": "pt pst pdt",
    "Europe/London": "uk bst",
    "Europe/Paris": "cest",
    "Australia/Sydney": "aest aedt",
}
_ZONE_LETTERS = {letters: zone for zone, each in _REGIONS.items() for letters in each.split()}

_MONTH = "|".join(_MONTH_NUMBERS)
_NTH = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?: (?P<year>20\d\d)(?= .*\d))?"  # with no time after it, 2030 is half past eight
_DATES = (
    r"(?P<year>\d{4})-(?P<month>\d\d?)-(?P<day>\d\d?)",
    rf"{_NTH} (?:of )?(?P<month>{_MONTH}){_YEAR}",
    rf"(?P<month>{_MONTH}) (?:the )?{_NTH}{_YEAR}",
)
_CLOCK = re.compile(r"(\d\d?)(?:[:.h]?([0-5]\d))?(am|pm|h)?", re.ASCII)
_PLAINLY_A_TIME = re.compile(r"\d+(:\d\d|h\d*|st|nd|rd|th|-\d+-\d+)|[\d:.]+[ap]m")
_FOR_EXAMPLE = "For example: at Fri 20:00, tomorrow 8pm, or on 15 March at 19:30 Paris."


@frozen
class Appointment:
    at: float
    slot: Slot  # as typed, even if the clocks skip it this time
    zone: str
    weekly: bool


def take_appointment(line: str, now: float, zone: str) -> tuple[Appointment | None, str]:
    """Also returns the rest of the line. `zone` holds unless the line names another."""
    line = re.sub(r"(?<=\d) ?([ap])\.?m\b\.?", r"\1m", line.lower().replace("=", " ").replace("@", " at "))
    typed = re.sub(r",(?!\d)|(?<!\d),", " ", line).split()
    words = [word.strip("\"'()").removesuffix(".") for word in typed]
    taken: list[str] = []
    rest: list[str] = []
    place, is_taking = 0, False
    while place < len(words):
        word, length = words[place], 1
        if is_taking and "_".join(words[place : place + 2]) in zones():
            word, length = "_".join(words[place : place + 2]), 2
        is_taking = _opens(words, place) or (is_taking and _continues(word))
        if is_taking:
            taken.append(word)
        else:
            rest.append(typed[place])
        place += length
    return _read(taken, now, zone) if taken else None, " ".join(rest)


def _opens(words: list[str], place: int) -> bool:
    word, following = words[place], "".join(words[place + 1 : place + 2])
    if word == "on":  # which may also be a switch's value
        return following[:1].isdigit() or following == "the" or _names_a_day(following)
    if word.isdigit():  # which may also be an option's value
        return following in _MONTH_NUMBERS and (place == 0 or words[place - 1][:1].isdigit())
    return word in _OPENERS or _names_a_day(word) or bool(_PLAINLY_A_TIME.fullmatch(word))


def _names_a_day(word: str) -> bool:
    return word in _MONTH_NUMBERS or _weekday(word) is not None


def _weekday(word: str) -> int | None:
    return weekday_of(word.removesuffix("s"))


def _continues(word: str) -> bool:
    known = (_FILLERS, _SPELLINGS, _HALVES, ("am", "pm"))
    return word[:1].isdigit() or _is_zone(word) or any(word in each for each in known)


def _is_zone(word: str) -> bool:
    return word in _ZONE_LETTERS or word in zones() or bool(re.match(r"[a-z]+/|(utc|gmt)[-+]", word))


def _read(words: list[str], now: float, zone: str) -> Appointment:
    if "daily" in words:
        raise Refusal("It can be weekly, but not daily.")
    for word in filter(_is_zone, words):
        zone = _ZONE_LETTERS.get(word) or read_zone(word)
    today = date_at(now, zone)
    day, line = _take_date(" ".join(_SPELLINGS.get(word, word) for word in words), today)
    clock, past_midnight = _read_clock(line.split())
    weekdays = {weekday for word in words if (weekday := _weekday(word)) is not None}
    days = {today + timedelta(days=_DAYS_AHEAD[word]) for word in words if word in _DAYS_AHEAD}
    days |= {day} if day else set()
    if len(days) > 1 or len(weekdays | {each.weekday() for each in days}) > 1:
        raise Refusal("That names more than one day. Give one.")
    if days:
        day = days.pop() + timedelta(days=past_midnight)
    else:
        slot = Slot(clock, (weekdays.pop() + past_midnight) % 7 if weekdays else None)
        day = slot.next_day(now, zone)
        if "next" in words and (slot.weekday is None or day == today + timedelta(days=past_midnight)):
            day += timedelta(days=7)
    if (at := instant(day, clock, zone)) <= now:
        raise Refusal(f"{clock:%H:%M} on {day.day} {day:%B} has passed, by {zone} time.")
    return Appointment(at, Slot(clock, day.weekday()), zone, weekly=not _WEEKLY.isdisjoint(words))


def _take_date(line: str, today: date) -> tuple[date | None, str]:
    match = next(filter(None, (re.search(rf"(?<!\S){each}(?!\S)", line, re.ASCII) for each in _DATES)), None)
    if not match:
        return None, line
    month, day = _MONTH_NUMBERS.get(match["month"]) or int(match["month"]), int(match["day"])
    year = int(match["year"] or today.year + ((month, day) < (today.month, today.day)))
    with suppress(ValueError):
        if abs(year - today.year) <= 1:
            return date(year, month, day), line[: match.start()] + line[match.end() :]
    raise Refusal(f"{quoted(match[0])} is not a date in the coming year.")


def _read_clock(words: list[str]) -> tuple[time, bool]:
    """And whether it is in the small hours after the day named, as "Friday at midnight" is."""
    numbers = [word for word in words if word[:1].isdigit()]
    if not numbers:
        raise Refusal(f"Say at what time. {_FOR_EXAMPLE}")
    match = _CLOCK.fullmatch(" ".join(numbers))
    if not match or int(match[1]) > (12 if match[3] in ("am", "pm") else 24):
        raise Refusal(f"{quoted(' '.join(numbers))} is not a time of day. {_FOR_EXAMPLE}")
    if stray := next((word for word in words if word in _MONTH_NUMBERS), None):
        raise Refusal(f"Say which day of {quoted(stray)}. {_FOR_EXAMPLE}")
    hour, minute = int(match[1]), int(match[2] or 0)
    said = next((_HALVES.get(word, word) for word in words if word in (*_HALVES, "am", "pm")), None)
    half = match[3] or said
    if not {"night", "tonight"}.isdisjoint(words) and (hour < 5 or hour == 12) and match[3] != "pm":
        hour = 24 + hour % 12
    elif half in ("am", "pm") and 1 <= hour <= 12:
        hour = hour % 12 + (12 if half == "pm" else 0)
    elif not half and 1 <= hour <= 12 and match[1][0] != "0" and not (match[2] and hour >= 10):
        raise Refusal(f"Is that {match[0]}am or {match[0]}pm?")
    return time(hour % 24, minute), hour >= 24
