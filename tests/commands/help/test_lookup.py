import re

import pytest

from casino.commands.base import registered
from casino.commands.help.pages import library
from casino.games import GAMES
from casino.text.layout import plain
from casino.text.styled import terminal
from tests.support.house import one_table


@pytest.fixture
def ann(open_house):
    return open_house(one_table("blackjack", min_bet=25)).guest("Ann")


def test_every_command_has_a_page_that_explains_it(ann):
    named = [(kind.syntax.name, kind) for kind in registered() if kind.syntax.name]
    named += [(f"{game.verb} {kind.syntax.name}", kind) for game in GAMES.values() for kind in game.commands]
    for name, kind in named:
        assert kind.syntax.summary, name
        assert kind.syntax.summary in ann.types(f"help {name}")


def test_every_page_that_help_points_to_exists(ann):
    shown = "\n".join([ann.types("help"), *map(plain, library(GAMES).pages.values())])
    pointers = set(re.findall(r"HELP ([A-Z][A-Z-]+(?: [A-Z]{2,})*)", shown)) - {"SEARCH"}
    assert len(pointers) > 15
    assert [name for name in pointers if "There is no page" in ann.types(f"help {name}")] == []


@pytest.mark.parametrize("screen", [terminal(width=40), terminal(screen_reader=True)])
def test_every_page_fits_any_screen(screen):
    pages = library(GAMES)
    assert all(
        len(line) <= screen.width
        for name in pages.main_pages
        for line in plain(pages.pages[name], screen).split("\n")
    )


@pytest.mark.parametrize("topic", ["holdem", "Hold 'Em", "HOLD EM", "lost luck hold'em"])
def test_spelling_a_page_is_forgiven(ann, topic):
    assert ann.types(f"? {topic}").startswith("Lost Luck Hold 'Em\n")


@pytest.mark.parametrize(
    ("topic", "answer"),
    [
        ("tabels", "Did you mean TABLES?"),
        ("blackj", "Did you mean BLACKJACK"),
        ("reader", "SCREEN"),
        ("!!!", "HELP by itself lists the main pages."),
        ("x " * 900, "There is no page called"),
        ("search", "Try HELP SEARCH <words>"),
        ("search zzyzx", 'No help page mentions "zzyzx".'),
        ("search .*", 'No help page mentions ".*".'),
    ],
    ids=lambda words: words[:12],
)
def test_a_missing_page_gets_a_suggestion(ann, topic, answer):
    assert answer in ann.types(f"help {topic}")


@pytest.mark.parametrize(
    ("topic", "command"),
    [("brief", "CONFIG BRIEF"), ("screen reader", "CONFIG SCREENREADER"), ("north", "GO")],
)
def test_settings_and_directions_have_pages(ann, topic, command):
    assert ann.types(f"help {topic}").startswith(command)


def test_search_finds_pages_with_all_the_words(ann):
    found = ann.types("help search Side Pots")
    assert "HELP SEATS" in found and "HELP CHESS" in found and "HELP BLACKJACK" not in found


def test_help_follows_the_table_in_the_room(ann):
    assert "In other games: HELP BLACKJACK SPLIT." in ann.types("help split")
    assert "BET from 10 " in ann.types("help blackjack")
    ann.types("north")
    assert ann.types("help split").startswith("BLACKJACK SPLIT")
    assert "BET from 25 " in ann.types("help blackjack")


def test_staff_commands_are_not_offered_to_players(ann):
    assert "SHUTDOWN" not in ann.types("help commands") + ann.types("help search server")
    assert "(staff only)" in ann.types("help shutdown")
