import pytest

from tests.commands.goods.market import market, refusal, shopper, whereabouts


@pytest.fixture
def house(open_house):
    return open_house(market())


def test_the_room_names_its_keeper_and_wares_gives_both_prices(house):
    ann = house.guest("Ann")
    assert "Mr Till keeps shop here." in ann.welcome
    assert ["a", "tall", "hat", "100", "40"] in [line.split() for line in ann.types("wares").split("\n")]
    assert ann.types("look till") == "He is counting."
    assert ann.types("look at hat") == "Very tall."


def test_a_purchase_outlasts_a_crash(house):
    assert "You buy a tall hat for 100 gold." in house.guest("Ann").types("BUY  Tall Hat")
    house.crash_and_restart()
    ann = house.guest("Ann")
    assert ann.types("i") == "You carry 900 gold, and:\n  a tall hat"
    ann.types("north")
    assert ann.types("look hat") == "Very tall."


def test_a_shop_buys_back_at_its_own_price(house):
    ann = shopper(house, "Ann", "buy hat", "sell hat")
    assert ann.purse == 940
    assert whereabouts(house, "hat") == {}


@pytest.mark.parametrize("faces", ["3 4", "4 3", "34", "3,4", "3 and 4", "(3 and 4)", "3-4"])
def test_crooked_dice_are_made_to_order(house, faces):
    shopper(house, "Ann", f"buy loaded dice {faces}")
    assert whereabouts(house, "loaded-dice/3 4") == {"purse:Ann": 1}


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("buy yacht", 'Mr Till sells nothing like "yacht".'),
        ("buy loaded", "Name the two faces"),
        ("buy loaded 3 7", "each from 1 to 6"),
        ("buy loaded 3 4 5", "Name the two faces"),
        ("buy dice", "Which do you mean: plain dice, loaded dice or bristled dice?"),
        ("buy hat 3", "one at a time"),
        ("sell hat", 'You carry nothing like "hat".'),
        ("sell knife", "Mr Till has no use for a knife."),
        ("wear knife", "There is no way to wear a knife."),
        ("remove knife", "You are not wearing a knife."),
        ("use knife", "no show to be made of it"),
        ("train gamign", "Did you mean gaming?"),
        ("train gaming to 21", "only as far as 20"),
        ("train gaming to 0", "Your Gaming is already 0."),
        ("shave dice high", "You need a pair of honest dice. Try GOTO FOYER."),
    ],
)
def test_a_bad_bargain_is_explained_and_changes_nothing(house, line, why):
    assert why in refusal(shopper(house, "Ann", "buy knife"), line)


def test_nothing_is_sold_on_credit(open_house):
    ann = open_house(market(), config="[economy]\nstarting_gold = 99").guest("Ann")
    assert refusal(ann, "buy hat") == "That costs 100, and your purse holds 99."
    assert refusal(ann, "train gaming to 14") == "That costs 105, and your purse holds 99."


def test_elsewhere_you_are_told_where_to_go(house):
    ann = house.guest("Ann")
    ann.types("north")
    assert refusal(ann, "wares") == "There is no shop here. Try GOTO FOYER."
    assert refusal(ann, "train") == "Nobody gives lessons here. Try GOTO FOYER."
    assert "BUYIN takes a seat" in refusal(ann, "buy 200")


def test_others_see_what_you_wear_and_not_what_you_carry(house):
    ann, bob = shopper(house, "Ann", "buy hat", "buy loaded 3 4"), house.guest("Bob")
    assert "hat" not in bob.types("look ann")
    ann.types("wear hat")
    assert "Ann puts on a tall hat." in bob.heard()
    portrait = bob.types("look ann")
    assert "Ann wears a tall hat." in portrait
    assert "dice" not in portrait
    ann.types("remove hat")
    assert "hat" not in bob.types("look ann")


def test_a_hat_that_has_been_sold_is_no_longer_worn(house):
    ann = shopper(house, "Ann", "buy hat", "wear hat", "sell hat", "buy hat")
    assert "worn" not in ann.types("inventory")


def test_the_room_sees_a_thing_used_and_a_drink_is_used_up(house):
    ann, bob = shopper(house, "Ann", "buy hat", "buy ale", "buy ale"), house.guest("Bob")
    ann.types("use hat")
    ann.types("drink ale")
    assert bob.heard() == "* Ann tips a hat.\n* Ann drinks up."
    assert whereabouts(house, "hat") == whereabouts(house, "ale") == {"purse:Ann": 1}


def test_an_item_outlives_its_area_file(house):
    shopper(house, "Ann", "buy hat")
    house.write_areas(market().replace("hat", "cap"))
    house.crash_and_restart()
    assert house.guest("Ann").types("i").endswith("\n  hat")


def test_each_level_costs_its_number_times_the_fee_and_is_saved(house):
    ann = shopper(house, "Ann", "train gaming", "train sleight of hand to 4", "train sleight 5")
    assert ann.purse == 1000 - 1 - (1 + 2 + 3 + 4) - 5
    house.crash_and_restart()
    skills = " ".join(house.guest("Ann").types("skills").split())
    assert "Gaming 1 of 20 5%" in skills
    assert "Sleight of Hand 5 of 20 25%" in skills


def test_the_last_level_is_sold_with_a_warning(house):
    ann = shopper(house, "Ann", "train gaming to 19")
    assert "passes no more checks than 19" in refusal(ann, "train gaming")
    assert "is now 20, and passes 95%" in ann.types("yes")


def test_shaving_needs_a_knife_and_some_skill(house):
    ann = shopper(house, "Ann", "buy plain")
    assert "You need a knife." in refusal(ann, "shave dice low")
    ann.types("buy knife")
    assert "you would only ruin them" in refusal(ann, "shave dice low")


def test_shaving_is_a_gaming_check_that_uses_the_dice_either_way_and_is_unseen(house):
    ann, bob = shopper(house, "Ann", "buy knife", "train gaming to 15"), house.guest("Bob")
    replies = [ann.types("buy plain") + ann.types("shave dice low") for _ in range(60)]
    spoiled = sum("The knife slips." in reply for reply in replies)
    assert 3 < spoiled < 30
    assert whereabouts(house, "shaved-dice/low") == {"purse:Ann": 60 - spoiled}
    assert whereabouts(house, "dice") == {}
    assert bob.heard() == ""
