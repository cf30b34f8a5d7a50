import random

import pytest

from casino.games.dice import KAEDRENI
from casino.kit.belongings import Belongings, Hold, Item
from casino.kit.hand import Player
from casino.kit.testing.play import seeded_chance
from casino.kit.testing.random_play import random_steps, table_of
from tests.games.dice.tables import harmless_refusal, kaedreni

CARRIED = {
    "Ann": Item("ring", "a tin ring"),
    "Bob": Item("hat", "a felt hat"),
    "Cat": Item("key", "an old key"),
}
ALL_STAKE = "Ann stake ring; Cat stake the old key; Bob STAKE Hat"
ALL_AGREE = "Ann accept; Bob accept; Cat accept"
NOTHING_MOVED = {"ring": "Ann", "hat": "Bob", "key": "Cat"}


def for_items(rolls=""):
    players = [
        Player(name, seat, 0, belongings=Belongings((CARRIED[name],))) for seat, name in enumerate(CARRIED)
    ]
    return kaedreni(*players, rolls=rolls, stakes="item")


def releases(play):
    """Who got each staked item, having checked that each was taken once and handed out once."""
    assert play.hand.over
    held, given = [], []
    for effect in play.hand.effects:
        if isinstance(effect, Hold):
            held.append((effect.owner, effect.item))
        else:
            held.remove((effect.owner, effect.item))
            given.append(effect)
    assert held == []
    return given


def owners(play):
    return {release.item: release.to for release in releases(play)}


def test_the_winner_takes_every_item():
    play = for_items("43241 66661 12346")
    play.plays(f"{ALL_STAKE}; {ALL_AGREE}; Ann roll; Bob roll; Cat roll")
    play.plays("Ann keep all; Bob keep all; Cat keep all")
    assert play.heard().endswith("Bob wins a tin ring, an old key and a felt hat.")
    assert owners(play) == dict.fromkeys(NOTHING_MOVED, "Bob")


def test_a_tie_is_replayed_by_those_who_tied_for_the_whole_prize():
    play = for_items("44321 12346 12344 11234 22134")
    play.plays(f"{ALL_STAKE}; {ALL_AGREE}; Ann roll; Bob roll; Cat roll")
    play.plays("Ann keep all; Bob keep all; Cat keep all")
    assert play.heard().endswith("Ann and Cat play again, since items cannot be shared.")
    assert harmless_refusal(play, "Bob", "roll") == "You are out of this hand."
    play.plays("Ann roll; Cat roll; Ann keep all; Cat keep all")
    assert owners(play) == dict.fromkeys(NOTHING_MOVED, "Cat")


def test_when_one_backs_out_the_rest_must_agree_again():
    play = for_items()
    play.plays(f"{ALL_STAKE}; Ann accept; Bob accept; Cat pass")
    assert (play.due, play.view()["stage"]) == (["Ann", "Bob"], "agree")
    assert play.view()["prize"] == ["a tin ring", "a felt hat"]
    assert play.belongings("Cat").items == (CARRIED["Cat"],)


def test_leaving_or_timing_out_before_all_agree_loses_nothing():
    play = for_items()
    play.plays(f"{ALL_STAKE}; Ann accept")
    assert not play.hand.at_stake("Ann")
    play.leaves("Ann")
    play.times_out("Bob")
    assert owners(play) == NOTHING_MOVED


def test_leaving_once_all_have_agreed_forfeits_the_item():
    play = for_items()
    play.plays(f"{ALL_STAKE}; {ALL_AGREE}")
    assert play.hand.at_stake("Ann")
    play.leaves("Ann")
    play.leaves("Cat")
    assert owners(play) == dict.fromkeys(NOTHING_MOVED, "Bob")


def test_what_a_player_carries_is_offered_for_the_stake():
    assert for_items().offered("Ann") == [{"command": "DICE PASS"}, {"command": "DICE STAKE a tin ring"}]


@pytest.mark.parametrize(
    ("name", "line", "why"),
    [
        ("Ann", "stake ring", "You have already put up a tin ring."),
        ("Bob", "stake ring", 'You carry nothing like "ring".'),
        ("Bob", "accept", "Everyone puts up an item before anyone agrees. You may PASS or STAKE."),
        ("Bob", "roll", "The stake comes first."),
        ("Bob", "bet 10", "There is no betting at a game for items."),
    ],
)
def test_bad_input_is_explained_and_changes_nothing(name, line, why):
    play = for_items()
    play.plays("Ann stake ring")
    assert why in harmless_refusal(play, name, line)


def test_items_are_conserved_whatever_is_typed_and_whoever_leaves():
    changed_hands = 0
    for seed in range(120):
        _, start = table_of(KAEDRENI, {"stakes": "item"}, seed)
        play = start(seeded_chance(KAEDRENI, seed))
        list(random_steps(play, random.Random(seed)))
        won = [release for release in releases(play) if release.to != release.owner]
        assert {release.to for release in won} <= set(play.hand.live)
        changed_hands += len(won)
    assert changed_hands > 40
