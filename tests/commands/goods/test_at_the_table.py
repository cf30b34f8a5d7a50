"""Items in play: staked at Kaedreni, or slipped into the cup at Hazard."""

import random

import pytest

from tests.commands.goods.market import market, refusal, shopper, whereabouts

LOADED = "loaded-dice/3 4"

pytestmark = pytest.mark.usefixtures("middling_checks")


def sit(house, *guests):
    for guest in guests:
        guest.types("north")
        guest.types("buyin")
    house.wait(3)
    return guests


def prize_game(open_house):
    house = open_house(market("kaedreni", stakes="item"))
    ann, bob = sit(house, shopper(house, "Ann", "buy hat"), shopper(house, "Bob", "buy knife"))
    ann.types("stake hat")
    return house, ann, bob


def back_room(open_house, *, dice="loaded", sleight=10, cheating=True):
    """Ann holds the cup, with dice that always throw the main."""
    house = open_house(market("old-hazard", cheating=cheating))
    ann = shopper(house, "Ann", f"buy {dice} 3 4", *[f"train sleight {sleight}"] * bool(sleight))
    return house, *sit(house, ann, house.guest("Bob"))


def test_a_staked_item_cannot_be_given_away(open_house):
    _, ann, _ = prize_game(open_house)
    assert "a tall hat - in play at the table" in ann.types("i")
    assert "You have a tall hat in play at the table." in refusal(ann, "give hat to bob")


def test_a_staked_item_can_still_be_looked_at(open_house):
    house, ann, _ = prize_game(open_house)
    assert ann.types("look hat") == house.world.areas.items["hat"].description


def test_a_spare_may_be_given_while_its_twin_is_staked(open_house):
    house, ann, _ = prize_game(open_house)
    house.give("Ann", 1, "item:hat")
    ann.types("give hat to bob")
    assert whereabouts(house, "hat") == {"bets:green:Ann": 1, "purse:Bob": 1}


def test_staked_items_survive_a_crash_and_go_to_one_winner(open_house):
    house, ann, bob = prize_game(open_house)
    bob.types("stake knife")
    ann.types("accept")
    bob.types("accept")
    house.crash_and_restart()
    assert house.faults() == []
    assert whereabouts(house, "hat") == {"bets:green:Ann": 1}
    guests, rng = [house.guest("Ann"), house.guest("Bob")], random.Random(1)
    while not guests[0].messages("Casino.Result"):
        next(guest for guest in guests if guest.is_due).moves_at_random(rng)
    assert whereabouts(house, "hat") == whereabouts(house, "knife") in ({"purse:Ann": 1}, {"purse:Bob": 1})


def test_leaving_before_all_agree_takes_the_item_back(open_house):
    house, ann, _ = prize_game(open_house)
    ann.types("leave")
    assert whereabouts(house, "hat") == {"purse:Ann": 1}


def test_a_successful_swap_sends_the_others_not_one_byte(open_house):
    house, ann, bob = back_room(open_house)
    cat = house.guest("Cat")
    cat.types("north")

    def received():
        return [(g.unread[:], g.gmcp[:], g.prompts[:], g.signals[:]) for g in (bob, cat)]

    before = received()
    assert "Nobody notices." in ann.types("swap loaded")
    assert whereabouts(house, LOADED) == {"bets:green:Ann": 1}
    assert "Nobody notices." in ann.types("swap back")
    house.wait(5)
    assert received() == before


def test_swapped_dice_are_still_in_the_cup_after_a_crash(open_house):
    house, ann, _ = back_room(open_house)
    ann.types("swap loaded")
    house.crash_and_restart()
    assert house.faults() == []
    ann, _ = house.guest("Ann"), house.guest("Bob")
    ann.types("cast")
    assert ann.last("Casino.Table")["seats"][0]["dice"] == [3, 4]
    ann.types("leave")
    ann.types("yes")
    house.wait(10)
    assert whereabouts(house, LOADED) == {"purse:Ann": 1}


def test_dice_in_the_cup_cannot_be_given_away_even_between_casts(open_house):
    house, ann, _ = back_room(open_house)
    ann.types("swap loaded")
    assert "in play at the table" in refusal(ann, "give loaded to bob")
    ann.types("cast")
    house.wait(7)
    assert ann.table.hand is None
    assert "in play at the table" in refusal(ann, "give loaded to bob")
    house.crash_and_restart()
    ann, _ = house.guest("Ann"), house.guest("Bob")
    assert "in play at the table" in refusal(ann, "give loaded to bob")
    house.wait(4)
    assert "The cup still holds your own" in ann.heard()
    ann.types("yield")
    assert ann.types("give loaded to bob") == "You give Bob loaded dice (3 and 4)."


def test_a_caught_cheat_loses_the_dice_and_is_barred_for_ten_minutes_crash_or_no(open_house):
    house, ann, bob = back_room(open_house, dice="bristled")
    ann.types("swap bristled")
    ann.types("cast")
    assert "Ann is caught cheating!" in bob.types("inspect")
    assert whereabouts(house, "bristled-dice/3 4") == {"house": 1}
    assert bob.stack == 410
    house.crash_and_restart()
    ann = house.guest("Ann")
    assert refusal(ann, "buyin") == "You are barred from this table for another 10 minutes."
    assert "cheating at Hazard" in ann.types("score")
    house.wait(600)
    assert "You sit down" in ann.types("buyin")


def test_a_fumbled_swap_is_seen_by_the_table(open_house):
    _, ann, bob = back_room(open_house, sleight=9)
    ann.types("swap loaded")
    assert "tumbles out of Ann's sleeve" in bob.heard()
    assert "barred" in refusal(ann, "buyin")


def test_the_untrained_are_warned_before_a_swap_that_must_fail(open_house):
    _, ann, _ = back_room(open_house, sleight=0)
    assert "certain to be caught" in refusal(ann, "swap loaded")
    assert "You are caught cheating!" in ann.types("yes")


def test_crooked_dice_have_no_effect_at_an_honest_table(open_house):
    def throws(cheats):
        house, ann, bob = back_room(open_house, cheating=False)
        if cheats:
            assert "This is an honest table" in refusal(ann, "swap loaded")
        else:
            ann.types("give loaded to bob")
        for _ in range(40):
            (ann if ann.is_due else bob).types("cast")
            house.wait(5)
        return [seat.get("dice") for view in bob.messages("Casino.Table") for seat in view["seats"]]

    thrown = throws(cheats=True)
    assert thrown == throws(cheats=False)
    assert len({tuple(dice) for dice in thrown if dice}) > 10


@pytest.mark.parametrize(("line", "why"), [("reroll 6", "1 to 5"), ("reroll 1 1", "twice")])
def test_a_bad_reroll_is_explained_and_changes_nothing(open_house, line, why):
    house = open_house(market("leng"))
    ann, bob = sit(house, house.guest("Ann"), house.guest("Bob"))
    ann.types("check")
    bob.types("check")
    assert why in refusal(ann, line)
    assert ann.is_due


def test_bad_moves_at_hazard_are_explained_and_change_nothing(open_house):
    _, ann, bob = back_room(open_house)
    assert "It is not your turn to cast: Ann holds the cup." in refusal(bob, "cast")
    ann.types("main 6")
    ann.types("swap loaded")
    ann.types("cast")
    assert "390" in refusal(bob, "bet 391 on win")
    bob.types("bet 10 on win")
    assert "your own" in refusal(bob, "take 1")
