"""How the house plays. Its win rates are measured by scripts/arena."""

import random

import pytest

from casino.games.poker import DRAW, HOLDEM
from casino.games.poker.discards import worth_keeping
from casino.kit.testing.play import think
from tests.games.poker.table import AA, KK, draw, holdem


def mind(style="steady", name="Ann", game=HOLDEM, seed=1):
    return game.house_player(name, style, game.options(), random.Random(seed))


def watch(player, play):
    for event in play.events(player.name):
        player.observe(event)


def move(player, play):
    watch(player, play)
    return think(player.decide(play.situation(player.name)))


def facing_all_in(cards):
    play = holdem(1000, 1000, holes=(cards, KK))
    play.plays("Bob allin")
    return play


def test_it_calls_an_all_in_with_aces_and_folds_rubbish():
    assert move(mind(), facing_all_in(AA)) == "CALL"
    assert move(mind(), facing_all_in("7h2d")) == "FOLD"


def test_it_calls_more_lightly_once_an_opponent_has_gone_all_in_every_hand():
    player = mind()
    assert move(player, facing_all_in("AdTc")) == "FOLD"
    for _ in range(20):
        watch(player, facing_all_in("7h2d"))
    assert move(player, facing_all_in("AdTc")) == "CALL"


def test_it_can_sit_down_in_the_middle_of_a_hand():
    player, earlier = mind(), facing_all_in(AA)
    earlier.plays("Ann call")
    for event in earlier.events()[2:]:
        player.observe(event)
    assert move(player, facing_all_in(AA)) == "CALL"


@pytest.mark.parametrize(("bet", "folds"), [(10, False), (600, True)])
def test_it_draws_to_a_flush_only_at_a_good_price(bet, folds):
    play = holdem(1000, 1000, holes=("5h4h", KK), board="Qh 9h Jc 2s 3c")
    play.plays(f"Bob raise to 50; Ann call; Ann check; Bob check; Ann check; Bob bet {bet}")
    assert (move(mind(), play) == "FOLD") == folds


def on_the_river_with_nothing():
    play = holdem(1000, 1000, holes=("5h4d", KK), board="Qh 9h Jc 2s 8c")
    play.plays("Bob call; Ann check" + "; Ann check; Bob check" * 2)
    return play


def bluffs(style, bob_answers="", hands=0):
    count = 0
    for seed in range(20):
        player = mind(style, seed=seed)
        earlier = on_the_river_with_nothing()
        if hands:
            earlier.plays(f"Ann bet 20; Bob {bob_answers}")
        for _ in range(hands):
            watch(player, earlier)
        count += move(player, on_the_river_with_nothing()) != "CHECK"
    return count


def test_a_wild_player_bluffs_more_than_a_tight_one():
    assert 0 < bluffs("tight") < bluffs("wild")


def test_it_bluffs_who_folds_and_never_who_always_calls():
    assert bluffs("wild", "fold", hands=15) > 10
    assert bluffs("wild", "call", hands=15) == 0


def test_it_plays_more_hands_on_the_button_than_first_to_act():
    def hands_played(name, before):
        count = 0
        for cards in ("Kd9c", "Qd9d", "Ad4c", "JdTc", "9d8d", "Qd8c", "Kd5d", "Td8c"):
            holes = ["2c2h", "3c3h", "4s4h", "5c5h", "6c6h"]
            holes.insert(2 + len(before), cards)
            play = holdem(*[1000] * 6, holes=holes, board="")
            for folder in before:
                play.types(folder, "fold")
            count += move(mind(name=name), play) != "FOLD"
        return count

    assert hands_played("Cat", ()) < hands_played("Fay", ("Cat", "Dan", "Eve"))


@pytest.mark.parametrize(
    ("cards", "kept"),
    [
        ("9s 8d 7c 6h 5c", "9s 8d 7c 6h 5c"),
        ("9s 9d 4c 4h Ac", "9s 9d 4c 4h"),
        ("Kh 9h 4h 2h As", "Kh 9h 4h 2h"),
        ("Kh 8d 7c 6h 5s", "8d 7c 6h 5s"),
        ("Ah 9d 7c 4h 2s", "Ah"),
    ],
)
def test_it_keeps_made_hands_sets_and_good_draws(cards, kept):
    assert worth_keeping(cards.split()) == tuple(kept.split())


def test_it_discards_by_position():
    assert move(mind(game=DRAW), draw(100, 100, cards="2c 9s Kc 9d 7h")) == "DISCARD 3 4 5"
