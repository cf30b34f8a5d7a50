"""Tournaments: who changes tables, and where they sit."""

import pytest

from tests.tables.playing import folds, names, play_until, with_tournament
from tests.tournaments.hall import enter, gives_up


def as_due(numbers, last_big_blind):
    return sorted(numbers, key=lambda number: (number <= last_big_blind, number))


@pytest.mark.parametrize("seed", range(8))
def test_whoever_is_due_the_big_blind_moves_to_where_it_is_due_soonest(open_house, seed):
    house = open_house(with_tournament({"seats": 4}, players=8), seed=seed)
    guests = enter(house, *names(8))
    short, full = house.casino.tournaments.live[1].tables()
    play_until(house, guests, lambda: short.state.hands_played >= seed % 4 and short.hand, folds)
    for guest in [guest for guest in guests if guest.table is short][seed % 3 :][:2]:
        gives_up(guest)
    seated = {seat.number: name for name, seat in full.seats.items()}
    free = set(range(4)) - {seat.number for seat in short.seats.values()}
    play_until(house, guests, lambda: len(full.seats) == 3, folds)

    mover = seated[as_due(seated, full.state.carry.big)[0]]
    last = (short.hand.engine if short.hand and not short.in_hand(mover) else short.state).carry.big
    assert short.seats[mover].number == as_due(free, last)[0]
