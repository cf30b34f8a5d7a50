"""Tournaments: late entry, rebuys and timed levels."""

import pytest

from casino.store.scores import ALL_GAMES
from casino.tables.results.unaided import unaided_in_tournament
from tests.support.clock import ManualClock
from tests.support.house import one_table
from tests.tables.playing import folds, names, play_until, shoves, with_tournament
from tests.tournaments.hall import enter, gives_up, play_out, sizes, state_of

SLOW = {"turn_seconds": 5000}


def under_way(open_house, count=2, table=SLOW, **keys):
    house = open_house(with_tournament(table, **{"players": 9, "wait_seconds": 1} | keys))
    guests = enter(house, *names(count))
    house.wait(1)
    return house, guests


def beats_one(house, guests):
    """Two of them go all in until one is out."""
    state = state_of(house)
    standing = len(state.standing())
    duel = [guest for guest in guests if state.has(guest.name)][:2]
    play_until(
        house,
        guests,
        lambda: len(state_of(house).standing()) < standing,
        lambda guest: (shoves if guest in duel else folds)(guest),
    )
    return next(guest for guest in duel if state_of(house).entries[guest.name].place)


def test_a_latecomer_is_seated_until_entries_close_and_adds_to_the_prize(open_house):
    house, guests = under_way(open_house, late_minutes=2)
    house.wait(119)
    cat = house.guest("Cat")
    assert "You can still enter, for up to 1 second" in cat.types("tournament list")
    assert "You pay 100 and enter The Cup, which is under way" in cat.types("tournament join cup")
    assert (cat.table.id, cat.stack) == ("cup.1", 1000)
    house.wait(1)
    assert "takes no more entries" in house.guest("Dan").types("tournament join 1")
    play_out(house, [*guests, cat])
    assert sorted(guest.purse for guest in [*guests, cat]) == [900, 900, 1200]


def test_the_list_names_no_later_start_by_a_word_that_would_enter_the_one_under_way(open_house):
    house, _ = under_way(open_house, late_minutes=2)
    cat, dan = house.guest("Cat"), house.guest("Dan")
    assert "none taken" not in cat.types("tournament list")
    cat.types("tournament create draw at 08:01 weekly late 5")
    dan.types("tournament join cat")
    house.wait(60)
    eve = house.guest("Eve")
    eve.session.receive(("gmcp", "Casino.Tournaments", None))
    house.settle()
    assert [each["command"][-1] for each in eve.last("Casino.Tournaments")] == ["2", "3", "1"]


def test_with_every_seat_taken_a_latecomer_opens_a_table_at_the_same_stakes(open_house):
    house, guests = under_way(open_house, 4, SLOW | {"seats": 4, "hands_per_level": 1}, late_minutes=20)
    play_until(house, guests, lambda: guests[0].table.format.level == 2, folds)
    guests += enter(house, "Cat")
    assert guests[-1].table.format.level == 2
    play_until(house, guests, lambda: sizes(house) == [2, 3], folds)
    play_out(house, guests)


def test_a_latecomer_must_be_free_and_there_must_be_room(open_house):
    house, _ = under_way(open_house, late_minutes=5, players=3)
    (cat,) = house.seat("Cat")
    assert "LEAVE your table first" in cat.types("tournament join cup")
    enter(house, "Dan")
    assert "is full" in house.guest("Eve").types("tournament join 1")


def test_the_last_player_beaten_has_a_moment_to_rebuy_even_across_a_crash(open_house):
    house, guests = under_way(open_house, rebuys=1)
    assert "still in" in guests[0].types("rebuy")
    loser = beats_one(house, guests)
    assert "REBUY within 30 seconds gives you 1,000 chips for 100 gold" in loser.heard()
    house.restart_game(guests, crashed=True)
    house.wait(20)
    assert "You have 0 rebuys left" in loser.types("rebuy")
    assert (loser.purse, loser.stack, house.faults()) == (800, 1000, [])
    assert "With 2 players and 1 rebuy the prize is 300" in loser.types("tournament status")
    play_out(house, guests)
    assert sum(guest.purse for guest in guests) == 2000
    for guest in guests:
        assert house.casino.scores.of(guest.name)[ALL_GAMES].net == guest.purse - 1000


def test_with_no_rebuy_the_survivor_wins(open_house):
    house, guests = under_way(open_house, rebuys=1)
    beats_one(house, guests)
    house.wait(40)
    assert sorted(guest.purse for guest in guests) == [900, 1100]


