"""Rolls are listed as they are needed: a d20 for each check, and two dice for each honest throw."""

from itertools import product

import pytest

from casino.games.hazard import KINGS_HAZARD, OLD_HAZARD
from casino.games.hazard.crooked import throw
from casino.games.hazard.turn_order import Carry
from casino.kit.belongings import Bar, Belongings, Hold, Item, Release
from casino.kit.chance import ScriptedChance
from casino.kit.testing.random_play import POCKETS, everything_shown
from casino.text.layout import plain
from tests.games.hazard.tables import harmless_refusal, onlooker_asks_odds, player, table

PASSES, FAILS = 1, 20
BRISTLED, LOADED, SHAVED = (item.id for item in POCKETS.items[1:])
BARRED = Bar("Ann", 600, "cheating at Hazard")


def back_room(*rolls, game=OLD_HAZARD, pockets=POCKETS, cheating=True, **options):
    """Ann casts and Cat sets. Her bristled dice show 3 and 4, and her loaded ones 2 and 2."""
    players = (player(name, belongings=pockets) for name in ("Ann", "Bob", "Cat"))
    return table(game, "", *players, rolls=rolls, cheating=cheating, pauses=True, **options)


def run_out(play):
    while play.hand.pause:
        play.resume()
    return play.hand


def test_a_back_room_says_what_it_is_and_offers_no_proof():
    honest, crooked = OLD_HAZARD.options(), OLD_HAZARD.options(cheating=True)
    assert (honest.warning(), honest.provable()) == (None, True)
    assert "may cheat" in crooked.warning()
    assert not crooked.provable()


@pytest.mark.parametrize("game", [KINGS_HAZARD, OLD_HAZARD])
def test_crooked_dice_have_no_effect_at_an_honest_table(game):
    left_in_cup = Carry(keeper="Ann", crooked=BRISTLED)
    play = back_room(1, 2, game=game, cheating=False, carry=left_in_cup)
    for name, line in [("Ann", "swap bristled"), ("Ann", "swap back"), ("Cat", "split"), ("Cat", "test")]:
        assert "This is an honest table" in harmless_refusal(play, name, line)
    assert play.hand.extras("Ann") == []
    assert "You throw 1 and 2" in play.types("Ann", "cast")
    assert (play.hand.over, play.hand.effects) == (True, [])


@pytest.mark.parametrize(
    "before",
    ["Ann odds", "Ann wager 50", "Ann cast", "Ann cast; Bob bet 10 on win", "Ann main 9; Ann cast"],
    ids=["opening", "covering", "side pause", "open offer", "challenge pause"],
)
def test_a_successful_swap_shows_the_others_nothing_at_all(before):
    play = back_room(*[4, 5] * ("cast" in before), PASSES, PASSES, PASSES)
    play.plays(before)

    def outward():
        seen = [everything_shown(play, viewer, 0) for viewer in ("Bob", "Cat", None)]
        return seen, dict(play.hand.waiting), play.hand.pause, dict(play.hand.stacks)

    unswapped = outward()
    for line in ("swap loaded", "swap shaved", "swap back"):
        assert "Nobody notices." in play.types("Ann", line)
        assert outward() == unswapped


def test_a_crooked_cast_looks_just_like_an_honest_one_with_the_same_faces():
    honest, crooked = back_room(3, 4, game=KINGS_HAZARD), back_room(PASSES, game=KINGS_HAZARD)
    honest.types("Ann", "cast")
    crooked.plays("Ann swap bristled; Ann cast")
    assert everything_shown(crooked, "Cat", 0) == everything_shown(honest, "Cat", 0)
    assert run_out(crooked).net() == run_out(honest).net() == {"Ann": 10, "Bob": 0, "Cat": -10}
    assert everything_shown(crooked, "Cat", 0) == everything_shown(honest, "Cat", 0)
    assert crooked.hand.effects == [Hold("Ann", BRISTLED), Release("Ann", BRISTLED, "Ann")]


@pytest.mark.parametrize(
    ("skill", "d20", "unseen"),
    [(12, 12, True), (12, 13, False), (20, 19, True), (20, 20, False), (0, 1, False)],
)
def test_a_check_passes_up_to_the_skill_and_never_on_a_twenty(skill, d20, unseen):
    play = back_room(d20, pockets=Belongings(POCKETS.items, {"sleight": skill}))
    play.types("Ann", "swap loaded")
    assert ("tumbles out of Ann's sleeve" not in play.heard("Bob")) == unseen


def test_a_caught_cheat_forfeits_the_wager_their_side_stakes_and_the_dice():
    play = back_room(4, 5, FAILS)
    play.plays("Ann wager 30; Bob cover; Ann cast")
    play.plays("Ann bet 10 on win; Bob take 1; Cat bet 30 on lose; Ann take 2")
    play.plays("Bob bet 4 on win; Cat take 3; Ann bet 8 on win; Ann swap loaded")
    assert play.hand.net() == {"Ann": -60, "Bob": 30, "Cat": 30}
    assert play.hand.effects == [Hold("Ann", LOADED), Release("Ann", LOADED, None), BARRED]
    assert play.hand.carry.keeper is None


