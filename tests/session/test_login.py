import logging

import pytest

from casino.text.output import Signal
from tests.support.house import PASSWORD, Guest, one_table

STRANGER = "203.0.113.7"
PERSONA = '[house.odo]\nname = "Odo"\nlook = "Plain."'


@pytest.fixture
def house(open_house):
    return open_house(one_table(turn_seconds=600) + PERSONA)


def is_in(guest):
    return guest.session.character is not None and not guest.closed


def test_a_newcomer_is_led_through_name_and_password(house):
    ann = Guest(house)
    assert "Type your name" in ann.heard()
    assert "Nobody here is called Ann yet" in ann.types("ann")
    ann.types(PASSWORD)
    assert "Welcome, Ann. Your purse holds 1,000 gold." in ann.types(PASSWORD)
    assert ann.prompts == ["Name: ", "New password: ", "Password again: ", "Purse 1,000> "]
    assert [each for each in ann.signals if "TYPING" in each.name] == [
        Signal.HIDE_TYPING,
        Signal.SHOW_TYPING,
    ]


def test_a_short_or_mistyped_password_is_asked_for_again(house):
    ann = Guest(house)
    ann.types("Ann")
    assert "6 to 128 characters" in ann.types("abc")
    ann.types(PASSWORD)
    assert "did not match" in ann.types("open sesamy")
    ann.types("")
    assert ann.prompts[-3:] == ["Password again: ", "New password: ", "Name: "]
    assert house.world.people.find("Ann") is None


def test_someone_returning_is_asked_for_a_hidden_password(house):
    house.guest("Ann").drops()
    ann = Guest(house)
    ann.types("  ANN ")
    assert ann.prompts[-1] == "Password: " and ann.signals[-1] is Signal.HIDE_TYPING
    assert "wrong password" in ann.types(PASSWORD.upper())
    ann.types("ann")
    assert "Welcome back, Ann." in ann.types(PASSWORD)


def test_however_many_passwords_are_wrong_echo_is_switched_only_four_times(house):
    house.guest("Ann").drops()
    ann = Guest(house)
    for line in ("ann", "first try", "ann", "second try", "third try", "fourth try"):
        ann.types(line)
    assert "Welcome back, Ann." in ann.types(PASSWORD)
    assert [each for each in ann.signals if "TYPING" in each.name] == [
        Signal.HIDE_TYPING,
        Signal.SHOW_TYPING,
    ] * 2


def test_the_one_line_forms_ask_nothing_more(house):
    for line in (f"Create  aNN  {PASSWORD} ", f"CONNECT\tann {PASSWORD}"):
        ann = Guest(house)
        assert "The foyer" in ann.types(line)
        assert ann.prompts == ["Name: ", "Purse 1,000> "] and ann.session.character.name == "Ann"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "3 to 16 letters") for name in ("Al", "A" * 17, "Ann2", "Zoë", "Аnn", "\u212aim", "x';--")),
        *((name, "kept for the house") for name in ("Admin", "StaffBob", "THEDEALER", "house", "oDo", "You")),
        *((name, "is taken") for name in ("Bill", "BILL", "bill")),
    ],
)
def test_a_name_cannot_pass_for_anyone_else(house, name, cause):
    house.guest("Bill")
    guest = Guest(house)
    assert cause in guest.types(f"create {name} {PASSWORD}")
    assert house.world.people.accounts.names() == {"Bill"} and guest.prompts[-1] == "Name: "


@pytest.mark.parametrize(
    "name",
    [
        *("Usher", "Owner", "Support", "Mod", "Mods", "HeadMod", "TechSupport", "UsherBob", "HouseStaff"),
        *("Adrnin", "Admln", "Addmin", "Ovvner", "Rnod", "DeaIer", "Oclo"),
        *("AdminBob", "BobAdmin", "XadminX", "LostLuck", "Official"),
    ],
)
def test_a_name_that_poses_as_the_house_is_refused(house, name):
    assert "kept for the house" in Guest(house).types(f"create {name} {PASSWORD}")


@pytest.mark.parametrize(
    "name",
    [
        "Stafford",
        "Falstaff",
        "Badminton",
        "Padmini",
        "Modesty",
        "Mood",
        "Gusher",
        "Downer",
        "Wodehouse",
        "Devon",
        "Banks",
        "Theo",
    ],
)
def test_an_ordinary_name_may_hold_a_word_of_the_houses(house, name):
    assert is_in(house.guest(name))


def test_a_capital_i_cannot_stand_for_a_small_l(house):
    assert "Welcome, Biii." in Guest(house).types(f"create BiII {PASSWORD}")


