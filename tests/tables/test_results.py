"""Every way that play moves gold reaches SCORE, and only what cannot be bought reaches TOP."""

import re

import pytest

from casino.session.metrics import render_metrics
from casino.store.ledger import GOLD
from casino.tables.results.stream import Fold, Results
from tests.support.house import TRUSTED, one_table
from tests.tables.playing import (
    await_turn,
    calls,
    folds,
    names,
    play_hand,
    play_until,
    shoves,
    with_tournament,
)
from tests.tournaments.hall import enter, gives_up, play_out, state_of

FREEZEOUT = one_table(freezeout=True, min_buyin=300, max_buyin=300, hands_per_level=1)


def number(text):
    return int(text.replace(",", ""))


def winnings(guest):
    return number(re.search(r"Winnings +(\S+)", guest.types("score"))[1])


def board(guest, game=""):
    rows = [row.split() for row in guest.types(f"top {game}").splitlines()]
    return {row[1]: number(row[-1]) for row in rows if row[0][0].isdigit()}


def leaves(guest):
    if "YES" in guest.types("leave"):
        guest.types("yes")


def start_freezeout(house, *people):
    guests = house.seat(*people)
    for guest in guests:
        guest.types("ready")
    await_turn(house, guests)
    return guests


def wins_from_the_house(house, guest, amount):
    """As a hand's settlement would."""
    table = guest.table
    loser = max((name for name, seat in table.seats.items() if seat.house), key=table.stack)
    house.do(
        table.accounts.move,
        "hand",
        amount,
        table.accounts.stack(loser),
        table.accounts.stack(guest.name),
        "test",
    )
    house.do(table.refresh)


def dumps(house, loser, winner):
    """The loser bets all but one coin, and folds to a raise."""

    def move(guest):
        options = {each["command"].split()[1]: each for each in guest.last("Casino.Turn")["options"]}
        if guest is winner:
            (shoves if loser.stack == 1 else calls)(guest)
        elif guest.stack == 1:
            guest.types("fold")
        else:
            bet = options.get("RAISE") or options["BET"]
            guest.types(f"{bet['command']} {bet['max'] - 1}")

    play_hand(house, [winner, loser], move)


# SCORE.


def test_a_forfeit_is_scored_to_the_leaver_and_the_winner(open_house):
    ann, bob = start_freezeout(open_house(FREEZEOUT), "Ann", "Bob")
    leaves(bob)
    play_until(ann.house, [ann], lambda: not ann.table.seats)
    assert (ann.purse, bob.purse) == (1300, 700)
    assert (winnings(ann), winnings(bob)) == (300, -300)


def test_a_forfeit_is_scored_at_once_and_outlives_a_crash(open_house):
    house = open_house(FREEZEOUT)
    leaves(start_freezeout(house, "Ann", "Bob", "Cat")[2])
    house.crash_and_restart()
    guests = [house.guest(name) for name in ("Ann", "Bob", "Cat")]
    assert winnings(guests[2]) <= -289
    play_until(house, guests, lambda: not guests[0].table.seats)
    assert [winnings(guest) for guest in guests] == [guest.purse - 1000 for guest in guests]


def test_the_forfeits_of_an_abandoned_game_are_scored(open_house):
    house = open_house(FREEZEOUT)
    guests = start_freezeout(house, "Ann", "Bob", "Cat")
    leaves(guests[2])
    house.staff().types("close green")
    play_until(house, guests, lambda: not guests[0].table.seats, folds)
    assert guests[0].purse > 1100
    assert [winnings(guest) for guest in guests] == [guest.purse - 1000 for guest in guests]


def test_a_stalemate_is_scored(open_house):
    house = open_house(one_table("chess", freezeout=True, hands_per_level=1))
    guests = start_freezeout(house, "Ann", "Bob")
    for guest in guests:
        guest.types("sitout")
    house.wait(1800)
    assert "stalemate" in guests[0].heard()
    assert [winnings(guest) for guest in guests] == [guest.purse - 1000 for guest in guests]


def test_what_a_leaver_forfeits_in_a_void_hand_is_scored(open_house):
    house = open_house(FREEZEOUT)
    ann, _, cat = start_freezeout(house, "Ann", "Bob", "Cat")
    leaves(cat)
    house.do(ann.table.changing()(ann.table.lifecycle.void))
    assert winnings(cat) == cat.purse - 1000 == -300


def test_a_fold_is_told_who_won_what_from_whom_and_where(open_house):
    class Diary(Fold, list):
        def count(self, result, seat):
            self.append(result)

    house, diary = open_house(one_table(house_players=1)), Diary()
    house.casino.tables.services.results = Results(diary)
    (ann,) = house.seat("Ann")
    net = play_hand(house, [ann], folds)["net"]
    (result,) = diary
    assert (result.kind, result.game, result.where, result.asset) == ("hand", "holdem", "green", GOLD)
    assert result.nets == result.from_house == {"Ann": net.pop("Ann")}
    assert result.house_nets == net and result.official


# TOP.


def test_a_players_own_tournament_is_scored_but_not_ranked(open_house):
    house = open_house(one_table())
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("tournament create holdem players 2 fee 400")
    bob.types("tournament join ann")
    await_turn(house, [ann, bob])
    gives_up(bob)
    assert winnings(ann) == 400
    assert board(ann) == {}


def test_a_private_table_is_scored_but_not_ranked(open_house):
    house = open_house(one_table())
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("table create holdem")
    ann.types("invite bob")
    bob.types("goto ann.table")
    ann.types("buyin 1000"), bob.types("buyin 400")
    dumps(house, bob, ann)
    assert winnings(ann) == 399
    assert board(ann) == {}


