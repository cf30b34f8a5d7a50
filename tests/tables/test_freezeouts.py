"""Games played to one winner at an ordinary table."""

import pytest

from tests.support.house import one_table
from tests.tables.playing import TO_ONE_WINNER, await_turn, calls, folds, play_hand, play_until


@pytest.fixture
def house(open_house):
    return open_house(one_table("dragon", min_buyin=300, max_buyin=300, hands_per_level=2))


@pytest.fixture
def players(house):
    guests = house.seat("Ann", "Bob", "Cat")
    for guest in guests:
        guest.types("dragon ready")
    return guests


def test_a_game_starts_only_when_all_are_ready_and_until_then_anyone_leaves_freely(house):
    ann, bob, cat = house.seat("Ann", "Bob", "Cat")
    assert "Waiting for Bob and Cat" in ann.types("ready")
    bob.types("ready")
    house.wait(60)
    assert not ann.table.state.running
    assert "YES" not in cat.types("leave")
    assert cat.purse == 1000
    assert "The game begins" in ann.heard()


def test_who_never_gets_ready_does_not_hold_the_table_for_ever(house):
    ann, bob, cat = house.seat("Ann", "Bob", "Cat")
    ann.types("ready")
    bob.types("ready")
    house.wait(601)
    assert ann.table.state.running
    assert cat.purse == 1000


def test_there_are_no_top_ups(players):
    assert "no top-ups" in players[0].types("buyin 10")


def test_latecomers_wait_for_the_next_game(house, players):
    (dan,) = house.seat("Dan")
    assert "Wait for this game to end" in dan.types("ready")
    assert "Dan" not in play_hand(house, players, folds)["net"]
    dan.types("leave")
    assert dan.purse == 1000


def test_the_stakes_rise_on_a_schedule(house, players):
    antes = []
    for _ in range(5):
        antes.append(await_turn(house, players).last("Casino.Table")["least_ante"])
        play_hand(house, players, folds)
    assert antes == [1, 1, 2, 2, 3]


def test_dragon_deck_is_played_to_one_winner_who_gets_a_quitters_kitty(house, players):
    ann, bob, cat = players
    await_turn(house, players)
    assert "forfeits your stack of 290" in cat.types("leave")
    assert cat.table.in_hand("Cat")
    cat.types("yes")
    house.crash_and_restart()
    ann, bob = house.guest("Ann"), house.guest("Bob")
    play_until(house, [ann, bob], lambda: not ann.table.seats)
    assert sorted([ann.purse, bob.purse]) == [700, 1600]
    assert cat.purse == 700


@pytest.mark.parametrize("moving_on", [lambda ann: ann.house.wait(20), lambda ann: ann.types("buyin")])
def test_the_winner_is_shown_as_champion_for_a_while_and_may_sit_down_again(house, players, moving_on):
    ann, bob, cat = players
    for guest in (bob, cat):
        guest.types("leave"), guest.types("yes")
    for guest in players:
        view = guest.last("Casino.Table")
        assert (view["champion"], view["notice"]) == ("Ann", "Ann wins the game, with 900 gold.")
        assert [each["command"] for each in view["seating"]] == ["DRAGON BUYIN"]
    moving_on(ann)
    assert cat.last("Casino.Table")["champion"] == ""


def dawdles(guest):
    guest.house.wait(20)
    calls(guest)


@pytest.mark.parametrize("absence", [lambda cat: cat.types("sitout"), lambda cat: cat.drops()])
def test_the_absent_are_never_removed_and_go_on_paying(house, players, absence):
    ann, bob, cat = players
    absence(cat)
    began = house.clock.now()
    for _ in range(8):
        net = play_hand(house, [ann, bob], dawdles)["net"]
    assert house.clock.now() - began > 700
    assert "Cat" in ann.table.seats
    assert net["Cat"] == -10


@pytest.mark.parametrize("game", TO_ONE_WINNER)
def test_a_game_ends_even_if_everyone_is_absent(open_house, game):
    house = open_house(one_table(game, freezeout=True, hands_per_level=1))
    guests = house.seat("Ann", "Bob")
    for line in ("ready", "sitout"):
        for guest in guests:
            guest.types(line)
    house.wait(1800)
    assert not guests[0].table.seats
    assert min(guest.purse for guest in guests) == 600


def test_closing_the_table_shares_out_the_forfeits(house, players):
    ann, bob, cat = players
    cat.types("leave")
    cat.types("yes")
    table = ann.table
    table.state.closed = True
    house.do(table.refresh)
    assert (ann.purse, bob.purse, cat.purse) == (1150, 1150, 700)
