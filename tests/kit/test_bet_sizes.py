"""Bets by name. Ann is the small blind and Bob the big, at 5/10 with no ante."""

import pytest

from casino.games import GAMES
from casino.kit.testing.play import Play
from tests.games.poker.table import holdem
from tests.support.house import one_table
from tests.tables.playing import await_turn


def level_after(play, line):
    play.types(play.due[0], line)
    return play.hand.betting.level


def on_the_flop():
    play = holdem(1000, 1000, 1000)
    play.plays("Cat raise to 40; Ann call; Bob call")
    return play


def test_a_pot_raise_is_a_call_and_then_all_that_the_pot_holds():
    play = holdem(1000, 1000, 1000)
    assert [level_after(play, "raise pot") for _ in range(3)] == [35, 115, 380]


@pytest.mark.parametrize(
    ("line", "level"),
    {
        "raise min": 20, "RAISE TO Minimum": 20, "raise to 3BB": 30, "raise to 2.5 bb": 25,
        "raise by 2 big blinds": 30, "raise 3x": 30, "raise to 2.5X": 25, "raise double": 20,
        "raise half": 22, "raise to pot": 35, "raise by the pot": 35, "bet pot": 35,
        "raise max": 1000, "raise all-in": 1000, "raise to 1,000 gold": 1000,
    }.items(),
)  # fmt: skip
def test_sizes_of_a_raise(line, level):
    assert level_after(holdem(1000, 1000, 1000), line) == level


@pytest.mark.parametrize(
    ("size", "level"),
    {
        "half": 60, "HALF POT": 60, "half-pot": 60, "half the pot": 60, "50%": 60, "33 % of the pot": 39,
        "2/3": 80, "2/3 pot": 80, "two thirds": 80, "a quarter": 30, "pot": 120, "full pot": 120,
        "1.5x pot": 180, ".75 pot": 90, "twice the pot": 240, "min": 10, "3bb": 30, "100 pots": 960,
    }.items(),
)  # fmt: skip
def test_sizes_of_a_bet(size, level):
    assert level_after(on_the_flop(), f"bet {size}") == level


@pytest.mark.parametrize(
    ("size", "why"),
    {
        "1%": "The smallest bet is 10.", "0/3": "more than zero", "1/0": "not an amount",
        "3x": "no bet to multiply", "lots": "MIN, POT, 2/3 or 3BB", "500bb": "The largest bet is 960",
        "9" * 500 + "%": "too long", "-5": "more than zero", "0.5": "whole coins",
    }.items(),
    ids=range(9),
)  # fmt: skip
def test_a_size_that_will_not_do_is_refused(size, why):
    assert why in on_the_flop().refusal("Ann", f"bet {size}")


def test_blinds_are_an_amount_so_raise_asks_to_or_by():
    assert "RAISE TO 30, or RAISE BY 30 (to 40)" in holdem(100, 100, 100).refusal("Cat", "raise 3bb")


def test_the_sizes_on_offer_are_the_legal_ones_and_only_max_is_all_in():
    assert holdem(99, 99, 99).offered("Cat")[-1]["sizes"] == {
        "MIN": 20,
        "HALF": 22,
        "2/3": 26,
        "POT": 35,
        "MAX": 99,
    }
    assert holdem(99, 99, 25).offered("Cat")[-1]["sizes"] == {"MIN": 20, "HALF": 22, "MAX": 25}


@pytest.mark.parametrize("game", ["holdem", "draw", "leng", "kaedreni", "dragon", "chess"])
def test_each_size_on_offer_comes_to_what_it_says(game):
    game = next(each for name, each in GAMES.items() if name.startswith(game))
    first = Play(game, 500, 500, 500, rolls=[1] * 15)
    offer = first.offered(first.due[0])[-1]
    assert len(offer["sizes"]) >= 2
    for name, amount in offer["sizes"].items():
        assert level_after(Play(game, 500, 500, 500, rolls=[1] * 15), f"{offer['command']} {name}") == amount


def test_max_alone_is_the_largest_bet(open_house):
    house = open_house(one_table())
    guests = house.seat("Ann", "Bob")
    assert ", all in." in await_turn(house, guests).types("MAX")


def test_a_game_without_a_pot_takes_min_and_max():
    play = Play(GAMES["blackjack"], 50, 50, 50)
    assert "no pot" in play.refusal("Ann", "bet pot")
    play.plays("Ann bet min; Bob bet max")
    assert play.hand.stacks == {"Ann": 40, "Bob": 0, "Cat": 50}
