"""Weekly and monthly boards, and what a season's end brings."""

from datetime import datetime

import pytest

from casino.community.seasons import title_for
from casino.games import GAMES
from casino.store.standings import Standing
from tests.support.house import TRUSTED, one_table
from tests.tables.playing import folds, names, play_hand, with_tournament
from tests.tables.test_results import board, dumps, leaves
from tests.tournaments.hall import enter, play_out

DAY = 86400
AREAS = one_table().replace('"Bare boards."', '"Bare boards."\nwall = "Fresh plaster."')
LAST_EVENING = datetime.fromisoformat("2031-01-31T22:00Z").timestamp()  # a Friday


@pytest.fixture
def house(open_house):
    return open_house(AREAS, now=LAST_EVENING)


def has_played(house, name, game="holdem", hands=50, wins=1, **winnings):
    """As if a seat's tally had been stored just now."""
    guest, now, calendar = house.guest(name), house.clock.now(), house.casino.calendar
    periods = "", calendar.week(now).key, calendar.season(now).key
    house.do(house.casino.standings.add, name, game, Standing(hands, wins, **winnings, at=now), periods)
    return guest


def wall(guest):
    guest.types("goto foyer")
    return guest.types("look wall").splitlines()[1:]


def test_each_board_counts_its_own_period_though_a_sitting_spans_them(house):
    (ann,), (bob,) = house.seat("Ann", buy_in=1000), house.seat("Bob", buy_in=400)
    first = play_hand(house, [ann, bob], folds)["net"]
    house.clock.stand_still(LAST_EVENING + 2 * 3600 - house.clock.now())
    second = play_hand(house, [ann, bob], folds)["net"]
    assert first["Ann"] == -second["Ann"] != 0
    for _ in ("seated", "standing"):
        assert board(ann, "season") == {name: net for name, net in second.items() if net > 0}
        assert board(ann, "week") == board(ann, "all") == board(ann) == {}
        ann.types("leave"), bob.types("leave")


def test_a_newcomer_can_lead_the_week_but_not_all_time(house):
    has_played(house, "Old", unaided=90_000)
    house.wait(3 * DAY)
    new = has_played(house, "Nia", unaided=40)
    for words in ("week", "holdem week", "WEEK hold 'em", "this week", "season", "monthly"):
        assert board(new, words) == {"Nia": 40}
    assert list(board(new, "holdem all time")) == ["Old", "Nia"]


def test_friends_lift_nobody_by_more_than_half_a_purse_in_any_period(house):
    (ann,) = house.seat("Ann", buy_in=1000)
    for name in names(2):
        (friend,) = house.seat(name, buy_in=900)
        dumps(house, friend, ann)
        leaves(friend)
    assert board(ann, "week") == board(ann, "holdem season") == {"Ann": 500}


def test_a_tie_goes_to_unaided_gold_then_hands_won_then_the_earlier_and_never_to_more_gifts(house):
    has_played(house, "Zed", shared=600, wins=9)
    house.wait(1)
    has_played(house, "Abe", shared=90_000, wins=9)
    has_played(house, "Max", shared=500, wins=10)
    sol = has_played(house, "Sol", shared=400, unaided=100)
    assert list(board(sol, "week").items()) == [("Sol", 500), ("Max", 500), ("Zed", 500), ("Abe", 500)]


def test_the_houses_tournaments_have_a_board_and_a_record(open_house):
    house = open_house(with_tournament(players=2, fee=100, prizes=[100]))
    guests = enter(house, "Ann", "Bob")
    play_out(house, guests)
    loser, winner = sorted(guests, key=lambda guest: guest.purse)
    assert board(loser, "tournaments week") == board(loser) == {winner.name: 100}
    assert "tournaments: 1 played, 1 won" in winner.types("stats")
    assert "tournaments: 1 played, 0 won" in loser.types("stats")


def test_a_seasons_winners_get_titles_and_a_place_on_the_wall(house):
    ann, bob = has_played(house, "Ann", unaided=300), has_played(house, "Bob", "draw", unaided=400)
    has_played(house, "Lucky", hands=49, unaided=9000)
    assert "No name is on it yet" in wall(ann)[0]
    house.wait(7200)
    assert "You are the Hold 'Em Champion for January 2031!" in ann.types("gold")
    assert wall(ann) == ["January 2031: Bob, House Champion; Bob, Draw Champion; Ann, Hold 'Em Champion."]
    assert bob.types("title DRAW") == "You are now Bob, Draw Champion."
    for shown in (ann.types("who"), ann.types("look bob"), bob.types("score")):
        assert "Bob (Draw Champion)" in shown
    assert "You have won no title like" in bob.types("title holdem")
    assert bob.types("title champion").startswith("Which title")
    bob.types("title none")
    assert "Bob (" not in ann.types("who")


