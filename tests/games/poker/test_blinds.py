"""The button and the blinds, from hand to hand."""

import random

from casino.games.poker import HOLDEM
from casino.games.poker.blinds import BIG_BLIND
from casino.kit.codec import from_data
from casino.kit.hand import Player
from casino.kit.testing.play import Play

SEATS = "ABCDEF"


class Table:
    def __init__(self):
        self.carry = None

    def deal(self, names, fresh=""):
        """The button, and what each player posts."""
        players = [Player(name, SEATS.index(name), 100, fresh=name in fresh) for name in names]
        self.play = Play(HOLDEM, *players, carry=self.carry)
        self.carry = self.play.hand.carry
        view = self.play.view()
        return view["button"], {seat["name"]: seat["bet"] for seat in view["seats"] if seat["bet"]}


def with_button_at_a(names):
    table = Table()
    table.deal(names)
    assert table.deal(names) == ("A", {"B": 5, "C": 10})
    return table


def test_the_small_blind_and_then_the_button_fall_on_the_seat_of_a_broke_big_blind():
    table = with_button_at_a("ABCD")
    assert table.deal("ABD") == ("B", {"D": 10})
    assert table.deal("ABD") == (None, {"D": 5, "A": 10})
    assert table.deal("ABD") == ("D", {"A": 5, "B": 10})


def test_nobody_pays_the_big_blind_twice_when_three_become_two():
    assert with_button_at_a("ABC").deal("BC") == ("C", {"B": 10, "C": 5})


def test_who_joins_a_running_game_posts_a_big_blind_and_may_raise():
    table = with_button_at_a("ABCD")
    assert table.deal("ABCDE", fresh="E") == ("B", {"C": 5, "D": 10, "E": 10})
    assert [offer["command"] for offer in table.play.offered("E")][1:] == ["POKER CHECK", "POKER RAISE TO"]


def test_who_joins_in_the_big_blind_posts_it_once():
    assert with_button_at_a("ABC").deal("ABCD", fresh="D") == ("B", {"C": 5, "D": 10})


def test_nobody_posts_to_enter_a_game_that_is_not_running():
    table = Table()
    assert table.deal("ABC", fresh="ABC") == ("C", {"A": 5, "B": 10})
    assert table.deal("BDEF", fresh="DEF") == (None, {"B": 5, "D": 10})


def test_who_sat_out_posts_only_if_the_big_blind_passed_them():
    table = with_button_at_a("ABCDE")
    table.deal("ACDE")
    assert table.deal("ABCDE", fresh="B")[1] == {"D": 5, "E": 10}
    table.deal("BCDE")
    assert table.deal("ABCDE", fresh="A")[1] == {"B": 5, "C": 10, "A": 10}


def test_the_big_blind_moves_on_by_one_player_whoever_comes_and_goes():
    rng, table, last = random.Random(1), Table(), None
    for _ in range(500):
        names = sorted(rng.sample(SEATS, rng.randint(2, 6)))
        button, _ = table.deal(names)
        positions = table.play.hand.positions
        (big,) = [blind.name for blind in positions.blinds if blind.what == BIG_BLIND]
        if last:
            assert big == next((name for name in names if name > last), names[0])
        assert big != button
        assert big in positions.order[:2]
        last = big


def test_a_table_may_have_any_blinds_and_no_ante_and_they_rise_together():
    play = Play(HOLDEM, *[100] * 9, seats=9, small_blind=1, min_bet=3, ante=0, level=1)
    assert play.stacks == [98, 94, *[100] * 7]
    assert "ante" not in play.heard("Ann")
    assert play.options.describe_stakes(1) == "blinds 2/6, no ante"


def test_options_stored_with_only_a_big_blind_keep_their_forced_bets():
    assert from_data({"min_bet": 50}, HOLDEM.options).describe_stakes(2) == "blinds 75/150, ante 15"
