"""Moments in words: a clock time in the reader's zone, and how far off it is."""

from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from attrs import frozen

from casino.text.refusal import Refusal
from casino.text.styled import Terminal, Text
from casino.text.words import counted, duration, nearest, quoted

_TOO_SOON_FOR_A_CLOCK = 120


@cache
def zones() -> dict[str, str]:
    """Each zone's name, by that name and by its city alone, in lower case. The first call reads the disk."""
    names = sorted(available_timezones() - {"localtime", "Factory"})
    return {name.rpartition("/")[2].lower(): name for name in names if not name.startswith("Etc/")} | {
        name.lower(): name for name in names
    }


def read_zone(word: str) -> str:
    if zone := zones().get(word.lower()):
        return zone
    like = nearest(word, zones())
    suggestion = f" Did you mean {zones()[like]}?" if like else ""
    raise Refusal(
        f"There is no time zone {quoted(word)}.{suggestion} "
        "Name one such as Europe/Paris, America/New_York or UTC."
    )


@frozen
class Countdown:
    """A wait, which ticks in a panel."""

    seconds: float

    def __call__(self, screen: Terminal) -> str:
        return duration(self.seconds)


def when(wait: float, now: float, zone: str) -> Text:
    """As "in 2 hours 31 minutes, at 11:31 CET", with the date if that is a day or more away."""
    if wait < _TOO_SOON_FOR_A_CLOCK:
        return Text("in ", Countdown(wait))
    moment = datetime.fromtimestamp(round(now + wait), ZoneInfo(zones().get(zone.lower(), "UTC")))
    letters = f"{moment:%Z}"
    label = letters if letters.isalpha() else f"UTC{letters}"  # some zones have only an offset
    date = f" on {moment.day} {moment:%B}" if wait >= 86400 else ""
    return Text("in ", Countdown(wait), f", at {moment:%H:%M} {label}{date}")


def age(seconds: float) -> str:
    """How long ago, in whole units of the largest kind of which there are two."""
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * length:
            return counted(int(seconds // length), unit)
    return duration(seconds)
