"""Tournaments: playing."""

import random

import pytest

from casino.tournaments.prizes import divide
from tests.support.house import TRUSTED
from tests.tables.playing import (
    TO_ONE_WINNER,
    await_turn,
    folds,
    move_chips,
    names,
    play_hand,
    play_until,
    shoves,
    with_tournament,
)
from tests.tournaments.hall import enter, gives_up, play_out, sizes


@pytest.mark.parametrize("format", ["balanced", "advance"])
@pytest.mark.parametrize("game", TO_ONE_WINNER)
def test_every_such_game_is_played_to_one_winner_and_then_comes_to_rest(open_house, game, format):
    table = {"game": game, "seats": 3, "hands_per_level": 1}
    house = open_house(with_tournament(table, players=5, chips=60, prizes=[60, 40], format=format))
    guests, rng = enter(house, *names(5)), random.Random(1)
    play_out(house, guests, lambda guest: guest.moves_at_random(rng))
    assert sum(guest.purse for guest in guests) == 5000
    assert max(guest.purse for guest in guests) == 1200
    winner = max(guests, key=lambda guest: guest.purse)
    assert (
        winner.last("Casino.Table")["notice"]
        == f"{winner.name} is the winner of The Cup, and takes 300 gold."
    )
    ended = [view for view in winner.messages("Casino.Table") if view["champion"]]
    assert {view["champion"] for view in ended} == {winner.name}
    assert {each["command"].split()[1] for view in ended for each in view["seating"]} <= {"LEAVE"}
    assert set(house.world.rooms) == {"foyer", "green"}
    assert {asset for _, asset in house.world.ledger.balances()} == {"gold"}
    house.wait(3600)
    assert not house.clock.has_timers()


def test_chips_are_not_gold(open_house):
    house = open_house(with_tournament(players=3, chips=5000))
    ann, _, _ = enter(house, "Ann", "Bob", "Cat")
    assert "no top-ups" in ann.types("buyin 100")
    assert "5,000" not in ann.types("gold")
    assert ann.types("view stack") == "You have 5,000 chips."
    assert "not refunded" in ann.types("leave")
    assert "You finish 3rd of 3" in ann.types("yes")
    assert house.world.ledger.holdings("purse:Ann") == {"gold": 900}
    assert "belongs to a tournament" in ann.types("buyin")


def test_an_absent_entrant_is_seated_and_pays_and_folds_until_out(open_house):
    house = open_house(with_tournament({"hands_per_level": 1}, players=2, chips=100))
    (bob,) = enter(house, "Bob")
    bob.drops()
    (ann,) = enter(house, "Ann")
    assert play_hand(house, [ann], shoves)["net"]["Bob"] in (-6, -11)
    back = house.guest("Bob")
    assert "SITIN" in back.welcome
    back.drops()
    play_out(house, [ann])
    assert (ann.purse, bob.purse) == (1100, 900)
    assert house.guest("Bob").table is None


def test_it_ends_even_if_absent_players_tie_every_hand(open_house):
    house = open_house(with_tournament({"game": "chess", "hands_per_level": 1}, players=2, chips=100))
    guests = enter(house, "Ann", "Bob")
    for guest in guests:
        guest.drops()
    house.wait(1800)
    assert sorted(guest.purse for guest in guests) == [900, 1100]


def test_entrants_who_were_away_at_the_end_find_the_result_in_their_messages(open_house):
    house = open_house(with_tournament({"game": "chess", "hands_per_level": 1}, players=2, chips=100))
    for guest in enter(house, "Ann", "Bob"):
        guest.drops()
    house.wait(1800)
    loser, winner = sorted(map(house.guest, ("Ann", "Bob")), key=lambda guest: guest.purse)
    assert "You have 1 unread message." in winner.welcome
    assert winner.types("messages").endswith(
        '"You are the winner of The Cup! Your prize of 200 gold is in your purse."'
    )
    assert "The Cup: You finish 2nd of 2." in loser.types("messages")
    assert "nobody to reply to" in loser.types("reply thanks")


def test_an_entrant_who_was_away_learns_of_a_refund_and_a_full_letterbox_stops_nothing(open_house):
    house = open_house(with_tournament(every_minutes=10), config=TRUSTED + "\nstored_messages = 1")
    for _ in range(2):
        enter(house, "Ann")[0].drops()
        house.wait(601)
    ann = house.guest("Ann")
    assert ann.purse == 1000
    assert ann.types("messages").count("The fee of 100 is back in your purse.") == 1


def test_gmcp_offers_the_command_that_enters_or_withdraws(open_house):
    house = open_house(with_tournament())
    ann, bob = house.guest("Ann"), house.guest("Bob")

    def offered(guest):
        guest.session.receive(("gmcp", "Casino.Tournaments", None))
        house.settle()
        return guest.last("Casino.Tournaments")

    bob.types("tournament create holdem fee 5")
    assert [each["command"] for each in offered(ann)] == ["TOURNAMENT JOIN bob", "TOURNAMENT JOIN cup"]
    ann.types(offered(ann)[1]["command"])
    assert (ann.purse, offered(ann)[1]["entered"], offered(bob)[1]["entered"]) == (900, True, False)
    ann.types(offered(ann)[1]["command"])
    assert ann.purse == 1000