@pytest.mark.parametrize(
    ("dice", "challenge", "rolls", "caught"),
    [
        ("bristled", "inspect", [], True),
        ("bristled", "test", [], True),
        ("bristled", "split", [], True),
        ("loaded", "inspect", [], False),
        ("loaded", "test", [], True),
        ("loaded", "split", [], True),
        ("shaved", "inspect", [10], True),
        ("shaved", "inspect", [11], False),
        ("shaved", "test", [1, 1, 1, 2, 2, 1, 3, 3, 1], False),
        ("shaved", "split", [], False),
    ],
)
def test_each_kind_of_dice_has_its_tell(dice, challenge, rolls, caught):
    play = back_room(PASSES, *rolls)
    play.plays(f"Ann swap {dice}; Cat {challenge}")
    assert (BARRED in play.hand.effects) == play.hand.over == caught


def test_a_challenge_before_payment_turns_a_win_into_a_forfeit():
    play = back_room(PASSES)
    play.plays("Ann swap bristled; Ann cast")
    assert play.stacks == [190, 200, 190]
    play.types("Cat", "inspect")
    assert play.stacks == [190, 200, 210]


def test_a_cheat_who_swaps_back_in_time_is_paid_and_the_accuser_buys_the_dice():
    play = back_room(PASSES, PASSES, dice_price=25)
    play.plays("Ann swap bristled; Ann cast; Ann swap back; Cat inspect; Cat split")
    assert run_out(play).net() == {"Ann": 10, "Bob": 0, "Cat": -35}
    assert play.hand.house == 25


def test_a_fumbled_swap_back_is_seen():
    play = back_room(PASSES, FAILS)
    play.plays("Ann swap bristled; Ann cast; Ann swap back")
    assert play.hand.effects == [Hold("Ann", BRISTLED), Release("Ann", BRISTLED, None), BARRED]


def test_leaving_does_not_take_crooked_dice_out_of_the_cup():
    play = back_room(PASSES)
    play.types("Ann", "swap bristled")
    play.leaves("Ann")
    assert "Ann is caught cheating!" in play.types("Cat", "inspect")


def test_honest_dice_that_happen_to_repeat_convict_nobody():
    play = back_room(3, 4, 4, 3, 3, 4, 1, 6)
    assert "3 and 4, 4 and 3, 3 and 4, 1 and 6. They roll freely." in play.types("Cat", "test")


def test_each_player_has_one_gaming_check_a_cast_for_shaved_dice():
    play = back_room(PASSES, FAILS, 2, 2, 1, PASSES)
    play.plays("Ann swap shaved; Cat inspect; Ann cast")
    assert "Nothing seems amiss." in play.types("Cat", "inspect")


@pytest.mark.parametrize(("detail", "way"), [("high", 1), ("low", -1)])
def test_shaved_dice_move_the_total_as_far_as_real_faces_allow(detail, way):
    shaved = Item(f"shaved-dice/{detail}", "shaved dice", ("dice", "crooked", "shaved"), detail)
    for first, second, pips in product(range(1, 7), range(1, 7), (1, 2)):
        dice = throw(ScriptedChance(rolls=[first, second, pips]), shaved)
        assert sum(dice) == max(2, min(first + second + way * pips, 12))
        assert set(dice) <= {1, 2, 3, 4, 5, 6}


def test_crooked_dice_stay_while_the_cup_does_until_three_identical_throws_bring_fresh_ones():
    play = back_room(PASSES)
    play.types("Ann", "swap bristled")
    for _ in range(3):
        assert play.hand.effects == [Hold("Ann", BRISTLED)]
        assert "A nick!" in play.types("Ann", "cast")
        assert "fresh dice" not in play.heard()
        last, play = play, back_room(1, 2, carry=run_out(play).carry)
    assert "fresh dice" in last.heard()
    assert last.hand.effects[-1] == Release("Ann", BRISTLED, "Ann")
    assert "Thrown out!" in play.types("Ann", "cast")


def test_fresh_dice_end_a_cast_that_crooked_ones_never_could():
    play = back_room(4, 5, PASSES, 3, 4)
    play.plays("Ann cast on; Ann swap loaded")
    assert run_out(play).net()["Ann"] == -10
    assert play.heard().count("2 and 2") == 3


def test_the_true_odds_take_a_gaming_check_with_one_try_a_cast():
    play = back_room(1, 3, 10, 11, PASSES, game=KINGS_HAZARD)
    play.types("Ann", "cast")
    assert "true 10/3" in play.types("Bob", "odds")
    for answer in (play.types("Cat", "odds"), play.types("Cat", "odds"), onlooker_asks_odds(play)):
        assert "gives no advice" in answer
    assert "10/3" not in str(everything_shown(play, "Cat", 0)) + plain(KINGS_HAZARD.rules(play.options))


@pytest.mark.parametrize(
    ("name", "line", "reason"),
    [
        ("Cat", "swap loaded", "Only the caster can swap"),
        ("Ann", "swap ring", "Only crooked dice are worth swapping in, not a tin ring."),
        ("Ann", "swap golden dice", "You carry nothing like"),
        ("Ann", "swap dice", "Which do you mean"),
        ("Ann", "swap back", "already in the cup"),
        ("Ann", "inspect", "Only the others"),
        ("Bob", "test", "Only a player with a stake"),
        ("Cat", "inspect", "again after the next throw"),
        ("Cat", "split", "You need 500 in your stack"),
    ],
)
def test_a_bad_back_room_move_is_explained_and_changes_nothing(name, line, reason):
    play = back_room(dice_price=500)
    play.types("Cat", "inspect")
    assert reason in harmless_refusal(play, name, line)


def test_swapping_in_the_dice_that_are_in_the_cup_says_where_they_are():
    play = back_room(PASSES)
    play.types("Ann", "swap loaded")
    assert "in the cup. SWAP BACK" in play.refusal("Ann", "swap loaded")
