"""Tournaments: the house's part."""

import pytest

from tests.support.house import TRUSTED
from tests.tables.playing import (
    with_tournament,
)
from tests.tournaments.hall import enter, gives_up, play_out, state_of


def test_the_house_fills_the_field_and_its_fees_count_against_its_limit(open_house):
    house = open_house(with_tournament(house_players=5, wait_seconds=10))
    (ann,) = enter(house, "Ann")
    house.wait(15)
    losses = house.casino.tables.services.losses
    assert ann.table.in_hand("Ann")
    assert (house.world.ledger.balance("house"), losses.overall_allowance()) == (-500, 99_500)
    play_out(house, [ann])
    won = ann.purse - 1000
    assert (losses.allowance("Ann"), losses.overall_allowance()) == (5000 - won, 100_000 - won)


def test_the_house_enters_no_more_players_than_its_limit_can_pay_for(open_house):
    house = open_house(with_tournament(house_players=5), TRUSTED + "[economy]\nhouse_loss_overall = 300")
    (ann,) = enter(house, "Ann")
    assert len(ann.table.seats) == 3


def test_the_house_does_not_enter_against_someone_who_has_reached_the_limit(open_house):
    house = open_house(with_tournament(house_players=5))
    ann = house.guest("Ann")
    house.do(house.casino.tables.services.losses.charge, "Ann", 5000)
    assert "limit for losses" in ann.types("tournament join cup")
    assert (ann.purse, state_of(house).phase) == (1000, "cancelled")


def test_house_players_play_on_for_a_spectator_but_not_for_nobody(open_house):
    house = open_house(with_tournament(house_players=5, chips=100_000))
    (ann,) = enter(house, "Ann")
    gives_up(ann)
    house.wait(60)
    assert state_of(house).phase == "running"
    ann.types("quit")
    house.wait(400)
    assert state_of(house).phase == "finished"
    assert house.world.ledger.balance("house") == 100
    assert not house.clock.has_timers()


@pytest.mark.parametrize("format", ["advance", "balanced"])
def test_house_players_deal_no_hands_among_themselves_for_a_host_who_has_hung_up(open_house, format):
    house = open_house(with_tournament())
    ann = house.guest("Ann")
    ann.types(f"tournament create holdem players 16 house_players 15 fee 0 seats 2 format {format}")
    ann.drops()
    house.wait(30)
    tables = house.casino.tournaments.live[1].tables()
    assert [table for table in tables if table.hand or table.last] == [ann.table]
    play_out(house, [])
    assert state_of(house).phase == "finished"


def test_a_resting_table_plays_for_a_spectator_and_the_others_are_decided_by_lot(open_house):
    house = open_house(
        with_tournament({"seats": 2}, players=8, house_players=7, format="advance", chips=10**6)
    )
    (ann,) = enter(house, "Ann")
    watched = next(table for table in house.casino.tournaments.live[1].tables() if table is not ann.table)
    house.wait(30)
    bob = house.guest("Bob")
    bob.types(f"goto {watched.id}")
    house.wait(40)
    assert "Hand " in bob.heard()
    assert sorted(entry.chips for entry in state_of(house).standing()) == [0] * 4 + [2 * 10**6] * 2
