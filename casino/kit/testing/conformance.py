"""What every game must do. Each check plays `hands` random hands, and raises AssertionError."""

import random
import weakref
from collections.abc import Mapping
from typing import Any, TypeAlias

import orjson

from casino.kit import codec
from casino.kit.game import Game
from casino.kit.house import PlayStyle
from casino.kit.testing.leaks import look_for_leaks
from casino.kit.testing.play import seeded_chance
from casino.kit.testing.random_play import apply, everything_shown, random_steps, table_of
from casino.text.layout import plain
from casino.text.styled import terminal

Options: TypeAlias = Mapping[str, Any]  # a table's keys, as in an area file


def every_hand_ends_and_conserves_gold_whatever_is_typed(game: Game, options: Options, hands: int) -> None:
    """Offers are taken at random, so one that is refused fails here, as does a refusal with effects."""
    carry = None
    for seed in range(hands):
        rng, start = table_of(game, options, seed)
        play = start(seeded_chance(game, seed), carry)
        total = sum(player.stack for player in play.hand.deal.players)
        for _ in random_steps(play, rng):
            assert sum(play.stacks) + play.hand.pot_size() + play.hand.house == total, "gold was made or lost"
            assert min(play.hand.stacks.values()) >= 0, "a stack was overdrawn"
            viewer = rng.choice([None, *play.hand.stacks])
            orjson.dumps(everything_shown(play, viewer, len(play.hand.events))[1])
        assert sum(play.hand.net().values()) + play.hand.house == 0, "the results do not add up"
        for winner in (name for name, net in play.hand.net().items() if net > 0):
            for each in game.achievements:
                assert each.earned(play.hand, winner) in (True, False), f"{each.id} must say yes or no"
        carry = codec.from_json(codec.to_json(play.hand.carry), game.carry)
        assert carry == play.hand.carry, "the carry changes when it is stored"


def a_finished_hand_is_freed_without_the_garbage_collector(game: Game, options: Options, hands: int) -> None:
    """With thousands of tables, a full collection would hold the loop for most of a second."""
    rng, start = table_of(game, options, 0)
    play = start(seeded_chance(game, 0))
    for _ in random_steps(play, rng, wild=0):
        pass
    hand = weakref.ref(play.hand)
    del play
    assert hand() is None, "the hand refers to itself, perhaps by a bound method"


def the_journal_gives_the_same_events_and_they_can_be_stored(
    game: Game, options: Options, hands: int
) -> None:
    for seed in range(hands):
        rng, start = table_of(game, options, seed)
        play, replay = start(seeded_chance(game, seed)), start(seeded_chance(game, seed))
        for step in list(random_steps(play, rng)):
            apply(replay, step)
        assert replay.hand.events == play.hand.events, "the same inputs gave other events"
        assert replay.hand.effects == play.hand.effects, "the same inputs gave other effects"
        stored = codec.to_json(codec.events_as_data(play.hand.events))
        assert codec.events_from_data(orjson.loads(stored)) == play.hand.events, (
            "an event changes when it is stored"
        )
        assert play.heard(screen=terminal()).isascii(), "a plain terminal was told more than ASCII"


def no_secret_changes_what_anyone_else_gets(game: Game, options: Options, hands: int) -> None:
    for seed in range(hands):
        look_for_leaks(game, options, seed)


def house_players_make_only_legal_moves(game: Game, options: Options, hands: int) -> None:
    styles: tuple[PlayStyle, ...] = ("tight", "wild", "watchful", "steady")
    for seed in range(max(1, hands // 3)):
        _, start = table_of(game, options, seed)
        play = start(seeded_chance(game, seed))
        play.play_out(
            {
                name: game.house_player(
                    name, styles[index % 4], play.options, random.Random(f"{seed} {name}")
                )
                for index, name in enumerate(play.hand.stacks)
            }
        )
        assert play.hand.over, "the hand is not over"


def the_options_are_sound_and_the_rules_can_be_read(game: Game, options: Options, hands: int) -> None:
    table_options = game.options(**options)
    assert list(table_options.faults()) == [], "the options have faults"
    assert codec.from_json(codec.to_json(table_options), game.options) == table_options, (
        "the options change when they are stored"
    )
    for page in (game.rules(table_options), *game.topics.values()):
        assert plain(page, terminal()).isascii(), "a help page has more than ASCII on a plain terminal"
    assert all(kind.syntax.help for kind in game.commands), "a command has no docstring for HELP"


_CHECKS = (
    every_hand_ends_and_conserves_gold_whatever_is_typed,
    a_finished_hand_is_freed_without_the_garbage_collector,
    the_journal_gives_the_same_events_and_they_can_be_stored,
    no_secret_changes_what_anyone_else_gets,
    house_players_make_only_legal_moves,
    the_options_are_sound_and_the_rules_can_be_read,
)


def check_game(game: Game, *, hands: int = 30, **options: Any) -> None:
    """Runs every check at a table with these options."""
    for check in _CHECKS:
        try:
            check(game, options, hands)
        except Exception as error:
            error.add_note(f"{game.id}, with the options {options}, fails the check {check.__name__}.")
            raise
