"""Which day, week and season an instant is in, by the operator's time zone."""

from datetime import date, time, timedelta

from attrs import frozen

from casino.text.schedules import date_at, instant
from casino.text.times import read_zone


@frozen
class Period:
    key: str  # as stored: "2031-03-09", "2031-W10" or "2031-03". Those of one length sort by time.
    name: str  # as read: "9 March 2031", "the week of 3 March 2031" or "March 2031"
    start: float
    end: float  # the start of the next

    def __contains__(self, at: float) -> bool:
        return self.start <= at < self.end


class Calendar:
    def __init__(self, zone: str) -> None:
        self._zone = read_zone(zone)
        self._latest_day = Period("", "", 0, 0)  # every hand asks for today

    def day(self, at: float) -> Period:
        if at not in self._latest_day:
            day = date_at(at, self._zone)
            name = f"{day.day} {day:%B %Y}"
            self._latest_day = self._period(day.isoformat(), name, day, day + timedelta(days=1))
        return self._latest_day

    def week(self, at: float) -> Period:
        """From Monday."""
        day = date_at(at, self._zone)
        monday = day - timedelta(days=day.weekday())
        name = f"the week of {monday.day} {monday:%B %Y}"
        return self._period(f"{monday:%G-W%V}", name, monday, monday + timedelta(days=7))

    def season(self, at: float) -> Period:
        """A calendar month."""
        return self.season_keyed(f"{date_at(at, self._zone):%Y-%m}")

    def season_keyed(self, key: str) -> Period:
        first = date.fromisoformat(f"{key}-01")
        return self._period(key, f"{first:%B %Y}", first, (first + timedelta(days=31)).replace(day=1))

    def is_season(self, key: str) -> bool:
        return len(key) == len("2031-03")

    def _period(self, key: str, name: str, first: date, after: date) -> Period:
        return Period(key, name, instant(first, time(), self._zone), instant(after, time(), self._zone))
