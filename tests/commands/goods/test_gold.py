"""GOLD, GIVE and CASHIER."""

import pytest

from tests.commands.goods.market import market, refusal, shopper, whereabouts

WARNING = "The cashier will not stake you for 20 hours after this gift."
HOUR = 3600
NAMES = ("Ann", "Bob", "Cat", "Dan")


@pytest.fixture
def house(open_house):
    return open_house(market(min_buyin=100))


def left_with(guest, amount):
    ledger = guest.house.world.ledger
    guest.house.do(ledger.move, guest.purse - amount, f"purse:{guest.name}", "house", "test")
    return guest


def test_gold_counts_the_purse_and_the_stack(house):
    (ann,) = house.seat("Ann", buy_in=300)
    assert ann.types("gold") == "You have 700 gold in your purse, and 300 on the table."


@pytest.mark.parametrize(
    "line", ["give 50 to bob", "GIVE 50 GOLD TO BOB", "give bob 50", "give 50g bob", "give Bob 50 coins"]
)
def test_gold_is_given_however_it_is_typed(house, line):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    assert ann.types(line) == f"{WARNING}\nYou give Bob 50 gold."
    assert bob.heard() == "Ann gives you 50 gold."
    assert (ann.purse, bob.purse) == (950, 1050)


def test_a_given_item_changes_hands_for_good(house):
    ann, bob = shopper(house, "Ann", "buy hat"), house.guest("Bob")
    assert ann.types("give bob the tall hat") == f"{WARNING}\nYou give Bob a tall hat."
    assert "Ann gives you a tall hat." in bob.heard()
    house.crash_and_restart()
    assert whereabouts(house, "hat") == {"purse:Bob": 1}


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("give 1001 to bob", "Your purse holds only 1,000."),
        ("give 0 to bob", "more than zero"),
        ("give -5 to bob", "more than zero"),
        ("give 1.5 to bob", "whole coins"),
        ("give gold to bob", "Say how much"),
        ("give 5 to ann", "It is yours already."),
        ("give 5 to bbo", "Did you mean Bob?"),
        ("give bbo 5", "Did you mean Bob?"),
        ("give 5 to cat", 'There is no player called "cat" in this room.'),
        ("give marrow 5", "Marrow plays for the house"),
        ("give hat to bob", 'You carry nothing like "hat".'),
    ],
)
def test_a_bad_gift_is_explained_and_changes_nothing(house, line, why):
    ann, _, cat = map(house.guest, NAMES[:3])
    cat.types("north")
    assert why in refusal(ann, line)


def test_nobody_is_pestered_with_gifts_from_someone_they_ignore(house):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    bob.types("ignore ann")
    assert "not to hear from you" in refusal(ann, "give 1 to bob")
    assert bob.heard() == ""


def test_the_cashier_makes_a_purse_up_to_the_stake_once_a_day(house):
    ann = left_with(house.guest("Ann"), 30)
    assert "counts out 170 gold" in ann.types("cashier")
    left_with(ann, 0)
    house.crash_and_restart()
    ann = house.guest("Ann")
    assert "Ask again in 20 hours, at 04:00 UTC." in refusal(ann, "cashier")
    house.wait(20 * HOUR)
    assert "counts out 200 gold" in ann.types("cashier")


def test_gold_on_the_table_is_not_hidden_from_the_cashier(house):
    ann, _ = house.seat("Ann", "Bob", buy_in=1000)
    house.wait(5)
    ann.types("allin")
    assert "You have 1,000." in refusal(ann, "cashier")


def test_gold_paid_into_a_tournament_is_not_hidden_from_the_cashier(open_house):
    ann = open_house().guest("Ann")
    ann.types("tournament join grand")
    ann.types("yes")
    assert ann.purse == 0
    assert "You have 1,000." in refusal(ann, "cashier")


def test_the_cashier_counts_purse_and_stack_together(house):
    (ann,) = house.seat("Ann", buy_in=100)
    assert "counts out 40 gold" in left_with(ann, 60).types("cashier")


@pytest.mark.parametrize("gift", ["1", "hat"])
def test_the_cashier_does_not_stake_who_has_just_given_wealth_away(house, gift):
    ann, _ = shopper(house, "Ann", "buy hat"), house.guest("Bob")
    ann.types(f"give {gift} to bob")
    assert "those who give gold away" in refusal(left_with(ann, 0), "cashier")


def test_a_gift_that_would_leave_you_broke_and_without_the_cashier_asks_first(house):
    ann, _ = house.guest("Ann"), house.guest("Bob")
    assert f"leave you 100 gold. {WARNING}" in refusal(ann, "give 900 to bob")
    assert ann.types("yes") == "You give Bob 900 gold."


def test_the_cashier_is_not_mentioned_at_every_gift(house):
    ann, _ = house.guest("Ann"), house.guest("Bob")
    assert [WARNING in ann.types("give 1 to bob") for _ in range(2)] == [True, False]


def test_standing_a_friend_a_drink_is_not_held_against_you(house):
    house.guest("Bob")
    ann = shopper(house, "Ann", "buy ale", "give ale to bob")
    assert "counts out 200 gold" in left_with(ann, 0).types("cashier")


def test_the_cashiers_stake_can_never_be_passed_on_but_winnings_can(house):
    ann, _ = left_with(house.guest("Ann"), 0), house.guest("Bob")
    ann.types("cashier")
    house.wait(100 * HOUR)
    assert "you must keep 200 gold" in refusal(ann, "give 1 to bob")
    ann.types("buy hat")
    assert "you must keep 200 gold" in refusal(ann, "give hat to bob")
    house.give("Ann", 130)
    assert "You can spare 30." in refusal(ann, "give 31 to bob")
    assert ann.types("give 30 to bob").endswith("You give Bob 30 gold.")


def test_the_cashier_stakes_only_three_from_one_address(house):
    guests = [left_with(house.guest(name, address="192.0.2.1"), 0) for name in NAMES]
    assert ["counts out" in guest.types("cashier") for guest in guests] == [True, True, True, False]


def test_starting_purses_cannot_be_pooled_from_one_address(house):
    eve = house.guest("Eve")
    ann, bob, cat, dan = (house.guest(name, address="192.0.2.1") for name in NAMES)
    for guest in (ann, bob, cat, ann):
        guest.types("give 100 to eve")
    assert refusal(dan, "give 100 to eve").startswith("Several characters from your address")
    assert eve.purse == 1400
