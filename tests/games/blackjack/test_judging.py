"""The house names the basic-strategy play, and marks only the departures that cost."""

import itertools
from random import Random

import pytest

from casino.games.blackjack import BLACKJACK
from casino.games.blackjack.commands import Double, Hit, Split, Stand
from casino.games.blackjack.counting import count
from casino.games.blackjack.returns import return_of
from casino.games.blackjack.strategy import best_move
from casino.kit.offers import Offer
from casino.kit.testing.play import Play, think


def judged(play, line):
    mind = BLACKJACK.house_player("Ann", "wild", play.options, Random(1))
    return think(mind.judge(play.situation("Ann"), BLACKJACK.grammar.parse(line)[0]))


def verdict(held, up, line):
    play = Play(BLACKJACK, 1000, cards=f"{held[0]}s {held[1]}d {up}h 7c")
    play.types("Ann", "bet 10")
    return judged(play, line)


@pytest.mark.parametrize(
    ("held", "up", "line", "better"),
    [
        ("T9", "6", "hit", "STAND"),
        ("TK", "6", "split", "STAND"),
        ("65", "6", "hit", "DOUBLE"),
        ("AA", "6", "hit", "SPLIT"),
        ("T3", "8", "stand", "HIT"),
        ("T6", "T", "double", "HIT"),
    ],
)
def test_a_costly_departure_is_a_mistake_and_the_better_play_is_named(held, up, line, better):
    found = verdict(held, up, line)
    assert (found.mistake, found.line) == (True, better)
    assert f"basic strategy says {better}; {line.upper()} gives up" in found.why


@pytest.mark.parametrize(
    ("held", "up", "line"),
    [("T6", "T", "stand"), ("T2", "4", "hit"), ("A2", "5", "hit"), ("T6", "T", "hit"), ("88", "T", "split")],
)
def test_the_right_play_and_a_close_call_are_not_marked(held, up, line):
    assert not verdict(held, up, line).mistake


def test_no_bet_is_marked():
    assert not judged(Play(BLACKJACK, 1000), "bet 500").mistake


def test_twenty_against_a_six_wins_four_times_in_five():
    assert verdict("TK", "6", "stand").chances == pytest.approx(0.80, abs=0.01)


def test_the_returns_agree_with_basic_strategy_on_every_first_two_cards():
    for *cards, up in itertools.product("23456789TA", repeat=3):
        plays = [Hit, Stand, Double, *([Split] if cards[0] == cards[1] else [])]
        if count(cards).total < 21:
            gains = {play: return_of(play, cards, up).gain for play in plays}
            assert gains[best_move(cards, up, list(map(Offer, plays)))] > max(gains.values()) - 0.01
