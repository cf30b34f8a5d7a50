"""storage.history_days."""

from tests.fairness.playing import calmly

DAY = 86400
A_WEEK = "[storage]\nhistory_days = 7\n"


def count(house, table):
    return house.database.value(f"SELECT count(*) FROM {table}")


def go_home(evening, days):
    for guest in evening.guests:
        guest.types("leave")
        guest.types("yes")
    evening.house.wait(days * DAY)


def come_back(evening):
    for guest in evening.guests:
        guest.types("buyin")


def test_old_hands_and_entries_go_during_play_and_the_books_still_balance(sit_down):
    evening = sit_down(config=A_WEEK)
    house, ann = evening.house, evening.guests[0]
    evening.play(25, calmly)
    go_home(evening, 5)
    come_back(evening)
    evening.play(1, calmly)
    go_home(evening, 3)
    assert not house.clock.has_timers()
    assert "in the last 7 days" in ann.types("history 25")
    come_back(evening)
    evening.play(1, calmly)
    assert (count(house, "hands"), count(house, "hand_players")) == (2, 3)  # the last is still in the seats
    assert house.database.value("SELECT min(at) FROM entries") > house.clock.now() - 7 * DAY
    assert ann.types("history 26").startswith("Hand 26:")
    assert house.faults() == []
    house.database.connection.execute("UPDATE brought_forward SET amount = amount + 1 WHERE account = 'mint'")
    assert any("mint holds" in fault for fault in house.faults())
    house.database.connection.execute("UPDATE brought_forward SET amount = amount - 1 WHERE account = 'mint'")


def test_start_up_sweeps_and_no_number_is_used_again(sit_down):
    evening = sit_down(config=A_WEEK)
    house = evening.house
    evening.play(3, calmly)
    go_home(evening, 8)
    house.crash_and_restart()
    assert [count(house, table) for table in ("hands", "hand_players", "entries")] == [0, 0, 0]
    house.crash_and_restart()
    ann, _ = house.seat("Ann", "Bob")
    house.wait(3)
    assert ann.table.hand.number == 4


def test_a_void_hand_keeps_its_number_and_leaves_no_record(sit_down):
    evening = sit_down()
    house, ann = evening.house, evening.guests[0]
    house.wait(3)
    table = ann.table
    house.do(table.changing()(table.lifecycle.void))
    assert ann.types("history 1").startswith("Hand 1 is not one that you have finished")
    house.crash_and_restart()
    ann, _, _ = (house.guest(guest.name) for guest in evening.guests)
    house.wait(5)
    assert ann.table.hand.number == 2


def test_zero_days_keeps_everything(sit_down):
    evening = sit_down(config="[storage]\nhistory_days = 0\n")
    evening.play(1)
    go_home(evening, 4000)
    evening.house.crash_and_restart()
    assert evening.house.guest("Ann").types("history 1").startswith("Hand 1:")


def test_every_hand_of_a_long_sitting_is_found_before_and_after_a_crash_and_leaving(sit_down):
    evening = sit_down()
    house, name = evening.house, evening.guests[0].name
    evening.play(30, calmly)
    house.crash_and_restart()
    ann = house.guest(name)
    for line in ("look", "leave"):
        ann.types(line)
        assert all(ann.types(f"history {number}").startswith(f"Hand {number}:") for number in range(1, 31))