@pytest.mark.parametrize("points", [1, 150, 200, 250])
def test_the_winner_is_found_however_many_have_more_gold_and_too_few_hands(house, monkeypatch, points):
    monkeypatch.setattr("casino.community.seasons.STANDINGS_A_SLICE", 1)
    for name, more in zip(names(6), (500, 400, 200, 200, 200, 100), strict=True):
        has_played(house, name, hands=49, unaided=more)
    has_played(house, "Bob", unaided=points, wins=0), has_played(house, "Loser", "draw", unaided=-5)
    ann = has_played(house, "Ann", unaided=points)
    house.wait(7200)
    assert wall(ann) == ["January 2031: Ann, House Champion; Ann, Hold 'Em Champion."]


def test_what_is_still_in_a_seat_counts_for_the_season(house):
    has_played(house, "Ann", hands=49, unaided=1), has_played(house, "Bob", unaided=100)
    (ann,), (cat,) = house.seat("Ann", buy_in=1000), house.seat("Cat", buy_in=400)
    dumps(house, cat, ann)
    leaves(cat)
    house.clock.stand_still(7200)
    assert ann.table.seats["Ann"].standing
    assert "You are the House Champion" in ann.types("gold")


def test_a_season_ends_at_the_operators_midnight(open_house):
    house = open_house(AREAS, 'timezone = "paris"\n' + TRUSTED, now=LAST_EVENING)
    ann = has_played(house, "Ann", unaided=300)
    house.wait(3599)
    assert "Champion" not in ann.types("gold")
    house.wait(1)
    assert "Champion for January" in ann.types("gold")


def test_an_empty_casino_sleeps_through_the_end_and_the_winner_is_told_once(house):
    has_played(house, "Ann", unaided=300).drops()
    house.wait(600)
    assert not house.clock.has_timers()
    house.wait(100 * DAY)
    assert house.guest("Ann").welcome.count("Hold 'Em Champion for January") == 1
    house.crash_and_restart()
    assert "Champion for" not in house.guest("Ann").welcome


@pytest.mark.parametrize("slices", [1, 2, 3, 5, 12, 13, 14])
def test_a_crash_in_the_middle_of_the_end_names_each_winner_once(house, slices):
    has_played(house, "Ann", unaided=300), has_played(house, "Bob", "blackjack", unaided=400)
    house.clock.stand_still(7200)
    job = house.casino.seasons._catch_up(house.casino.calendar.season(house.clock.now()))
    house.world.people.online.clear()
    for _ in range(slices):
        house.do(next, job, None)
    house.crash_and_restart()
    bob = house.guest("Bob")
    assert bob.welcome.count("Champion for January") == 2
    assert wall(bob) == [
        "January 2031: Bob, House Champion; Bob, Blackjack Champion; Ann, Hold 'Em Champion."
    ]


def test_a_date_that_was_wrong_for_one_run_decides_nothing(house):
    has_played(house, "Ann", unaided=300)
    for now in (LAST_EVENING + 900 * DAY, LAST_EVENING):
        house.clock.stand_still(now - house.clock.now())
        house.crash_and_restart()
    bob = has_played(house, "Bob", unaided=400)
    assert board(bob, "week") == {"Bob": 400, "Ann": 300}
    assert "No name" in wall(bob)[0]
    house.wait(7200)
    bob.types("gold")
    assert wall(bob) == ["January 2031: Bob, House Champion; Bob, Hold 'Em Champion."]


def test_old_weeks_and_seasons_are_forgotten_but_not_their_winners(house):
    ann = has_played(house, "Ann", unaided=300)
    house.wait(31 * DAY)
    ann.types("gold")
    house.wait(1)
    assert list(house.casino.standings.periods()) == []
    assert board(ann) == {"Ann": 300} and "Ann" in wall(ann)[0]


def test_a_banned_player_wins_nothing_and_a_struck_one_loses_the_title(house):
    has_played(house, "Ann", unaided=900)
    bob, boss = has_played(house, "Bob", unaided=300), house.staff()
    boss.types("ban ann forever")
    house.wait(7200)
    assert "Hold 'Em Champion" in bob.types("gold")
    boss.types("strike bob holdem")
    assert "No name" in wall(boss)[0] and "Champion" not in boss.types("who") + bob.types("title")


def test_a_title_spells_its_game_as_the_game_does_and_outlasts_it():
    assert title_for("kings-hazard", GAMES) == "King's Hazard Champion"
    assert title_for("old-hazard", {}) == "Old Hazard Champion"
