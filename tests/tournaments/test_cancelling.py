"""Tournaments: cancelling, and changes to the areas."""

import pytest

from casino.area_files.areas import load_areas
from casino.config.toml_files import BadFiles
from casino.games import GAMES
from tests.support.house import one_table
from tests.tables.playing import (
    await_turn,
    with_tournament,
)
from tests.tournaments.hall import enter, gives_up, play_out, reload, state_of


def test_staff_can_cancel_in_mid_hand_and_every_fee_is_refunded(open_house):
    house = open_house(with_tournament({"seats": 3}, players=6, house_players=3))
    ann, bob, cat = guests = enter(house, "Ann", "Bob", "Cat")
    gives_up(cat)
    await_turn(house, [ann, bob])
    assert "only the staff" in ann.types("tournament cancel 1")
    assert "every fee refunded" in house.staff().types("tournament cancel cup")
    assert [guest.purse for guest in guests] == [1000] * 3
    assert house.world.ledger.balance("house") == 0
    assert set(house.world.rooms) == {"foyer", "green"}


def test_a_reload_leaves_a_tournament_on_the_terms_that_were_paid_for(open_house):
    house = open_house(with_tournament(players=2))
    (ann,) = enter(house, "Ann")
    reload(house, with_tournament(players=9, fee=7))
    (bob,) = enter(house, "Bob")
    await_turn(house, [ann, bob])
    reload(house, one_table())
    play_out(house, [ann, bob])
    assert sorted([ann.purse, bob.purse]) == [900, 1100]


@pytest.mark.parametrize("while_down", [False, True])
def test_one_that_is_dropped_from_the_areas_before_it_starts_is_refunded(open_house, while_down):
    house = open_house(with_tournament())
    (ann,) = enter(house, "Ann")
    if while_down:
        house.write_areas(one_table())
        house.crash_and_restart()
    else:
        reload(house, one_table())
    assert ann.purse == 1000


def test_one_whose_game_is_gone_is_refunded(open_house, monkeypatch):
    house = open_house(with_tournament({"game": "draw"}, players=2))
    guests = enter(house, "Ann", "Bob")
    await_turn(house, guests)
    house.write_areas(one_table())
    monkeypatch.delitem(GAMES, "draw")
    house.crash_and_restart()
    assert [guest.purse for guest in guests] == [1000, 1000]
    assert not house.casino.tournaments.live


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"prizes": [60, 30]}, "cup.prizes: must be shares of at least 1 that add up to 100"),
        ({"prizes": []}, "cup.prizes: must be shares"),
        ({"starts": ["25:00"]}, 'cup.starts: "25:00" is not a time of day'),
        ({"hall": "foyr"}, "cup.hall: there is no room"),
        ({"players": 1}, "cup.players: must be at least 2"),
        ({"format": "advanced"}, "Did you mean advance?"),
        ({"table": {"game": "blackjack"}}, "cannot be played to one winner"),
        ({"table": {"min_buyin": 5}}, "cup.table.min_buyin: has no meaning"),
    ],
)
def test_a_fault_in_an_area_file_is_named(tmp_path, keys, fault):
    (tmp_path / "area.toml").write_text(with_tournament(**keys))
    with pytest.raises(BadFiles) as raised:
        load_areas(tmp_path, GAMES)
    assert fault in str(raised.value)


@pytest.mark.parametrize(
    ("source", "sink", "asset", "fault"),
    [
        (
            "prizes:1",
            "purse:Ann",
            "gold",
            "prizes:1 holds 199 gold, but the fees of tournament 1 come to 200",
        ),
        ("stack:cup.1:Ann", "purse:Ann", "chips:1", "purse:Ann holds 1 chips:1"),
        ("mint", "stack:cup.1:Ann", "chips:1", "2001 chips:1 have been made"),
        ("purse:Ann", "stack:cup.1:Ann", "gold", "stack:cup.1:Ann holds 1 gold"),
    ],
)
def test_the_audit_knows_chips_and_prize_pools(open_house, source, sink, asset, fault):
    house = open_house(with_tournament(players=2))
    enter(house, "Ann", "Bob")
    house.do(house.world.ledger.move, 1, source, sink, "test", asset)
    assert fault in "\n".join(house.faults())
    house.do(house.world.ledger.move, 1, sink, source, "test", asset)


def test_one_whose_id_has_a_capital_outlasts_a_reload_and_a_restart(open_house):
    areas = with_tournament().replace("tournaments.cup", "tournaments.Cup")
    house = open_house(areas)
    assert list(house.world.areas.tournaments) == ["Cup"]
    enter(house, "Ann")
    reload(house, areas)
    house.crash_and_restart()
    assert state_of(house).phase == "open"
