"""Whatever is offered or suggested at a table is accepted, and the other way about."""

import random

import pytest

from casino.games import GAMES
from tests.support.house import one_table, random_choice
from tests.tables.playing import await_turn, calls, folds, move_chips, play_hand, play_until


@pytest.fixture
def house(open_house):
    return open_house(one_table(seats=2, pause_seconds=60))


def visitor(house, name="Cat"):
    guest = house.guest(name)
    guest.types("north")
    return guest


def offers(guest):
    guest.types("goto green")
    view = guest.last("Casino.Table")
    return {each.pop("command").removeprefix("POKER "): each for each in view["seating"] + view["extras"]}


def keep_only(house, guest, amount):
    house.do(house.world.ledger.move, guest.purse - amount, f"purse:{guest.name}", "house", "test")


def bust(house, purse):
    ann, bob = house.seat("Ann", "Bob")
    keep_only(house, ann, purse)
    move_chips(house, ann, bob, ann.stack)
    house.do(ann.table.refresh)
    return ann


def close(house, guest):
    guest.table.state.closed = True


def bar(house, guest):
    guest.session.character.profile.barred["green"] = house.clock.now() + 600


@pytest.mark.parametrize("seated", [(), ("Ann", "Bob")])
@pytest.mark.parametrize(("shut_out", "why"), [(close, "closed"), (bar, "barred")])
def test_a_table_that_would_refuse_someone_offers_them_no_way_in(house, seated, shut_out, why):
    house.seat(*seated)
    cat = visitor(house)
    shut_out(house, cat)
    assert offers(cat) == {}
    assert not any(f"* POKER {way}" in cat.types("poker") for way in ("BUYIN", "WAIT"))
    assert all(why in cat.types(line) for line in ("buyin", "wait", "look", "call"))


def test_a_barred_player_is_not_offered_sitin(house):
    (ann,) = house.seat("Ann")
    ann.types("sitout")
    bar(house, ann)
    assert list(offers(ann)) == ["LEAVE"]


@pytest.mark.parametrize(("purse", "least", "most"), [(600, 200, 600), (150, 150, 150), (1, 1, 1)])
def test_a_busted_player_is_offered_just_what_buyin_takes(house, purse, least, most):
    ann = bust(house, purse)
    offer = offers(ann)["BUYIN"]
    assert (offer["min"], offer["max"]) == (least, most)
    for amount in (least - 1, most + 1):
        ann.types(f"buyin {amount}")
    assert ann.stack == 0
    ann.types("buyin")
    assert ann.stack == offer["usual"]


def test_who_left_with_a_stack_is_offered_that_stack(house):
    ann, bob = house.seat("Ann", "Bob")
    move_chips(house, ann, bob, 27)
    ann.types("leave")
    assert offers(ann)["BUYIN"] == {"min": 373, "max": 973, "usual": 373}
    ann.types("buyin")
    assert ann.stack == 373


def test_a_broke_player_is_told_of_the_cashier_and_never_to_buy_in(house):
    ann = bust(house, 0)
    replies = [ann.heard().splitlines()[-1], ann.types("buyin")]
    ann.types("leave")
    house.guest("Bob").types("leave")
    replies += [ann.types(line) for line in ("look", "view table", "call", "wait", "buyin")]
    assert [reply for reply in replies if "BUYIN" in reply or "CASHIER" not in reply] == []
    assert "CASHIER" in ann.types("tables")


def test_a_busted_player_who_tries_a_move_is_told_what_would_work(house):
    assert bust(house, 500).types("call") == "You have too little to play on. BUYIN adds more, or LEAVE."


def test_the_offer_comes_as_soon_as_the_cashier_pays(house):
    ann = bust(house, 0)
    assert "BUYIN" not in offers(ann)
    ann.types("cashier")
    assert {"command": "POKER BUYIN", "min": 200, "max": 200, "usual": 200} in ann.last("Casino.Table")[
        "seating"
    ]


def test_the_view_says_why_an_empty_stack_gets_no_cards(house):
    ann = bust(house, 0)
    assert "CASHIER" in ann.last("Casino.Table")["notice"]
    ann.types("cashier")
    assert "Buy in" in ann.last("Casino.Table")["notice"]


def test_who_sits_out_in_mid_hand_is_away_only_once_their_cards_are_gone(open_house):
    house = open_house(one_table())
    ann = await_turn(house, house.seat("Ann", "Bob", "Cat"))
    for line, away in (("sitout", False), ("fold", True)):
        ann.types(line)
        assert [each["away"] for each in ann.last("Casino.Table")["seats"] if each["name"] == ann.name] == [
            away
        ]


def test_a_side_wager_has_a_timed_pause_in_which_people_come_before_the_house(open_house):
    house = open_house(one_table("kings-hazard", house_players=1))
    guests = ann, _ = house.seat("Ann", "Bob")
    play_until(house, guests, lambda: ann.last("Casino.Table")["pause"], calls)
    ann.types("bet 2 on win")
    assert ann.last("Casino.Table")["pause"] == 1.5 * ann.table.beat

    def taker():
        return next(each["taker"] for each in ann.last("Casino.Table")["offers"] if each["by"] == "Ann")

    house.wait(ann.table.beat)
    assert taker() is None
    house.wait(0.4 * ann.table.beat)
    assert taker() in ann.table.hand.engine.house_players


def test_ready_is_not_offered_without_a_stack(open_house):
    ann = bust(open_house(one_table(freezeout=True)), 0)
    assert "READY" not in offers(ann)
    assert "CASHIER" in ann.types("ready")


def test_who_has_left_is_not_offered_to_show_their_cards(open_house):
    house = open_house(one_table())
    ann, _ = guests = house.seat("Ann", "Bob")
    house.wait(4)
    ann.types("leave after")
    play_hand(house, guests, folds)
    assert list(offers(ann)) == ["BUYIN"]


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_offered_is_accepted_or_asked_about(open_house, game):
    house, rng = open_house(one_table(game, seats=2, house_players=1)), random.Random(game)
    guests = [visitor(house, name) for name in ("Ann", "Bob", "Cat")]
    for guest in guests:
        guest.session.receive(("gmcp", "Core.Supports.Add", ["Casino.Refusal 1"]))
    for _ in range(400):
        house.wait(rng.choice([0, 0, 1, 4]))
        guest = rng.choice(guests)
        view = guest.last("Casino.Table")
        options = view["extras"] + view["ahead"] + view["seating"] * (rng.random() < 0.4)
        if options := options + (guest.last("Casino.Turn")["options"] * 3 if guest.is_due else []):
            guest.types(line := random_choice(options, rng))
            assert all(each["confirm"] for each in guest.messages("Casino.Refusal")), line
    assert guests[0].messages("Casino.Result")
