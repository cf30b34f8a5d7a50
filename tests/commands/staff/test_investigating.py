import re

import pytest

from casino.store.hands import Hands
from casino.store.transfers import LATEST
from casino.tables.hands.record import Record
from tests.tables.playing import await_turn, calls, folds, play_hand


@pytest.mark.parametrize("move", [folds, calls])
def test_staff_read_a_finished_hand_with_just_the_cards_that_the_table_saw(house, boss, move):
    guests = house.seat("Ann", "Bob")
    await_turn(house, guests)
    assert "not over" in boss.types("staff hand 1")
    play_hand(house, guests, move)
    assert "Bob" in boss.types("staff hands ann")
    told = re.findall(r"\w+", boss.types("staff hand 1"))
    sightings = Record.unpack(Hands(house.database).finished(1)[1]).sightings
    assert len(sightings) >= 4
    for _, _, card, _, audiences in sightings:
        assert (card in told or card.replace("T", "10") in told) == (None in audiences), told


def test_transfers_name_the_other_party_and_follow_a_new_name(house, boss):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("give 70 to bob")
    bob.types("give 5 to ann")
    boss.types("rename ann bea;;grant 9 to bea")
    rows = [" ".join(row.split()[2:]) for row in boss.types("transfers bea").splitlines()[1:]]
    assert rows == ["+9 gold granted by Boss", "+5 gold gift from Bob", "-70 gold gift to Bob"]


def test_transfers_are_found_by_an_index_that_holds_no_hand(house):
    plan = house.database.rows(f"EXPLAIN QUERY PLAN {LATEST}", "purse:Ann", 5)
    assert "transfers_by_account" in str(plan) and "SCAN" not in str(plan) and "TEMP" not in str(plan)


def test_the_characters_of_an_address_are_listed(house, boss):
    house.guest("Ann", address="2001:db8::1").drops()
    house.guest("Bob", address="2001:db8::2"), house.guest("Cyd", address="203.0.113.9")
    for target in ("ann", "2001:DB8::7", "2001:db8::/64"):
        listed = boss.types(f"alts {target}")
        assert "Ann" in listed and "Bob" in listed and "Cyd" not in listed
    assert "not a name or an address" in boss.types("alts 1.2.3")
