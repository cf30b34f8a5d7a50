"""Clocks, absence and spectators."""

import pytest

from tests.support.house import one_table
from tests.tables.playing import calls, play_hand, shoves


@pytest.fixture
def house(open_house):
    return open_house(one_table(pause_seconds=0))


@pytest.fixture
def players(house):
    """The one who is due, and the other."""
    guests = house.seat("Ann", "Bob")
    return sorted(guests, key=lambda guest: not guest.is_due)


def test_a_turn_draws_on_the_time_bank_with_a_warning_and_then_folds(house, players):
    slow, _ = players
    house.wait(29)
    assert "time bank" not in slow.heard()
    house.wait(2)
    assert "time bank, which holds 1 minute" in slow.heard()
    assert slow.last("Casino.Turn")["seconds"] == 60
    house.wait(58)
    assert slow.is_due
    house.wait(2)
    assert "You run out of time.\nYou fold" in slow.heard()


def test_running_out_checks_when_that_is_free(house, players):
    first, slow = players
    first.types("call")
    house.wait(91)
    assert "You run out of time.\nYou check" in slow.heard()


def test_what_is_drawn_from_the_bank_stays_spent(house, players):
    slow, other = players
    house.wait(70)
    slow.types("call")
    other.types("raise to 40")
    house.wait(31)
    assert "which holds 20 seconds" in slow.heard()


def test_a_refused_command_does_not_restart_the_clock(house, players):
    slow, _ = players
    house.wait(89)
    slow.types("raise to 11")
    house.wait(2)
    assert "You run out of time" in slow.heard()


def miss_a_turn(house, slow, other):
    while not slow.is_due:
        calls(other)
    while "You run out of time" not in slow.heard():
        house.wait(1)


def test_two_timeouts_in_a_row_sit_a_player_out(house, players):
    slow, other = players
    miss_a_turn(house, slow, other)
    assert not slow.table.seats[slow.name].sitting_out
    miss_a_turn(house, slow, other)
    assert slow.table.seats[slow.name].sitting_out


def test_a_move_between_two_timeouts_keeps_a_player_in(house, players):
    slow, other = players
    miss_a_turn(house, slow, other)
    while not slow.is_due:
        calls(other)
    calls(slow)
    miss_a_turn(house, slow, other)
    assert not slow.table.seats[slow.name].sitting_out


def test_a_dropped_connection_keeps_seat_and_cards(house, players):
    gone, other = players
    hand = gone.types("view hand")
    gone.drops()
    assert "keeps the seat" in other.heard()
    house.wait(20)
    back = house.guest(gone.name)
    assert hand in back.welcome
    assert "Your turn" in back.welcome


def test_who_stays_away_ten_minutes_is_cashed_out(house):
    (ann,) = house.seat("Ann")
    table = ann.table
    ann.drops()
    house.wait(601)
    assert (ann.purse, table.seats, house.world.people.present) == (1000, {}, {})


def test_an_all_in_player_who_drops_stays_in_the_hand(house, players):
    gone, other = players
    shoves(gone)
    gone.drops()
    assert f"{gone.name} shows" in other.types("call")


def test_after_a_restart_the_clock_allows_time_to_reconnect(house, players):
    slow, _ = players
    house.crash_and_restart()
    house.wait(100)
    assert house.guest(slow.name).is_due
    assert house.casino.tables.by_room["green"].seats[slow.name].bank == 60


def test_spectators_see_all_public_play_and_nothing_private(house, players):
    first, _ = players
    cat = house.guest("Cat")
    cat.types("north")
    hidden = [
        card
        for guest in players
        for seat in guest.last("Casino.Table")["seats"]
        for card in seat.get("cards", ())
    ]
    assert len(hidden) == 4
    seen = cat.types("view table") + cat.types("view pot") + cat.types("view hand")
    first.types("raise to 30")
    seen += cat.heard()
    assert f"{first.name} raises to 30" in seen
    assert not set(hidden) & set(seen.replace(".", " ").split())
    assert not any("cards" in seat for view in cat.messages("Casino.Table") for seat in view["seats"])
    assert "You are not seated" in cat.types("fold")
    assert play_hand(house, players, calls) == cat.last("Casino.Result")


def test_the_verb_alone_stars_what_is_legal_now(players):
    first, second = players
    assert "* POKER CALL" in first.types("poker")
    assert "  POKER CALL" in second.types("poker")


@pytest.mark.parametrize("stall", [5, 14, 500])
def test_time_that_the_server_stood_still_is_not_the_players(open_house, stall):
    house = open_house(one_table(pause_seconds=0, turn_seconds=10, bank_seconds=0))
    slow = next(guest for guest in house.seat("Ann", "Bob") if guest.is_due)
    house.wait(2)
    house.clock.stand_still(stall)
    house.wait(7.5)
    assert "out of time" not in slow.heard()
    house.wait(1.5)
    assert "You run out of time" in slow.heard()


def test_stalls_are_watched_for_only_while_a_hand_is_open(open_house):
    house = open_house(one_table())
    for guest in house.seat("Ann", "Bob"):
        guest.types("leave")
        guest.types("leave")
    house.wait(2)
    assert not any(table.seats for table in house.casino.tables.by_room.values())
    wakes, until = 0, house.clock.now() + 600
    while house.clock.tick(until):
        wakes += 1
    assert wakes < 10


def test_a_step_that_fails_as_a_time_bank_starts_leaves_the_turn_timed(open_house, monkeypatch):
    house = open_house(one_table(pause_seconds=0, turn_seconds=10, bank_seconds=5))
    slow = next(guest for guest in house.seat("Ann", "Bob") if guest.is_due)
    hand = slow.table.hand
    with monkeypatch.context() as patch:
        patch.setattr(hand.engine, "describe_turn", lambda name: 1 / 0)
        house.clock.advance(11)
    assert house.world.steps.failures == 1 and slow.table.hand is not hand
    house.world.steps.last_failure = None
    house.wait(15)
    assert "You run out of time" in slow.heard()