def test_sitting_back_in_on_ones_turn_stops_the_fold(open_house):
    house = open_house(with_tournament(players=2))
    guests = enter(house, "Ann", "Bob")
    for guest in guests:
        guest.types("sitout")
    player = await_turn(house, guests)
    player.types("sitin")
    house.wait(20)
    assert player.is_due


def three_all_in(open_house, shortfalls):
    """Ann, with the most, knocks out Bob and Cat in one hand."""
    for seed in range(30):
        house = open_house(with_tournament(players=3, prizes=[50, 30, 20]), seed=seed)
        ann, *others = guests = enter(house, "Ann", "Bob", "Cat")
        for guest, amount in zip(others, shortfalls, strict=True):
            move_chips(house, guest, ann, amount)
        if play_hand(house, guests, shoves)["net"]["Ann"] == 2000 - sum(shortfalls):
            return house, guests
    raise AssertionError("Ann never won")


def test_those_who_fall_in_one_hand_rank_by_the_stacks_that_they_began_it_with(open_house):
    _, (ann, bob, cat) = three_all_in(open_house, (200, 100))
    assert (ann.purse, cat.purse, bob.purse) == (1050, 990, 960)


def test_those_who_fall_in_one_hand_from_equal_stacks_share_the_prizes(open_house):
    house, (ann, bob, cat) = three_all_in(open_house, (100, 100))
    assert (ann.purse, cat.purse, bob.purse) == (1050, 975, 975)
    assert ann.types("tournament status").count("2nd") == 2
    assert house.casino.scores.of("Ann")["holdem"].net == 50


@pytest.mark.parametrize(
    ("pool", "shares", "places", "prizes"),
    [
        (100, (50, 30, 20), [1, 2], [63, 37]),
        (101, (50, 30, 20), [1, 2, 3, 4], [51, 30, 20, 0]),
        (100, (75, 25), [1, 2, 2], [76, 12, 12]),
        (0, (100,), [1, 2], [0, 0]),
    ],
)
def test_the_whole_pool_is_paid_out(pool, shares, places, prizes):
    assert list(divide(pool, shares, dict(enumerate(places))).values()) == prizes


def test_tables_are_balanced_and_merged_as_players_fall(open_house):
    house = open_house(with_tournament({"seats": 4}, players=12))
    guests = enter(house, *names(12))
    assert sizes(house) == [4, 4, 4]

    def fall_from_the_smallest_table(count):
        for _ in range(count):
            leaver = min(guests, key=lambda guest: len(guest.table.seats))
            guests.remove(leaver)
            gives_up(leaver)
        began = house.clock.now()
        play_until(house, guests, lambda: house.clock.now() > began + 20, folds)
        assert house.faults() == []
        return sizes(house)

    assert fall_from_the_smallest_table(2) == [3, 3, 4]
    assert fall_from_the_smallest_table(2) == [4, 4]
    assert fall_from_the_smallest_table(3) == [2, 3]
    assert fall_from_the_smallest_table(1) == [4]


def test_where_players_move_the_stakes_are_the_same_at_every_table(open_house):
    house = open_house(with_tournament({"seats": 2, "hands_per_level": 1}, players=4))
    guests = enter(house, *names(4))
    quick = [guest for guest in guests if guest.table is guests[0].table]
    for _ in range(2):
        play_hand(house, quick, folds)
    assert [guest.table.format.level for guest in guests] == [2] * 4


def test_a_tables_winner_takes_its_forfeits_and_may_wander_but_not_sit_until_the_next_round(open_house):
    house = open_house(with_tournament({"seats": 2}, players=4, format="advance"))
    guests = enter(house, *names(4))
    first, second = ([guest for guest in guests if guest.table.id == room] for room in ("cup.1", "cup.2"))
    gives_up(first[1])
    assert "You win the table, with 2,000 chips" in first[0].heard()
    first[0].types("goto green")
    assert "will want you at any moment" in first[0].types("buyin")
    gives_up(second[1])
    house.wait(10)
    assert (first[0].table.id, first[0].stack + second[0].stack) == ("cup.final", 4000)


def test_a_winner_who_gives_up_while_waiting_hands_the_tournament_to_the_last_one_in(open_house):
    house = open_house(with_tournament({"seats": 2}, players=3, format="advance"))
    guests = enter(house, "Ann", "Bob", "Cat")
    bye, *others = sorted(guests, key=lambda guest: bool(guest.table))
    gives_up(bye)
    play_out(house, others)
    assert sorted(guest.purse for guest in others) == [900, 1200]