def test_of_two_who_ask_for_one_name_at_once_only_one_gets_it(house):
    first, second = Guest(house), Guest(house)
    first.session.receive(f"create Ann {PASSWORD}")
    assert "is taken" in second.types("create Ann another password")
    assert is_in(first) and house.world.ledger.balance("purse:Ann") == 1000


def test_lines_sent_behind_the_login_wait_for_it(house):
    ann = Guest(house)
    ann.session.receive(f"create Ann {PASSWORD}")
    assert "You have 1,000 gold" in ann.types("gold")


def test_no_password_is_echoed_logged_or_stored(house, caplog):
    caplog.set_level(logging.DEBUG)
    house.guest("Ann").drops()
    guest = Guest(house)
    lines = [f"Bob {PASSWORD}", f"conect Ann {PASSWORD}", f"connect {PASSWORD}", f"connect Ann {PASSWORD}!"]
    replies = [guest.types(line) for line in lines]
    assert "Wrong password for Ann from 127.0.0.1." in caplog.text
    assert "sesame" not in "".join([*replies, caplog.text, *house.database.connection.iterdump()])


def test_a_second_login_takes_over_the_seat_and_the_turn(house):
    players = house.seat("Ann", "Bob")
    house.wait(3)
    old = next(player for player in players if player.is_due)
    new = house.guest(old.name)
    assert old.closed and "logged in from somewhere else" in old.heard()
    assert new.last("Casino.Turn")["options"] == old.last("Casino.Turn")["options"]
    assert "You fold" in new.types("fold")


def test_reconnecting_finds_the_same_cards(house):
    ann, bob = house.seat("Ann", "Bob")
    house.wait(3)
    ann.drops()
    assert "Ann has lost their connection" in bob.heard()
    assert house.guest("Ann").last("Casino.Table")["seats"] == ann.last("Casino.Table")["seats"]
    assert "Ann is back" in bob.heard()


def test_the_door_closes_on_those_who_do_not_log_in(house):
    loiterer, ann = Guest(house), house.guest("Ann")
    house.wait(299)
    loiterer.types("Bob")
    assert not loiterer.closed
    house.wait(1)
    assert loiterer.closed and "Nobody has logged in after 5 minutes" in loiterer.heard()
    assert is_in(ann)


def test_guesses_are_slowed_and_never_lock_the_owner_out(house):
    house.guest("Ann").drops()
    guesser = Guest(house, address=STRANGER)
    for _ in range(10):
        assert "wrong password." in guesser.types("connect Ann a guess")
    assert "this takes 6 seconds" in guesser.types("connect Ann a guess")
    assert is_in(house.guest("Ann", address="203.0.113.8"))
    next_door = Guest(house, address=STRANGER)
    next_door.types(f"connect Ann {PASSWORD}")
    house.wait(12)
    assert is_in(next_door)


def test_right_passwords_are_not_counted_against_an_address(house):
    assert all(is_in(house.guest("Ann", address=STRANGER)) for _ in range(15))


@pytest.mark.parametrize(
    ("same", "other"),
    [([STRANGER] * 3, "203.0.113.8"), (["2001:db8::1", "2001:db8::2", "2001:db8::3:4"], "2001:db8:0:1::1")],
)
class TestLimitsByAddress:
    def test_new_characters(self, open_house, same, other):
        house = open_house(one_table(), "[limits]\nnew_accounts_per_day = 2")
        house.guest("Ann", address=same[0])
        house.guest("Bob", address=same[1])
        assert "Try again in 12 hours" in Guest(house, address=same[2]).types(f"create Cat {PASSWORD}")
        assert is_in(house.guest("Dan", address=other))
        house.wait(12 * 3600)
        assert is_in(house.guest("Cat", address=same[2]))

    def test_connections(self, open_house, same, other):
        house = open_house(one_table(), "[limits]\nconnections_per_address = 2")
        first, _, third = (Guest(house, address=address) for address in same)
        assert third.closed and "already 2 connections" in third.heard()
        assert not Guest(house, address=other).closed
        first.drops()
        assert not Guest(house, address=same[2]).closed

    def test_trusted_addresses_are_exempt(self, open_house, same, other):
        limits = "connections_per_address = 1\nnew_accounts_per_day = 1"
        house = open_house(one_table(), f"[limits]\n{limits}\ntrusted = {same}")
        guests = [house.guest(name, address=at) for name, at in zip(("Ann", "Bob", "Cat"), same, strict=True)]
        assert all(map(is_in, guests))


def test_someone_whose_room_closed_is_not_sent_back_when_one_of_that_name_opens(open_house):
    house = open_house(one_table())
    ann = house.guest("Ann")
    ann.types("north")
    ann.drops()
    for areas in (one_table().replace("green", "blue"), one_table()):
        house.write_areas(areas)
        house.crash_and_restart()
        assert "The foyer" in house.guest("Ann").welcome
