"""After a restart, the clocks wait for people to come back; but not for ever."""

import pytest

from casino.games import GAMES
from tests.support.house import one_table


@pytest.mark.parametrize("game", GAMES)
def test_nobody_runs_out_of_time_in_the_first_ninety_seconds(open_house, game):
    house = open_house(one_table(game, freezeout=False, turn_seconds=5, bank_seconds=0))
    guests = house.seat("Ann", "Bob")
    while not any(guest.is_due for guest in guests):
        house.wait(1)
    before = guests[0].table.hand
    house.crash_and_restart()
    resumed = house.casino.tables.by_room["green"].hand
    house.wait(90)
    assert (resumed.number, resumed.inputs) == (before.number, before.inputs)
    house.wait(6)
    assert resumed.inputs > before.inputs
