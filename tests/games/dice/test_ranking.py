from collections import Counter
from itertools import pairwise, product

import pytest

from casino.games.dice import LENG
from casino.games.dice.ranking import Kind, strength
from casino.text.layout import plain
from casino.text.refusal import Refusal


def rank(words):
    return plain(LENG.grammar.parse(f"dice rank {words}")[0].answer())


def test_the_7776_rolls_fall_into_the_known_counts():
    counts = Counter(strength(dice).kind for dice in product(range(1, 7), repeat=5))
    assert [counts[kind] for kind in Kind] == [480, 3600, 1800, 1200, 120, 120, 300, 150, 6]


def test_only_identical_hands_tie():
    assert len({strength(dice) for dice in product(range(1, 7), repeat=5)}) == 252


def test_the_worst_of_each_kind_beats_the_best_of_the_kind_below():
    ladder = "12346 13456 11234 66543 11223 66554 11123 66654 12345 23456 11122 66655 11112 66665 11111 66666"
    for worse, better in pairwise(ladder.split()):
        assert rank(f"{worse} vs {better}").endswith("The second hand wins.")


@pytest.mark.parametrize(
    ("better", "worse"),
    [("33311", "22266"), ("33322", "33311"), ("66112", "55446"), ("66331", "66225"), ("22134", "11654")],
)
def test_the_dice_that_make_the_hand_count_first(better, worse):
    assert rank(f"{better} vs {worse}").endswith("The first hand wins.")


@pytest.mark.parametrize(("better", "worse"), [("44612", "44532"), ("44632", "44631"), ("55556", "55554")])
def test_the_spare_dice_then_count_from_the_top(better, worse):
    assert rank(f"{better} vs {worse}").endswith("The first hand wins.")


@pytest.mark.parametrize("words", ["4 3 2 4 1", "43241", "4,3, 2,4,1", "Four three two FOUR one"])
def test_rank_reads_a_hand_however_it_is_typed(words):
    assert rank(words) == "4 3 2 4 1 is a pair of fours."


def test_rank_names_both_hands():
    assert rank("2 6 2 6 2 VS 2 2 2 6 6").splitlines() == [
        "First: 2 6 2 6 2 is a full house (twos over sixes).",
        "Second: 2 2 2 6 6 is a full house (twos over sixes).",
        "The hands tie.",
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("1 2 3 4", "That is 4 dice"),
        ("123456", "That is 6 dice"),
        ("1 2 3 4 7", '"7" is not a face'),
        ("1 2 3 4 ²", '"²" is not a face'),
        ("12345 vs As", '"as" is not a face'),
    ],
)
def test_rank_says_what_is_wrong_with_a_hand(words, cause):
    with pytest.raises(Refusal, match=cause):
        rank(words)