def test_places_move_down_for_a_rebuy_and_a_late_entry_and_a_quitter_has_no_rebuy(open_house):
    house, guests = under_way(open_house, 4, rebuys=1)
    first = beats_one(house, guests)
    quitter = guests[-1]
    gives_up(quitter)
    assert "only for those who are beaten" in quitter.types("rebuy")
    first.types("rebuy")
    assert state_of(house).entries[quitter.name].place == 4
    guests += enter(house, "Cat")
    assert state_of(house).entries[quitter.name].place == 5
    play_out(house, guests)


def test_cancelling_refunds_rebuys(open_house):
    house, guests = under_way(open_house, rebuys=1)
    beats_one(house, guests).types("tournament join cup")
    assert state_of(house).fees == 300
    house.staff().types("tournament cancel cup")
    assert [guest.purse for guest in guests] == [1000, 1000]


def test_nobody_buys_in_near_the_prizes(open_house):
    house, guests = under_way(open_house, 6, late_minutes=20, prizes=[65, 35])
    for guest in guests[:2]:
        gives_up(guest)
    assert state_of(house).takes_late_entries
    gives_up(guests[2])
    assert "takes no more entries" in house.guest("Cat").types("tournament join 1")


def test_coming_late_does_not_get_round_the_houses_limit_for_losses(open_house):
    house = open_house(one_table())
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("tournament create holdem house 3 late entry 10 minutes;;tournament start")
    house.do(house.casino.tables.services.losses.charge, "Bob", 4800)
    assert "limit for losses to you" in bob.types("tournament join ann")
    assert "under way" in house.guest("Cat").types("tournament join ann")


def test_an_accomplices_rebuys_add_nothing_that_counts_for_top():
    assert unaided_in_tournament({"Ann": 600}, {"Ann": 1, "Bob": 5}) == {"Ann": 100}
    assert unaided_in_tournament({"Ann": 600}, {"Ann": 3}) == {"Ann": 600}


def test_timed_levels_rise_by_the_clock_and_status_shows_the_next(open_house):
    house, guests = under_way(open_house, level_minutes=5)
    ann = guests[0]
    play_until(house, guests, lambda: ann.table.state.hands_played == 7, folds)
    assert "Stakes: blinds 5/10, ante 1. Next, in 5 minutes: blinds 10/20" in ann.types("tournament status")
    house.wait(300)
    play_until(house, guests, lambda: ann.table.state.hands_played == 8, folds)
    assert "The stakes rise: blinds 10/20" in guests[1].heard() + ann.heard()


def test_status_counts_the_hands_to_the_next_rise(open_house):
    house, guests = under_way(open_house)
    play_until(house, guests, lambda: guests[0].table.state.hands_played == 2, folds)
    assert "Next, in 4 hands: blinds 10/20" in guests[0].types("tournament status")


@pytest.mark.parametrize(("crashed", "left"), [(False, 57), (True, 60)])
def test_a_level_loses_no_time_to_a_restart(open_house, crashed, left):
    house, guests = under_way(open_house, level_minutes=5)
    house.wait(243)
    house.restart_game(guests, crashed)
    house.wait(left - 1)
    assert guests[0].table.format.level == 0
    house.wait(1)
    assert guests[0].table.format.level == 1


def test_a_closure_or_a_stall_raises_no_stakes_and_closes_no_entries(open_house):
    house, _ = under_way(open_house, level_minutes=5, late_minutes=5)
    house.wait(200)
    house.clock.stand_still(1000)
    house.settle()
    house.clock = ManualClock(house.clock.now() + 7200)
    house.crash_and_restart()
    house.wait(90)
    (cat,) = enter(house, "Cat")
    assert "Stakes: blinds 5/10, ante 1. Next, in 90 seconds" in cat.types("tournament status")


@pytest.mark.parametrize(
    "words",
    [
        "level_minutes 5 late_minutes 10 rebuys 2",
        "Levels 5 min, late entry 10 minutes, rebuy 2",
        "levels=5 late=10 rebuys=2",
    ],
)
def test_a_player_asks_for_them(open_house, words):
    house = open_house(one_table())
    house.guest("Ann").types(f"tournament create holdem {words}")
    plan = state_of(house).plan
    assert (plan.level_minutes, plan.late_minutes, plan.rebuys, plan.wait_seconds) == (5, 10, 2, 0)


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("rebuys 6", "at most 5"),
        ("rebuys 1 late 0", "cannot then be 0"),
        ("late 5 format advance", "only with the format"),
        ("levels 5 hands_per_level 3", "cannot be used with"),
        ("levels 1 house 3", "you cannot set level_minutes"),
    ],
)
def test_bad_terms_are_refused(open_house, words, why):
    assert why in open_house(one_table()).guest("Ann").types(f"tournament create holdem {words}")
