"""Whatever the game prints can be typed back."""

import re

import pytest

from casino.games import GAMES
from casino.games.poker import DRAW
from casino.kit.cards import DECK, card_names, read_cards
from casino.tables.output.describe import buy_in
from casino.text.layout import plain
from casino.text.styled import terminal
from tests.support.house import TRUSTED, one_table

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.fixture
def ann(open_house):
    return open_house(one_table()).guest("Ann")


@pytest.fixture
def house(open_house):
    return open_house(None, config=TRUSTED)


@each_game
def test_a_games_title_serves_wherever_a_game_is_named(house, game):
    ann = house.guest("Ann")
    assert game.title in ann.types(f"tables {game.title}")
    assert ann.types(f"help {game.title}") == ann.types(f"help {game.id}")
    assert ann.types(f"top {game.title}") == ann.types(f"top {game.id}")
    ann.types(f"table create {game.title} seats 3")
    assert (ann.table.game, ann.table.options.seats) == (game, 3)
    expected = "You pay 7" if game.options().plays_to_one_winner() else f"{game.title} cannot be played"
    assert expected in ann.types(f"tournament create {game.title}, fee 7")


@pytest.mark.parametrize(
    ("words", "heading"),
    [
        ("hold 'em", "blinds 5/10, ante 1"),
        ("Hold ’Em blinds 25/50", "blinds 25/50, ante 5"),
        ("holdem blinds 1 / 3 no ante seats 9", "blinds 1/3, no ante"),
        ("holdem blinds=1,000/2.5k, ante 100", "blinds 1,000/2,500, ante 100"),
        ("holdem small blind 10 big blind 25 max buyin 900", "blinds 10/25, ante 2, buy-in 500-900"),
        ("holdem blinds 5/10, ante 1 house players 2", "blinds 5/10, ante 1"),
    ],
)
def test_stakes_are_asked_for_as_people_say_them(ann, words, heading):
    assert heading in ann.types(f"table create {words}")


def test_the_heading_of_any_public_table_makes_a_private_one_like_it(house):
    def heading(table):
        return f"{table.game.title}: {table.options.describe_stakes()}, buy-in {buy_in(table)}."

    ann = house.guest("Ann")
    # Against the dealer, the buy-ins are not the player's to choose.
    for table in [each for each in house.casino.tables.by_room.values() if each.options.fewest_players > 1]:
        answer = ann.types(f"table create {heading(table)}")
        assert ann.table and heading(ann.table) == heading(table), answer
        ann.types("table close")
        house.wait(10)


def test_a_room_is_reached_by_its_name_as_tables_or_look_gives_it(house):
    ann = house.guest("Ann", width=120)
    rows = [re.split(" {2,}", row.strip())[:2] for row in ann.types("tables").splitlines() if row[0] == " "]
    for room_id, name in rows[1:] + [(room.id, room.name) for room in house.world.rooms.values()]:
        answer = ann.types(f"goto {name}")
        assert ann.session.character.room.id == room_id or "Which room" in answer, answer
        assert ann.types(f"goto {name.replace(chr(39), '’')}").count("There is no room") == 0


def test_wares_are_looked_at_bought_and_sold_by_their_printed_names(house):
    ann, items = house.guest("Ann"), house.world.areas.items
    house.give("Ann", 10**6)
    for room in [room for room in house.world.rooms.values() if room.plan.shop]:
        ann.types(f"goto {room.id}")
        for name in (items[each].name for each in room.plan.shop.sells):
            assert "nothing like" not in ann.types(f"look at {name}")
            answers = (ann.types(f"buy {name}{choice}") for choice in ("", " (3 and 4)", " (high)"))
            bought = next(filter(None, (re.match("You buy (.*) for ", each) for each in answers)))[1]
            assert "nothing like" not in ann.types(f"look at {bought}")
            assert bought in ann.types(f"sell {bought}")


@pytest.mark.parametrize("screen", [terminal(), terminal(utf8=True), terminal(screen_reader=True)])
def test_cards_are_read_as_any_screen_shows_them(screen):
    assert read_cards(plain(card_names(DECK), screen).replace("\n", " ")) == DECK
    discard, _ = DRAW.grammar.parse(f"discard {plain(card_names(['Ah', 'Td']), screen)}")
    assert discard.positions == ("ah", "td")


def test_a_wait_is_read_as_it_is_printed(ann):
    assert "give its time" in ann.types("tournament create holdem in 1 day 2 hours")
    assert "It starts in 1 hour 5 minutes" in ann.types("tournament create holdem in 1 hour 5 minutes fee 7")
