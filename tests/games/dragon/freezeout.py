"""Plays Dragon-Deck to one winner on the engine alone, raising the ante as a table does."""

import itertools
import random
from typing import get_args

from casino.games.dragon import DRAGON_DECK
from casino.games.dragon.events import Discarded
from casino.kit.betting.commands import Fold
from casino.kit.betting.events import Called, Checked, Folded, Raised
from casino.kit.hand import Player
from casino.kit.house import PlayStyle
from casino.kit.testing.play import NAMES, Play, seeded_chance


def house_game(players, kitty, seed, first_level=0, **options):
    """Each hand of a game between house players."""
    styles = itertools.cycle(get_args(PlayStyle))
    table, rng = DRAGON_DECK.options(**options), random.Random(seed)
    minds = {name: DRAGON_DECK.house_player(name, next(styles), table, rng) for name in NAMES[:players]}

    def play_hand(play):
        play.play_out({name: minds[name] for name in play.hand.stacks})

    return _hands(players, kitty, seed, play_hand, (), options, first_level)


def minutes(hands, seconds_a_decision=3, seconds_between_hands=5):
    events = (event for hand in hands for event, _ in hand.events)
    decisions = sum(isinstance(event, Called | Checked | Folded | Raised | Discarded) for event in events)
    return (seconds_between_hands * len(hands) + seconds_a_decision * decisions) / 60


def absent_game(players, kitty, seed, choices=(), **options):
    """Each hand of a game whose players fold when they may, and otherwise run out of time."""

    def play_hand(play):
        while play.due:
            name = play.due[0]
            if play.situation(name).offer(Fold):
                play.types(name, "fold")
            else:
                play.times_out(name)

    return _hands(players, kitty, seed, play_hand, choices, options)


def _hands(players, kitty, seed, play_hand, choices, options, first_level=0):
    kitties, carry, rng = dict.fromkeys(NAMES[:players], kitty), None, random.Random(seed)
    hands_per_level = DRAGON_DECK.options(**options).hands_per_level
    for played in itertools.count(first_level * hands_per_level):
        seated = [Player(name, NAMES.index(name), gold, choices=choices) for name, gold in kitties.items()]
        chance = seeded_chance(DRAGON_DECK, rng.getrandbits(128))
        play = Play(
            DRAGON_DECK, *seated, chance=chance, carry=carry, level=played // hands_per_level, **options
        )
        play_hand(play)
        yield play.hand
        kitties, carry = {name: gold for name, gold in play.hand.stacks.items() if gold}, play.hand.carry
        if len(kitties) == 1:
            return
