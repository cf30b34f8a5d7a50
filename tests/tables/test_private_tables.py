"""TABLE CREATE and INVITE, and the list of tables."""

import pytest

from casino.games import GAMES
from tests.support.house import TRUSTED, one_table
from tests.tables.playing import await_turn, calls, play_hand


@pytest.fixture
def house(open_house):
    return open_house(one_table(min_bet=20, house_players=2))


@pytest.fixture
def ann(house):
    guest = house.guest("Ann")
    guest.types("table create holdem")
    return guest


@pytest.fixture
def bob(house, ann):
    guest = house.guest("Bob")
    ann.types("invite bob")
    assert "GOTO ann.table" in guest.heard()
    guest.types("goto ann.table")
    return guest


@pytest.mark.parametrize("game", GAMES)
def test_any_game_can_be_played_in_private(house, game):
    ann = house.guest("Ann")
    ann.types(f"table create {game} house_players 1")
    ann.types("buyin")
    ann.types("ready")
    house.wait(5)
    assert (ann.table.id, ann.table.game.id, ann.table.in_hand("Ann")) == ("ann.table", game, True)


@pytest.mark.parametrize(
    "words",
    [
        "seats 4 min_bet 20 max_buyin 5000 freezeout",
        "Seats=4, min-bet = 20,max_buyin=5,000  freezeout on",
        "freezeout seat 4 min_bet 20g max 5k",
    ],
)
def test_options_are_read_as_people_type_them(house, words):
    ann = house.guest("Ann")
    ann.types(f"TABLE CREATE Draw {words}")
    assert ann.table.options == GAMES["draw"].options(seats=4, min_bet=20, max_buyin=5000, freezeout=True)


def test_a_games_own_options_can_be_set(house):
    ann = house.guest("Ann")
    ann.types("table create chess deal stud pieces.k amazon")
    assert (ann.table.options.deal, ann.table.options.pieces) == ("stud", {"k": "amazon"})


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("poker", "holdem or draw"),
        ("holdum", "Did you mean holdem?"),
        ("holdem seats 10", "seats: must be from 2 to 9"),
        ("holdem blinds 25", "blinds <amount>/<amount>"),
        ("draw seats 7", "seats: must be from 2 to 6"),
        ("holdem seets 4", "Did you mean seats?"),
        ("holdem seats", "seats <value>"),
        ("holdem seats four", "not a whole number"),
        ("holdem min_bet -10", "not a whole number"),
        ("holdem blinds 50/25", "small_blind: must be from 1 to the big blind"),
        ("holdem house_players 2 no ante", "you cannot set ante"),
        ("holdem pause_seconds 0", "must be from 1 to 10"),
        ("holdem turn_seconds nan", "not a whole number"),
        ("holdem turn_seconds 1", "must be from 10 to 300"),
        ("holdem house_players 2 min_bet 30", "min_bet of 20 at most"),
        ("holdem house_players 2 max_buyin 1m", "you cannot set max_buyin"),
        ("old-hazard house_players 2 cheating", "you cannot set cheating"),
        ("kings-hazard house_players 2 crabs_lose off", "you cannot set crabs_lose"),
        ("blackjack max_bet 1m", "you cannot set max_bet"),
        ("blackjack min_bet 1000", "min_bet of 10 at most"),
    ],
)
def test_bad_options_and_those_that_would_tap_the_house_are_refused(house, words, why):
    ann = house.guest("Ann")
    assert why in ann.types(f"table create {words}")
    assert set(house.world.rooms) == {"foyer", "green"}


def test_the_days_limit_holds_in_private_too(house):
    ann = house.guest("Ann")
    house.do(house.casino.tables.services.losses.charge, "Ann", 5000)
    ann.types("table create holdem house_players 2 min_bet 20")
    assert "reached their limit" in ann.types("buyin")
    assert list(ann.table.seats) == ["Ann"]


def test_the_uninvited_can_neither_enter_nor_see_it(house, ann, bob):
    cat = house.guest("Cat")
    for line in ("goto {}.table", "goto {}'s private room"):
        assert cat.types(line.format("Ann")).replace("Ann", "Bob") == cat.types(line.format("Bob"))
    assert "ann.table" not in cat.types("tables")
    assert "ann.table" in bob.types("tables")
    assert "You have no private room" in bob.types("invite cat")


def test_an_invitation_can_be_taken_back_but_not_a_seat(ann, bob):
    bob.types("buyin")
    assert "nobody is turned out of a seat" in ann.types("uninvite bob")
    bob.types("leave")
    ann.types("uninvite bob")
    assert bob.table is None
    assert "found only by its guests" in bob.types("goto ann.table")


def test_the_room_closes_when_it_empties(house, ann, bob):
    ann.types("out")
    assert "ann.table" in house.world.rooms
    bob.types("quit")
    assert set(house.world.rooms) == {"foyer", "green"}
    ann.types("table create draw")
    assert "The foyer" in house.guest("Bob").welcome


