import pytest

from tests.support.house import one_table

AREA = """
name = "The maze"
start = "hub"
[rooms.hub]
name = "The hub"
description = ""
exits = { east = "den", northeast = "loft", north = "attic", up = "roof" }
[rooms.den]
name = "The den"
description = ""
exits = { west = "hub", east = "far" }
table = { game = "draw" }
[rooms]
far = { name = "The far end", description = "", exits = { west = "den" } }
loft = { name = "The loft", description = "", exits = { southwest = "hub" } }
attic = { name = "The attic", description = "", exits = { south = "hub", southeast = "den" } }
roof = { name = "The roof", description = "", exits = { down = "hub" } }
"""


def test_the_map_draws_this_floor_and_only_real_passages(open_house):
    drawing = open_house(AREA).guest("Ann").types("map").split("\n\n")[1]
    assert drawing.splitlines() == [
        "[attic]   [loft]",
        "   |    X",
        "<hub^>----[den$]---[far]",
    ]


def test_a_screen_reader_is_told_the_way_to_each_room(open_house):
    ann = open_house(AREA).guest("Ann", screen_reader=True)
    assert ann.types("map") == ann.types("map list")
    assert ann.types("map").splitlines()[1:] == [
        "- The den (den): east. Draw Poker.",
        "- The loft (loft): northeast.",
        "- The attic (attic): north.",
        "- The roof (roof): up.",
        "- The far end (far): 2 east.",
    ]


def test_a_room_with_no_exits_has_a_map(open_house):
    ann = open_house(one_table().replace('exits = { north = "green" }', "")).guest("Ann")
    assert "<foyer>" in ann.types("map")
    assert "No exit leads out" in ann.types("map list")


@pytest.mark.parametrize("width", [30, 80])
def test_every_rooms_map_fits_the_screen(open_house, width):
    house = open_house()
    ann = house.guest("Ann", width=width)
    for room in house.world.areas.rooms:
        house.do(house.world.move, ann.session.character, house.world.rooms[room])
        drawing = ann.types("map")
        assert f"<{room}" in drawing
        assert max(map(len, drawing.splitlines())) <= width
