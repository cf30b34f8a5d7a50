"""A game's verb alone stars what would be accepted."""

import pytest

from tests.support.house import one_table
from tests.tables.playing import await_turn


@pytest.mark.parametrize(
    ("earlier", "starred"),
    [
        ([], {"FOLD", "CALL", "BET", "RAISE TO", "RAISE BY", "ALLIN"}),
        (["call"], {"FOLD", "CHECK", "CALL", "BET", "RAISE TO", "RAISE BY", "ALLIN"}),
        (["call", "check"], {"FOLD", "CHECK", "CALL", "BET", "RAISE", "RAISE TO", "RAISE BY", "ALLIN"}),
        (["allin"], {"FOLD", "CALL", "ALLIN"}),
    ],
)
def test_every_way_to_type_a_legal_bet_is_starred(open_house, earlier, starred):
    house = open_house(one_table())
    guests = house.seat("Ann", "Bob")
    for line in earlier:
        await_turn(house, guests).types(line)
    rows = await_turn(house, guests).types("poker").splitlines()
    bets = rows[1 : next(at for at, row in enumerate(rows) if "POKER SHOW" in row)]
    assert {row.removeprefix("* POKER ").removesuffix(" <amount>") for row in bets if "*" in row} == starred
    assert any("POKER RAISE <amount>" in row for row in bets) == ("RAISE" in starred)
