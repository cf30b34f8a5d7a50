import pytest

from tests.support.house import one_table

MORE_ROOMS = """
    [rooms.GreenHouse]
    name = "The green house"
    description = "Ferns."
    exits = { hatch = "foyer" }
"""


@pytest.fixture
def house(open_house):
    return open_house(one_table() + MORE_ROOMS)


def where(guest):
    return guest.last("Room.Info")["id"]


@pytest.mark.parametrize(
    "line",
    [
        "n",
        "NORTH",
        "go north",
        "walk N",
        "goto green",
        "GOTO The  Green Room",
        "go to green room",
        "goto room",
    ],
)
def test_there_are_many_ways_to_say_where(ann, line):
    assert "One table." in ann.types(line)
    assert where(ann) == "green"


def test_an_exit_with_a_name_of_its_own_is_typed_like_a_direction(ann):
    ann.types("goto greenhouse")
    ann.types("Hatch")
    assert where(ann) == "foyer"


def test_others_see_people_come_and_go(house, ann):
    bob = house.guest("Bob")
    bob.heard()
    ann.types("north")
    ann.types("south")
    assert bob.heard() == "Ann goes north.\nAnn arrives."


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("west", "There is no way west from here. You can go north."),
        ("go sideways", 'There is no way "sideways" from here. You can go north.'),
        ("goto gre", "Which room: green (The green room) or GreenHouse (The green house)?"),
        ("goto grene", 'There is no room called "grene". Did you mean green?'),
        ("goto foyer", "You are already there."),
    ],
)
def test_going_nowhere_is_explained(ann, line, reply):
    assert ann.types(line).startswith(reply)
    assert where(ann) == "foyer"


@pytest.mark.parametrize("line", ["south", "goto foyer"])
def test_nobody_walks_away_from_a_seat(house, line):
    (ann,) = house.seat("Ann")
    assert "LEAVE gets you up first" in ann.types(line)
    assert where(ann) == "green"


def test_a_character_is_where_they_were_after_a_crash(house, ann):
    ann.types("north")
    house.crash_and_restart()
    assert where(house.guest("Ann")) == "green"
