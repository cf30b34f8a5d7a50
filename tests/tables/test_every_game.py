"""Every registered game, played through the whole server by GMCP alone."""

import random

import pytest

from casino.games import GAMES
from tests.support.house import one_table, random_choice

every_game = pytest.mark.parametrize("game", GAMES)


def results(guest):
    return guest.messages("Casino.Result")


def play(house, guests, hands, rng):
    for _ in range(5000):
        if len(results(guests[0])) >= hands:
            return
        for guest in guests:
            view = guest.last("Casino.Table")
            if guest.is_due:
                guest.moves_at_random(rng)
            elif ready := [extra for extra in view["extras"] if extra["command"].endswith("READY")]:
                guest.types(ready[0]["command"])
            elif [each for each in view["seating"] if each["command"].endswith("BUYIN")]:
                house.give(guest.name, 1000)
                guest.types("buyin")
        house.wait(1)
    raise AssertionError("the hands were never played")


@every_game
def test_people_can_play_by_gmcp_alone(open_house, game):
    house = open_house(one_table(game))
    guests = house.seat("Ann", "Bob", "Cat")
    play(house, guests, 8, random.Random(1))
    assert all(sum(result["net"].values()) + result["house"] == 0 for result in results(guests[0]))


@every_game
def test_a_lone_newcomer_is_in_a_hand_within_fifteen_seconds(open_house, game):
    house = open_house(one_table(game, house_players=3))
    (ann,) = house.seat("Ann")
    if ann.table.options.freezeout:
        ann.types("ready")
    house.wait(5)
    assert ann.table.in_hand("Ann")
    assert [seat["house"] for seat in ann.last("Casino.Table")["seats"]] == [False, True, True, True]


@every_game
def test_the_house_plays_on_and_leaves_with_the_last_person(open_house, game, caplog):
    house = open_house(one_table(game, house_players=3))
    (ann,) = house.seat("Ann")
    play(house, [ann], 5, random.Random(2))
    table = ann.table
    ann.types("quit")
    ann.types("yes")
    house.wait(1000)
    assert not table.seats
    assert not house.clock.has_timers()
    assert "refused" not in caplog.text


@every_game
def test_after_a_crash_at_any_move_each_player_sees_what_they_saw(open_house, game):
    house, rng = open_house(one_table(game, freezeout=False, pause_seconds=0)), random.Random(3)
    guests = house.seat("Ann", "Bob")
    for _ in range(10):
        if not any(guest.is_due for guest in guests):
            break
        before = [guest.last("Casino.Table") for guest in guests]
        house.crash_and_restart()
        assert house.faults() == []
        guests = [house.guest(guest.name) for guest in guests]
        assert [guest.last("Casino.Table") for guest in guests] == before
        due = next(guest for guest in guests if guest.is_due)
        due.types(random_choice(due.last("Casino.Turn")["options"], rng))
    assert house.clock.now() > 1_800_000_000


@every_game
def test_a_table_whose_players_never_move_comes_to_rest(open_house, game):
    house = open_house(one_table(game))
    ann, bob = house.seat("Ann", "Bob")
    for guest in (ann, bob):
        guest.types("ready")
    house.wait(3 * 3600)
    assert len(ann.table.seats) <= 1  # whoever outlasts the other is not being waited for
    assert ann.purse + ann.stack + bob.purse + bob.stack + house.world.ledger.balance("house") == 2000
