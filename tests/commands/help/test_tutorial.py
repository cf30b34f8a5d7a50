import random
import re

import pytest

from casino.games import GAMES
from tests.support.house import one_table

COMPANY = '[house.pip]\nname = "Pip"\nlook = "Small."\n[house.tam]\nname = "Tam"\nlook = "Tall."\n'
BARE = 'name = "Bare"\nstart = "cell"\n[rooms.cell]\nname = "A cell"\ndescription = "Nothing."\n'


def lesson(answer):
    return answer.partition("Tutorial: ")[2]


def follow_to_a_seat(ann):
    look = re.search(r"Try (LOOK .+)\.", lesson(ann.types("tutorial")))[1]
    assert "TABLES" in lesson(ann.types(look))
    goto = re.search(r"GOTO \S+", lesson(ann.types("tables")))[0]
    assert "BUYIN" in lesson(ann.types(goto))
    return lesson(ann.types("buyin"))


@pytest.mark.parametrize("game", [None, *GAMES])
def test_doing_as_it_says_ends_in_a_hand(open_house, game):
    house = open_house(game and one_table(game, house_players=2) + COMPANY)
    ann = house.guest("Ann")
    assert "TUTORIAL" in ann.welcome and ann.prompts[-1].startswith("Purse")
    if "READY" in follow_to_a_seat(ann):
        ann.types("ready")
    for _ in range(120):
        if not ann.is_due:
            house.wait(0.5)
    assert "the end of the tutorial" in ann.moves_at_random(random.Random(1)) + ann.types("yes")
    assert not lesson(ann.types("look"))


def test_it_says_nothing_unless_asked_for_and_can_be_skipped(open_house):
    ann = open_house(one_table()).guest("Ann")
    assert not lesson(ann.types("look"))
    ann.types("tutorial")
    assert "is off" in ann.types("tutorial skip")
    assert not lesson(ann.types("look"))


def test_it_keeps_up_with_someone_who_runs_ahead_or_strays(open_house):
    house = open_house(one_table(house_players=1) + COMPANY)
    ann = house.guest("Ann")
    ann.types("tutorial")
    assert "BUYIN" in lesson(ann.types("north"))
    assert "GOTO GREEN" in lesson(ann.types("south"))
    house.crash_and_restart()
    assert "GOTO GREEN" in lesson(house.guest("Ann").types("tutorial"))


def test_it_owns_up_when_there_is_no_company(open_house):
    assert "needs another player" in follow_to_a_seat(open_house(one_table()).guest("Ann"))


@pytest.mark.parametrize("area", [BARE, one_table(min_bet=1000)], ids=["no table", "too dear"])
def test_it_ends_politely_with_nowhere_to_play(open_house, area):
    ann = open_house(area).guest("Ann")
    ann.types("tutorial")
    assert "No table has a seat" in ann.types("look")
    assert not lesson(ann.types("look"))