def test_the_host_can_close_it_once_the_hand_is_over(house, ann, bob):
    for guest in (ann, bob):
        guest.types("buyin")
    await_turn(house, [ann, bob])
    assert "when this hand ends" in ann.types("table close")
    net = play_hand(house, [ann, bob], calls)["net"]
    assert (ann.table, bob.table, bob.purse) == (None, None, 1000 + net["Bob"])


def test_the_host_cannot_close_it_to_escape_a_freezeout(house):
    ann = house.guest("Ann")
    for line in ("table create dragon house 1", "buyin", "ready"):
        ann.types(line)
    assert "It must end first" in ann.types("table close")


def test_it_survives_a_restart_with_its_hand_and_its_guest_list(house, ann, bob):
    for guest in (ann, bob):
        guest.types("buyin")
    await_turn(house, [ann, bob])
    before = bob.last("Casino.Table")
    house.crash_and_restart()
    house.guest("Ann")
    assert house.guest("Bob").last("Casino.Table") == before
    assert "found only by its guests" in house.guest("Cat").types("goto ann.table")


def test_after_a_restart_it_closes_if_nobody_comes_back(house, ann):
    ann.types("buyin")
    house.crash_and_restart()
    house.wait(1000)
    assert (set(house.world.rooms), ann.purse) == ({"foyer", "green"}, 1000)
    assert not house.clock.has_timers()


def test_there_is_one_for_each_player_and_a_limit_for_all(open_house):
    house = open_house(one_table(), TRUSTED + "private_tables = 2")
    ann, bob, cat = (house.guest(name) for name in ("Ann", "Bob", "Cat"))
    for guest in (ann, bob):
        guest.types("table create leng")
    assert "You already have a private room" in ann.types("table create draw")
    assert "All 2 private rooms are taken" in cat.types("table create draw")


def test_tables_gives_each_rooms_id_name_game_stakes_and_seats(house):
    (ann,) = house.seat("Ann")
    _, game, row, _ = ann.types("tables").split("\n")
    assert game == "Lost Luck Hold 'Em"
    assert " ".join(row.split()) == "green Green room blinds 10/20, ante 2 400-2,000 3/6, sharp house"


def test_tables_shortens_names_to_keep_its_columns_on_the_screen(open_house):
    ann = open_house(one_table().replace("The green room", "A room " * 12)).guest("Ann", width=80)
    heading, _, row, _ = ann.types("tables").split("\n")
    assert heading.index("Stakes") == row.index("blinds")
    assert len(heading) <= 80


def test_outsiders_are_not_told_who_is_in_it_or_that_it_exists(house, ann, bob):
    bob.types("buyin")
    cat = house.guest("Cat")
    replies = [cat.types(line) for line in ("who", "goto table", "goto ann", "goto ann.tabel", "goto priv")]
    assert [each for each in replies if "private" in each or "ann.table" in each or "Hold" in each] == []
    assert "Ann's private room" in bob.types("who ann")


@pytest.mark.parametrize("is_called", [False, True])
def test_an_uninvited_guest_loses_their_place_in_line(house, is_called):
    ann, bob, cat, dan = (house.guest(name) for name in ("Ann", "Bob", "Cat", "Dan"))
    ann.types("table create holdem seats 2")
    ann.types("buyin")
    for guest, line in ((bob, "buyin"), (cat, "wait"), (dan, "wait")):
        ann.types(f"invite {guest.name}")
        guest.types("goto ann.table")
        guest.types(line)
    moves = [(bob, "leave"), (ann, "uninvite cat")]
    for guest, line in moves if is_called else reversed(moves):
        guest.types(line)
    assert "You sit down" in dan.types("buyin")


@pytest.mark.parametrize("guest_walks_out", ["before", "after"])
def test_it_waits_ten_minutes_for_a_host_who_is_cut_off(house, ann, bob, guest_walks_out):
    moves = [ann.drops, lambda: bob.types("out")]
    for move in moves if guest_walks_out == "after" else reversed(moves):
        move()
    house.wait(599)
    ann = house.guest("Ann")
    assert "You have invited Bob" in ann.types("invite")
    ann.drops()
    house.wait(601)
    assert "ann.table" not in house.world.rooms


def test_it_waits_no_longer_for_a_host_who_came_back_and_left(house, ann):
    ann.drops()
    house.guest("Ann").types("out")
    assert "ann.table" not in house.world.rooms


def test_who_was_invited_while_away_is_told_on_logging_in(house, ann):
    house.guest("Bob").types("quit")
    ann.types("invite bob")
    assert "Ann invites you to a private game" in house.guest("Bob").welcome
    ann.types("uninvite bob")
    assert "invites" not in house.guest("Bob").welcome
