"""One start with the wrong date destroys nothing and strands nothing."""

import pytest

from tests.support.clock import ManualClock
from tests.support.house import PASSWORD, Guest, one_table
from tests.tables.playing import calls, play_hand, with_tournament
from tests.tournaments.hall import enter

HOUR, DAY = 3600, 86400


@pytest.fixture(params=[365 * DAY, 40 * DAY + 5 * HOUR, -365 * DAY, -20_000 * DAY - 7 * HOUR])
def error(request):
    return request.param


def restart(house, clock_moved):
    house.clock = ManualClock(house.clock.now() + clock_moved)
    house.crash_and_restart()


def admits(house, line):
    return "Welcome back" in Guest(house).types(line)


def plays_a_hand(house):
    guests = house.seat("Ann", "Bob")
    play_hand(house, guests, calls)
    for guest in guests:
        guest.types("leave")


def test_hands_and_entries_are_kept_and_the_log_says_what_happened(open_house, caplog, error):
    house = open_house(one_table(), "[storage]\nhistory_days = 7\n")
    for moved in (error, -error):
        plays_a_hand(house)
        restart(house, moved)
    ann = house.guest("Ann")
    assert all(ann.types(f"history {number}").startswith(f"Hand {number}:") for number in (1, 2))
    assert house.database.value("SELECT count(*) FROM brought_forward") == 0
    assert caplog.text.count("date has moved") == 1
    assert caplog.text.count("date has gone back") == 1


def test_the_casino_keeps_the_machines_date(open_house, error):
    house = open_house(one_table())
    house.guest("Ann")
    restart(house, error)
    assert house.world.clock.now() == house.clock.now()


def test_history_goes_once_the_new_date_has_held_for_as_long_as_it_is_kept(open_house, error):
    house = open_house(one_table(), "[storage]\nhistory_days = 7\n")
    plays_a_hand(house)
    restart(house, error)
    for days, kept in ((6, 1), (2, 0)):
        restart(house, days * DAY)
        assert house.database.value("SELECT count(*) FROM hands") == kept
        assert bool(house.database.value("SELECT count(*) FROM entries")) == bool(kept)


def test_bans_last_their_terms_whichever_clock_they_were_made_under(open_house, error):
    house = open_house(one_table())
    names = ("Ann", "Bob")
    for name, moved in zip(names, (error, -error), strict=True):
        house.guest(name)
        house.staff().types(f"ban {name} 3d")
        restart(house, moved)
        assert not admits(house, f"connect Ann {PASSWORD}")
    house.wait(2 * DAY)
    assert not any(admits(house, f"connect {name} {PASSWORD}") for name in names)
    house.wait(2 * DAY)
    assert all(admits(house, f"connect {name} {PASSWORD}") for name in names)


def test_a_wait_and_a_ticket_from_under_the_wrong_clock_run_out_as_usual(open_house, error):
    house = open_house(one_table())
    restart(house, error)
    ann, _ = house.guest("Ann"), house.guest("Bob")
    ann.session.receive(("gmcp", "Casino.Ticket", None))
    ann.types("give 1000 to Bob"), ann.types("yes")
    restart(house, -error)
    assert ann.purse == 0
    house.wait(2 * DAY)
    assert not admits(house, f"resume Ann {ann.last('Casino.Ticket')['ticket']}")
    assert "counts out" in house.guest("Ann").types("cashier")


def test_a_tournament_entered_under_the_wrong_clock_starts_at_its_next_time(open_house, error):
    house = open_house(with_tournament(starts=["09:30"]))  # the clock starts at 08:00
    restart(house, error)
    enter(house, "Ann", "Bob")
    restart(house, -error)
    ann = house.guest("Ann")
    house.wait(80 * 60)
    assert ann.table is None
    house.wait(10 * 60)
    assert sorted(ann.table.seats) == ["Ann", "Bob"]


def test_an_ordinary_closure_counts(open_house, caplog):
    house = open_house(one_table())
    house.guest("Ann")
    house.staff().types("ban Ann 3d")
    restart(house, 4 * DAY)
    assert admits(house, f"connect Ann {PASSWORD}") and "date has moved" not in caplog.text


def test_history_goes_on_ageing_after_a_long_closure(open_house):
    house = open_house(one_table(), "[storage]\nhistory_days = 7\n")
    plays_a_hand(house)
    for days, kept in ((5, 1), (30, 1), (3, 0)):
        restart(house, days * DAY)
        assert house.database.value("SELECT count(*) FROM hands") == kept


def test_a_mute_keeps_the_time_that_it_had_left(open_house, error):
    house = open_house(one_table())
    house.guest("Ann")
    house.staff().types("mute Ann 3d")
    restart(house, error)
    assert "muted you" in house.guest("Ann").types("say hello")
    house.wait(4 * DAY)
    assert "You say" in house.guest("Ann").types("say hello")
