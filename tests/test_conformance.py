"""What every registered game must do. CONFORMANCE_HANDS sets how many hands each test plays."""

import os
import random
import weakref

import orjson
import pytest

from casino.games import GAMES
from casino.kit import codec
from casino.text.layout import plain
from casino.text.styled import terminal
from tests.support.conformance import apply, everything_shown, random_steps, table_of, variants
from tests.support.engine import seeded_chance
from tests.support.leaks import look_for_leaks

SEEDS = range(int(os.environ.get("CONFORMANCE_HANDS", "12")))

pytestmark = pytest.mark.parametrize(
    ("game", "options"),
    [
        pytest.param(game, options, id="-".join([game.id, *(f"{key}={options[key]}" for key in options)]))
        for game in GAMES.values()
        for options in variants(game)
    ],
)


def test_every_hand_ends_and_conserves_gold_whatever_is_typed(game, options):
    """Offers are taken at random, so one that is refused fails here, as does a refusal with effects."""
    carry = None
    for seed in SEEDS:
        rng, start = table_of(game, options, seed)
        play = start(seeded_chance(game, seed), carry)
        total = sum(player.stack for player in play.hand.deal.players)
        for _ in random_steps(play, rng):
            assert sum(play.stacks) + play.hand.pot_size() + play.hand.house == total
            assert min(play.hand.stacks.values()) >= 0
            viewer = rng.choice([None, *play.hand.stacks])
            orjson.dumps(everything_shown(play, viewer, len(play.hand.events))[1])
        assert sum(play.hand.net().values()) + play.hand.house == 0
        carry = codec.from_json(codec.to_json(play.hand.carry), game.carry)
        assert carry == play.hand.carry


def test_a_finished_hand_is_freed_without_the_garbage_collector(game, options):
    """With thousands of tables, a full collection would hold the loop for most of a second."""
    rng, start = table_of(game, options, 0)
    play = start(seeded_chance(game, 0))
    for _ in random_steps(play, rng, wild=0):
        pass
    hand = weakref.ref(play.hand)
    del play
    assert hand() is None


def test_the_journal_gives_the_same_events_and_they_can_be_stored(game, options):
    for seed in SEEDS:
        rng, start = table_of(game, options, seed)
        play, replay = start(seeded_chance(game, seed)), start(seeded_chance(game, seed))
        for step in list(random_steps(play, rng)):
            apply(replay, step)
        assert replay.hand.events == play.hand.events
        assert replay.hand.effects == play.hand.effects
        stored = codec.to_json(codec.events_as_data(play.hand.events))
        assert codec.events_from_data(orjson.loads(stored)) == play.hand.events
        assert play.heard(screen=terminal()).isascii()


def test_no_secret_changes_what_anyone_else_gets(game, options):
    for seed in SEEDS:
        look_for_leaks(game, options, seed)


def test_house_players_make_only_legal_moves(game, options):
    styles = ("tight", "wild", "watchful", "steady")
    for seed in SEEDS[: len(SEEDS) // 3]:
        _, start = table_of(game, options, seed)
        play = start(seeded_chance(game, seed))
        play.play_out(
            {
                name: game.house_player(name, styles[index % 4], play.options, random.Random(seed))
                for index, name in enumerate(play.hand.stacks)
            }
        )
        assert play.hand.over


def test_the_options_are_sound_and_the_rules_can_be_read(game, options):
    table_options = game.options(**options)
    assert list(table_options.faults()) == []
    assert codec.from_json(codec.to_json(table_options), game.options) == table_options
    for page in (game.rules(table_options), *game.topics.values()):
        assert plain(page, terminal()).isascii()
    assert all(kind.syntax.help for kind in game.commands)
