"""The house marks a side wager at a bad price, and nothing else."""

from random import Random

import pytest

from casino.kit.testing.play import think
from tests.games.hazard.tables import kings


def verdict(before, line, name="Cat", **options):
    """The chance is 4, and the true odds against it are 10/3."""
    play = kings("13", **options)
    play.plays(f"Ann cast; {before}" if before else "Ann cast")
    mind = play.game.house_player(name, "steady", play.options, Random(1))
    return think(mind.judge(play.situation(name), play.game.grammar.parse(line)[0]))


@pytest.mark.parametrize(
    ("before", "line", "better", "words"),
    [
        ("", "bet 30 on win at 2/1", "BET 30 ON WIN", "staked 30 to win 60, and the true odds of 10/3"),
        ("Bob bet 30 on lose at evens", "take 1", "BET 30 ON WIN", "against the 4 pay 100."),
        ("Bob bet 10 on win at 10/1", "take 1", "BET 100 ON LOSE", "staked 100 to win 10"),
    ],
)
def test_a_side_wager_far_below_the_true_odds_is_a_mistake(before, line, better, words):
    judged = verdict(before, line)
    assert (judged.mistake, judged.line) == (True, better)
    assert words in judged.why


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ("", "bet 30 on win"),
        ("", "bet 6 on lose"),  # rounded down, but there is no better price to ask
        ("", "bet 30 on win at 3/1"),
        ("Bob bet 30 on win", "take 1"),
        ("Bob bet 30 on win at 2/1", "take 1"),
    ],
)
def test_a_side_wager_near_the_true_odds_or_better_is_not_marked(before, line):
    assert not verdict(before, line).mistake


def test_the_chances_are_those_of_the_side_that_the_player_is_on():
    assert verdict("", "bet 30 on win").chances == pytest.approx(3 / 13)
    assert verdict("Bob bet 30 on win", "take 1").chances == pytest.approx(10 / 13)


def test_no_price_is_marked_where_the_dice_may_be_crooked():
    assert not verdict("", "bet 30 on win at evens", cheating=True).mistake


def test_a_cast_is_never_a_mistake():
    assert not verdict("", "cast", "Ann").mistake
