"""No way of leaving gives up a bet unasked, or one that only awaits luck."""

import pytest

from casino.games import GAMES
from tests.support.house import one_table
from tests.tables.playing import await_turn, option, play_until, shoves, with_tournament
from tests.tournaments.hall import enter

WAYS_OUT = ["leave", "quit"]


def stays_in(guest):
    guest.types(option(guest, "ACCEPT", "CHECK", "CALL", "BET"))


def has_only_luck_left(guest):
    table = guest.table
    return table.has_stake(guest.name) and not table.hand.engine.has_choices(guest.name)


@pytest.mark.parametrize("line", WAYS_OUT)
@pytest.mark.parametrize("game", GAMES)
def test_with_a_bet_down_and_a_move_to_make_it_asks_first(open_house, game, line):
    house = open_house(one_table(game, freezeout=False))
    guests = house.seat("Ann", "Bob")
    table = guests[0].table
    play_until(
        house, guests, lambda: any(each.is_due and table.has_stake(each.name) for each in guests), stays_in
    )
    leaver = next(each for each in guests if each.is_due)
    assert "type YES" in leaver.types(line)
    assert leaver.is_due
    leaver.types("yes")
    assert leaver.name not in table.seats


@pytest.mark.parametrize("line", WAYS_OUT)
@pytest.mark.parametrize("game", [game for game in GAMES if game != "chess"])
def test_with_nothing_left_to_decide_the_hand_pays_as_if_they_had_stayed(open_house, game, line):
    def move(guest):
        guest.types(
            option(
                guest, "STAND", "CAST ON", "ACCEPT", "RAISE TO", "CALL", "CHECK", "NONE", "BET", size="max"
            )
        )

    worths = []
    for leaves in (False, True):
        house = open_house(one_table(game, freezeout=False))
        guests = house.seat("Ann", "Bob")
        table = guests[0].table
        play_until(house, guests, lambda guests=guests: any(map(has_only_luck_left, guests)), move)
        leaver, engine = next(filter(has_only_luck_left, guests)), table.hand.engine
        if leaves:
            assert "type YES" not in leaver.types(line)
        play_until(house, guests, lambda engine=engine: engine.over, move)
        assert (leaver.name in table.seats) != leaves
        worths.append(leaver.purse + table.stack(leaver.name))
    assert worths[0] == worths[1]


def test_a_second_leave_does_not_throw_away_an_all_in(open_house):
    house = open_house(one_table())
    guests = house.seat("Ann", "Bob")
    leaver = await_turn(house, guests)
    for line in ("allin", "leave", "leave", "yes"):
        leaver.types(line)
    assert leaver.table.has_stake(leaver.name)
    assert "when this hand ends" in leaver.types("south")


@pytest.mark.parametrize("line", [*WAYS_OUT, "tournament leave"])
def test_an_entrant_who_leaves_while_all_in_may_yet_win(open_house, line):
    prizes = set()
    for seed in range(5):
        house = open_house(with_tournament(players=2), seed=seed)
        guests = enter(house, "Ann", "Bob")
        for _ in guests:
            shoves(await_turn(house, guests))
        assert "type YES" in guests[0].types(line)
        guests[0].types("yes")
        house.wait(30)
        prizes.add(guests[0].purse - 900)
    assert prizes == {0, 200}


def test_a_big_blind_who_sits_out_of_a_tournament_is_checked_down(open_house):
    house = open_house(with_tournament(players=2))
    guests = enter(house, "Ann", "Bob")
    small = await_turn(house, guests)
    (big,) = set(guests) - {small}
    engine = big.table.hand.engine
    big.types("sitout")
    play_until(house, [small], lambda: engine.over, stays_in)
    assert engine.stage == "showdown"