def test_a_string_of_characters_lifts_nobody_by_more_than_half_a_purse(open_house):
    house = open_house(one_table())
    (ann,) = house.seat("Ann", buy_in=1000)
    for index, name in enumerate(names(5)):
        friend = house.guest(name, address=f"10.{index}.0.1")
        friend.types("north"), friend.types("buyin 900")
        dumps(house, friend, ann)
        leaves(friend)
    for _ in ("seated", "standing"):
        assert winnings(ann) == 5 * 899
        assert board(ann) == board(ann, "holdem") == {"Ann": 500}
        leaves(ann)


def test_forfeits_lift_nobody_by_more_than_half_a_purse(open_house):
    ann, *friends = start_freezeout(open_house(FREEZEOUT), "Ann", *names(4))
    for friend in friends:
        leaves(friend)
    play_until(ann.house, [ann], lambda: not ann.table.seats)
    assert winnings(ann) == 1200
    assert board(ann) == {"Ann": 500}


def test_what_is_won_alone_from_the_house_players_counts_in_full(open_house):
    house = open_house(one_table(house_players=1, min_buyin=500, max_buyin=1000))
    (ann,) = house.seat("Ann")
    net = play_hand(house, [ann], folds)["net"]["Ann"]
    wins_from_the_house(house, ann, 900)
    assert board(ann) == {"Ann": 900 + net}


def test_what_is_won_from_the_house_players_with_a_friend_in_the_hand_does_not(open_house):
    house = open_house(one_table(house_players=1, min_buyin=500, max_buyin=1000))
    guests = house.seat("Ann", "Bob")
    play_hand(house, guests, folds)
    wins_from_the_house(house, guests[0], 900)
    assert board(guests[0])["Ann"] == 500


def test_gold_that_friends_have_lost_to_the_house_players_is_not_the_houses(open_house):
    house = open_house(one_table(house_players=1, min_buyin=500, max_buyin=1000))
    (ann,) = house.seat("Ann")
    ann.types("sitout")
    for name in names(3):
        (friend,) = house.seat(name)
        play_hand(house, [friend], folds)
        wins_from_the_house(house, friend, -900)
        leaves(friend)
    ann.types("sitin")
    play_hand(house, [ann], folds)
    wins_from_the_house(house, ann, 2600)
    assert winnings(ann) > 2500
    assert 480 < board(ann)["Ann"] <= 500


def test_what_is_won_from_the_dealer_counts_in_full_in_any_company(open_house):
    house = open_house(one_table("blackjack"), TRUSTED + "[economy]\nstarting_gold = 0")
    for name in ("Ann", "Bob"):
        house.guest(name)
        house.give(name, 1000)
    guests = house.seat("Ann", "Bob")

    def move(guest):
        guest.types("bet 10"), guest.types("stand"), guest.types("insurance no")

    for _ in range(6):
        play_hand(house, guests, move)
        if ahead := {guest.name: net for guest in guests if (net := winnings(guest)) > 0}:
            break
    assert ahead and board(guests[0]) == ahead


@pytest.mark.parametrize(("friends", "points"), [(0, 4000), (3, 4000 // 4 + 500)])
def test_a_tournaments_winnings_from_the_house_are_divided_by_the_people_in_it(open_house, friends, points):
    areas = with_tournament(players=5 + friends, house_players=4, fee=1000, prizes=[100], wait_seconds=5)
    house = open_house(areas)
    ann, *others = enter(house, "Ann", *names(friends))
    await_turn(house, [ann, *others])
    tournament = house.casino.tournaments.live[1]
    house.do(tournament.place, {name: 0 for name in state_of(house).entries if name != "Ann"})
    house.do(tournament.finish)
    play_out(house, [ann, *others])
    assert winnings(ann) == 4000 + 1000 * friends
    assert board(ann) == {"Ann": points}
    assert "The biggest winners at the casino" in ann.types("top")


@pytest.mark.parametrize("seated", [True, False])
def test_a_player_is_off_the_boards_for_as_long_as_they_are_banned(open_house, seated):
    house = open_house(one_table())
    (ann,), (bob,), boss = house.seat("Ann", buy_in=1000), house.seat("Bob", buy_in=400), house.staff()
    dumps(house, bob, ann)
    leaves(bob if seated else ann)
    boss.types("ban ann forever")
    assert board(boss) == board(boss, "holdem") == {}
    boss.types("ban ann 1m")
    house.wait(61)
    assert board(boss) == {"Ann": 399}


def test_staff_strike_results_from_the_boards_but_not_from_the_score(open_house):
    house = open_house(one_table())
    (ann,), (bob,), boss = house.seat("Ann", buy_in=1000), house.seat("Bob", buy_in=400), house.staff()
    dumps(house, bob, ann)
    leaves(bob)
    assert boss.types("strike ann draw") == "Ann has no results at Draw Poker that count for TOP."
    assert board(boss) == {"Ann": 399}
    assert boss.types("strike ann holdem") == "Ann's results at Lost Luck Hold 'Em are struck from TOP."
    house.crash_and_restart()
    ann = house.guest("Ann")
    assert board(ann) == board(ann, "holdem") == {}
    assert winnings(ann) == 399


# The house.


def house_gold(house):
    return float(re.search(r"\ncasino_house_gold (\S+)", render_metrics(house.sessions, 0).decode())[1])


def test_the_houses_gauge_is_what_the_people_have_lost_to_it(open_house):
    house = open_house(with_tournament(green={"house_players": 3}, players=3, house_players=2, fee=100))
    (ann,), (bob,) = house.seat("Ann"), enter(house, "Bob")
    await_turn(house, [bob])
    assert house_gold(house) == -winnings(ann)
    play_hand(house, [ann], calls)
    assert house_gold(house) == -winnings(ann) != 0
