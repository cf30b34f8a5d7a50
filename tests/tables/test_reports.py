"""Casino.Event, Casino.Result and Casino.Announcement."""

import random

import pytest

from casino.games import GAMES
from casino.tables.output import announcer
from tests.support.house import one_table
from tests.tables.playing import calls, folds, play_hand
from tests.tables.test_every_game import play


def events(guest, kind):
    return [each for each in guest.messages("Casino.Event") if each["event"] == kind]


def test_an_event_says_who_did_what_and_a_private_one_goes_to_its_owner_alone(open_house):
    house = open_house(one_table())
    guests = house.seat("Ann", "Bob")
    watcher = house.guest("Cat")
    watcher.types("north")
    house.wait(3)
    mover = next(guest for guest in guests if guest.is_due)
    mover.types("raise to 30")
    assert (
        events(watcher, "Raised")
        == events(mover, "Raised")
        == [
            {
                "table": "green",
                "hand": 1,
                "event": "Raised",
                "who": mover.name,
                "private": False,
                "text": f"{mover.name} raises to 30.",
                "data": {"name": mover.name, "to": 30, "cost": 25, "opening": False, "all_in": False},
            }
        ]
    )
    assert events(watcher, "Dealt") == []
    for guest in guests:
        (dealt,) = events(guest, "Dealt")
        assert (dealt["who"], dealt["private"]) == (guest.name, True)
        assert dealt["text"] == "You are dealt {} {}.".format(*dealt["data"]["cards"])


def test_nothing_is_built_for_clients_that_have_not_asked(open_house, monkeypatch):
    house = open_house(one_table())
    guests = house.seat("Ann", "Bob")
    for guest in guests:
        guest.session.receive(("gmcp", "Core.Supports.Remove", ["Casino.Event"]))
    monkeypatch.delattr(announcer, "event_report")
    assert play_hand(house, guests, calls)["winners"]
    assert guests[0].messages("Casino.Event") == []


def test_a_showdown_result_has_the_pot_the_reason_and_the_cards(open_house):
    house = open_house(one_table())
    guests = house.seat("Ann", "Bob")
    result = play_hand(house, guests, calls)
    (winner,), (pot,) = result["winners"], result["pots"]
    seat = next(each for each in guests[0].last("Casino.Table")["seats"] if each["name"] == winner)
    assert (pot["name"], pot["amount"], pot["winners"]) == ("the pot", 22, [winner])
    assert result["reason"].startswith(f"{winner} wins the pot of 22 with {seat['makes']}")
    assert pot["shown"][winner]["cards"] == seat["cards"]
    assert len(pot["shown"][winner]["best"]) == 5


def test_cards_that_win_unseen_are_not_in_the_result(open_house):
    house = open_house(one_table())
    result = play_hand(house, house.seat("Ann", "Bob"), folds)
    assert result["reason"] == f"{result['winners'][0]} wins the pot of 12. Nobody else was left in it."
    assert result["pots"][0]["shown"] == {}


@pytest.mark.parametrize("game", GAMES)
def test_every_game_names_whoever_gained_and_says_why(open_house, game):
    house = open_house(one_table(game))
    guests = house.seat("Ann", "Bob", "Cat")
    play(house, guests, 8, random.Random(2))
    results = guests[0].messages("Casino.Result")
    assert any(result["winners"] for result in results)
    for result in results:
        assert {name for name, net in result["net"].items() if net > 0} <= set(result["winners"])
        assert result["reason"].endswith((".", "!")) and "\n" not in result["reason"]


def test_announcements_reach_scripts_that_asked(open_house):
    house = open_house(one_table())
    ann, bob = house.guest("Ann"), house.guest("Bob")
    bob.session.receive(("gmcp", "Core.Supports.Set", ["Casino.Turn 1"]))
    house.do(house.world.people.accounts.set_staff, "Ann", True)
    ann.types("announce Free soup.")
    ann.types("shutdown 10m")
    soup, closing = ann.messages("Casino.Announcement")
    assert soup == {"topic": "staff", "text": "[Announcement from Ann] Free soup."}
    assert closing == {"topic": "closing", "text": "The casino closes in 10 minutes."}
    assert "Free soup." in bob.heard() and bob.messages("Casino.Announcement") == []
