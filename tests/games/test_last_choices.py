"""A table lets a leaver's hand play out on the strength of `has_choices`, so it must be true."""

import pytest

from casino.games import GAMES
from casino.kit.testing.play import seeded_chance
from casino.kit.testing.random_play import random_steps, table_of


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.hand.leaving_forfeits], ids=lambda game: game.id
)
def test_who_has_no_choices_left_is_never_waited_for_again(game):
    ever_done = False
    for seed in range(25):
        rng, start = table_of(game, {}, seed)
        play, done = start(seeded_chance(game, seed)), set()
        hand = play.hand
        for _ in random_steps(play, rng, wild=0):
            done |= {name for name in hand.stacks if hand.at_stake(name) and not hand.has_choices(name)}
            assert done.isdisjoint(hand.waiting)
        ever_done = ever_done or bool(done)
    assert ever_done
