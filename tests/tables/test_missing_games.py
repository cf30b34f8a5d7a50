"""Data that holds a game which is no longer installed."""

import pytest

from casino.games import GAMES
from tests.support.house import one_table
from tests.tables.playing import await_turn


@pytest.fixture
def uninstall(monkeypatch):
    def uninstall(house, game, areas):
        monkeypatch.delitem(GAMES, game)
        assert house.faults() == []  # before the server has had a chance to void anything
        house.write_areas(areas)
        house.crash_and_restart()
        house.wait(3600)

    return uninstall


NO_TABLE = one_table().partition("[rooms.green.table]")[0]
afterwards = pytest.mark.parametrize("areas", [one_table(), NO_TABLE], ids=["another game", "no table"])


@afterwards
def test_the_bets_of_an_open_hand_go_back_even_to_one_who_had_left(open_house, uninstall, areas):
    house = open_house(one_table("draw"))
    guests = house.seat("Ann", "Bob", "Cat")
    leaver = await_turn(house, guests)
    leaver.types("call")
    leaver.types("leave")
    leaver.types("yes")
    assert leaver.name in guests[0].table.hand.engine.gone
    uninstall(house, "draw", areas)
    assert [guest.purse for guest in guests] == [1000] * 3


@afterwards
def test_a_staked_item_goes_back(open_house, uninstall, areas):
    house = open_house(one_table("kaedreni", stakes="item"))
    house.guest("Ann"), house.guest("Bob")
    for name in ("Ann", "Bob"):
        house.give(name, 1, "item:ring")
    staker = await_turn(house, house.seat("Ann", "Bob"))
    staker.types("stake ring")
    assert house.world.ledger.balance(f"purse:{staker.name}", "item:ring") == 0
    uninstall(house, "kaedreni", areas)
    assert house.world.ledger.balance(f"purse:{staker.name}", "item:ring") == 1


def test_a_private_table_is_paid_out_and_closed(open_house, uninstall):
    house = open_house(one_table())
    ann, bob = house.guest("Ann"), house.guest("Bob")
    for guest, line in ((ann, "table create draw"), (ann, "invite bob"), (bob, "goto ann.table")):
        guest.types(line)
    ann.types("buyin"), bob.types("buyin")
    await_turn(house, [ann, bob]).types("call")
    uninstall(house, "draw", one_table())
    assert (ann.purse, bob.purse) == (1000, 1000)
    assert "ann.table" not in house.world.rooms
    assert "private room" in house.guest("Ann").types("table create holdem")


def test_its_finished_hands_are_still_listed_and_scored(open_house, uninstall):
    house = open_house(one_table("draw"))
    await_turn(house, house.seat("Ann", "Bob")).types("fold")
    uninstall(house, "draw", NO_TABLE)
    ann = house.guest("Ann")
    assert (
        "draw" in ann.types("history") and "draw" in ann.types("stats") and "1 played" in ann.types("score")
    )
    for line in ("history 1", "history 1 phh", "verify 1"):
        assert "a game that this casino no longer has" in ann.types(line)
