import random
from collections import Counter
from itertools import product

import pytest

from casino.games.dice.odds import InTurn, Together, keeps, outcomes, place_of
from casino.games.dice.ranking import strength
from casino.kit.bet_events import Called, Folded
from tests.games.dice.tables import kaedreni, leng
from tests.support.engine import think


def mind_of(play, name, style="steady"):
    return play.game.house_player(name, style, play.options, random.Random(1))


def move(play, name, style="steady"):
    return think(mind_of(play, name, style).decide(play.situation(name)))


def endings(kept):
    """Every way that the other dice can fall, counted one by one."""
    counts = Counter(strength(kept + thrown) for thrown in product(range(1, 7), repeat=5 - len(kept)))
    return {made: count / counts.total() for made, count in counts.items()}


def test_the_chances_of_a_reroll_are_exact():
    assert outcomes((1, 2, 4, 5))[place_of((1, 2, 3, 4, 5))] == pytest.approx(1 / 6)
    assert outcomes(())[place_of((2, 3, 4, 5, 6))] == pytest.approx(120 / 7776)
    assert all(sum(outcomes(kept)) == pytest.approx(1) for kept in keeps((1, 2, 3, 4, 6)))


def test_kaedreni_chances_agree_with_counting_every_case():
    ann, bob = (4, 3, 2, 4, 1), (6, 6, 1, 5, 5)
    replies = [endings(kept) for kept in keeps(bob)]

    def holds(made):
        return 1 - max(
            sum(p * ((his > made) + (his == made) / 2) for his, p in each.items()) for each in replies
        )

    held = {made: holds(made) for made in endings(())}
    counted = max(sum(p * held[made] for made, p in endings(kept).items()) for kept in keeps(ann))
    assert think(InTurn().chance((ann, bob), 0)) == pytest.approx(counted)
    assert think(InTurn().chance((ann, bob), 1)) == pytest.approx(1 - counted)


@pytest.mark.parametrize("odds", [InTurn, Together])
def test_the_chances_of_a_table_add_up(odds):
    hands = ((4, 3, 2, 4, 1), (6, 4, 1, 5, 2), (3, 3, 5, 5, 1), (2, 2, 2, 6, 1))
    assert sum(think(odds().chance(hands, me)) for me in range(4)) == pytest.approx(1, abs=0.002)


@pytest.mark.parametrize(
    ("to_beat", "dice", "line"),
    [
        ("11234", "66123", "REROLL NONE"),
        ("66654", "22345", "REROLL 2"),  # two ways to a straight
        ("66661", "23456", "REROLL 1 2 3 4"),  # a straight is no use against four of a kind
        ("55566", "66611", "REROLL NONE"),
        ("22223", "66611", "REROLL 4 5"),
    ],
)
def test_the_last_to_reroll_plays_for_just_what_will_win(to_beat, dice, line):
    play = kaedreni(0, 0, rolls=to_beat + dice, stakes="none")
    play.plays("Ann roll; Bob roll; Ann keep all")
    assert move(play, "Bob") == line


def test_with_the_main_pot_lost_it_plays_for_the_side_pot():
    play = kaedreni(10, 100, 100, rolls="66666 66654 22345")
    play.plays("Ann bet 10; Bob accept; Cat accept; Ann roll; Bob roll; Cat roll")
    play.plays("Bob raise to 30; Cat accept; Ann keep all; Bob keep all")
    assert move(play, "Cat") == "REROLL 2"


@pytest.mark.parametrize("style", ["tight", "wild", "watchful", "steady"])
def test_it_raises_when_far_ahead_and_calls_only_at_the_right_price(style):
    def answer(raise_to):
        play = leng(500, 500, rolls="66612 55123")
        assert move(play, "Ann", style).startswith("RAISE TO")
        play.types("Ann", f"raise to {raise_to}")
        return move(play, "Bob", style)

    assert (answer(11), answer(200)) == ("CALL", "FOLD")


def test_it_raises_more_against_someone_who_keeps_calling():
    def raise_after(event):
        play = leng(500, 500, rolls="66612 55123")
        mind = mind_of(play, "Ann", "watchful")
        for each in play.events("Ann") + [event] * 20:
            mind.observe(each)
        return int(think(mind.decide(play.situation("Ann"))).split()[-1])

    assert raise_after(Called("Bob", "call", 10, False)) > raise_after(Folded("Bob", "fold"))


def test_it_takes_a_large_blind_stake_only_when_it_will_reroll_last():
    play = kaedreni(500, 500, 500)
    play.plays("Ann bet 500")
    assert move(play, "Bob", "wild") == "PASS"
    play.plays("Bob accept")
    assert move(play, "Cat", "wild") == "ACCEPT"
