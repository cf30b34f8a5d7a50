"""Three months of a club's weekly league. The test keeps its own table, from what the players were told."""

import random
import re
from collections import Counter, defaultdict
from datetime import date, datetime, timedelta

from tests.community.test_clubs import found, leaves
from tests.support.clock import ManualClock
from tests.support.house import TRUSTED, Guest, one_table
from tests.tables.playing import play_until

MEMBERS = ("Ann", "Bob", "Cal", "Dee", "Eli")
WEDNESDAYS = [date(2027, 2, 3) + timedelta(weeks=week) for week in range(13)]
SUMMER_TIME = date(2027, 3, 28)  # in Paris


def paris(day, time):
    return datetime.fromisoformat(f"{day}T{time}+0{1 + (day >= SUMMER_TIME)}:00").timestamp()


class Club:
    """Its members, logged in, and the place that each has been told."""

    def __init__(self, house, monkeypatch):
        self.house, self.places, send = house, {}, Guest.send

        def overhear(guest, outputs):
            read = len(guest.unread)
            send(guest, outputs)
            for place in re.findall(r"You finish (\d)|You are the winner", " ".join(guest.unread[read:])):
                self.places[guest.name] = int(place or 1)

        monkeypatch.setattr(Guest, "send", overhear)
        self.guests = {guest.name: guest for guest in found(house, *MEMBERS)}

    def play_until(self, done):
        play_until(self.house, list(self.guests.values()), done)

    def crash(self, until=None):
        if until:
            self.house.clock = ManualClock(until - 5)
        self.house.crash_and_restart()
        self.guests = {name: self.house.guest(name) for name in self.guests}

    def wait_until(self, instant):
        self.house.wait(instant - self.house.clock.now())


def expected(nights):
    points, played, wins = Counter(), Counter(), Counter()
    for places in nights:
        for name, place in places.items():
            points[name] += 1 + len([other for other in places.values() if other > place])
            played[name] += 1
            wins[name] += place == 1
    merit = {name: (points[name], wins[name]) for name in points}
    return sorted(
        (
            1 + sum(other > merit[name] for other in merit.values()),
            name,
            points[name],
            played[name],
            wins[name],
        )
        for name in points
    )


def shown(guest, season=""):
    rows = re.findall(
        r"(?m)^ +(\d)\w\w +(\w+) +(\d+) +(\d+) +(\d+)$", guest.types(f"club standings {season}")
    )
    return [(int(place), name, *map(int, figures)) for place, name, *figures in rows]


def test_three_months_across_summer_time_seasons_ends_and_crashes(open_house, monkeypatch):
    config = 'timezone = "Europe/Paris"\n' + TRUSTED
    house, rng = open_house(one_table(), config, now=paris(date(2027, 2, 1), "12:00")), random.Random(1)
    club, nights, leader = Club(house, monkeypatch), defaultdict(list), "Ann"
    club.guests["Ann"].types("club tournament holdem fee 20 every Wednesday at 23:55 Paris")
    for week, day in enumerate(WEDNESDAYS):
        start, month = paris(day, "23:55"), f"{day:%B}"
        club.wait_until(start - 3600)
        if week == 10:  # The leader goes, and the night carries on under the next.
            leaves(club.guests.pop("Ann"))
            leader = "Bob"
        entrants = {leader, *rng.sample(sorted(club.guests), 3)}
        for name in entrants:
            club.guests[name].types("tournament join league")
        if week % 3 == 0:
            club.crash()
        if week == 5:  # The casino is closed all evening.
            club.crash(until=start + 7200)
            assert all("closed when it was due" in club.guests[name].types("messages") for name in entrants)
            continue
        if week == 2:  # It opens a little late.
            club.crash(until=start + 120)
            house.wait(1)
        else:
            club.wait_until(start - 1)
            assert not any(guest.table for guest in club.guests.values())
            house.wait(1)
        assert {name for name, guest in club.guests.items() if guest.table} == entrants
        club.places = {}
        if day == date(2027, 3, 31):  # It is still in play as March ends in Paris, though not in UTC.
            club.crash(until=paris(date(2027, 4, 1), "00:01"))
            month = "April"
        if week % 2:  # A crash once somebody is out.
            club.play_until(lambda: club.places)
            club.crash()
        club.play_until(lambda: not house.casino.tournaments.records.running())
        if week % 4 == 0:  # And one straight after the result.
            club.crash()
        assert club.places.keys() == entrants
        nights[month].append(club.places)
        assert shown(club.guests["Bob"]) == expected(nights[month])

    club.crash(until=paris(date(2027, 5, 1), "00:00"))
    bob = club.guests["Bob"]
    assert {month: len(played) for month, played in nights.items()} == {"February": 4, "March": 3, "April": 5}
    assert shown(bob) == [] and shown(bob, "last") == expected(nights["April"])
    for month, played in nights.items():
        table = expected(played)
        winners = " and ".join(name for place, name, *_ in table if place == 1)
        assert shown(bob, month) == table
        assert f"{month} 2027 went to {winners}." in bob.types("club standings")
    assert "no table for" in bob.types("club standings january")
