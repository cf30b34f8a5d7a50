"""An operator's folder adds to the packaged casino without copying it."""

import pytest

from casino.area_files.areas import load_areas, packaged_areas
from casino.config.toml_files import BadFiles
from casino.games import GAMES
from tests.support.house import one_table

BOATHOUSE = """
name = "The Boathouse"
extends = "packaged"
[rooms.steps]
exits = { south = "boathouse" }
[rooms.boathouse]
name = "The boathouse"
description = "Two punts."
exits = { north = "steps" }
table = { game = "holdem", house_players = 2 }
[house.ferrick]
name = "Ferrick"
look = "Damp."
table = "boathouse"
"""


@pytest.fixture
def load(tmp_path):
    def load(*texts):
        for number, text in enumerate(texts):
            (tmp_path / f"{number}.toml").write_text(text)
        return load_areas(tmp_path, GAMES)

    return load


def test_all_that_is_packaged_stays_beside_what_is_added(load):
    packaged, areas = load_areas(packaged_areas(), GAMES), load(BOATHOUSE)
    assert areas.rooms.pop("steps").exits == packaged.rooms.pop("steps").exits | {"south": "boathouse"}
    assert areas.rooms.pop("boathouse") and areas.house.pop("ferrick")
    for part in ("start", "rooms", "items", "house", "tournaments", "warnings"):
        assert getattr(areas, part) == getattr(packaged, part)
    assert areas.area_names["steps"] == packaged.area_names["steps"]


def test_one_file_extends_for_the_whole_folder_and_any_may_add_exits_or_name_the_start(load):
    areas = load('name = "More"\nstart = "boathouse"\nrooms.steps.exits.D = "boathouse"', BOATHOUSE)
    assert list(areas.rooms["steps"].exits) == ["north", "down", "south"]
    assert areas.start == "boathouse"


@pytest.mark.parametrize(
    ("good", "bad", "fault"),
    [
        ('"packaged"', "true", 'extends: must be "packaged"'),
        ('"packaged"', "packaged", "is not valid TOML"),
        ('table = "boathouse"', 'table = "boat-house"', 'house.ferrick.table: there is no room "boat-house"'),
        ('table = "boathouse"', 'table = "steps"', "house.ferrick.table: steps has no table"),
        (", house_players = 2", "", "the table in boathouse seats no house players"),
        ("house_players", "house_player", "unknown key. Did you mean house_players?"),
        ('"Ferrick"', '"Pellucid"', "another house player is called Pellucid"),
        ("extends", "extend", "extend: unknown key. Did you mean extends?"),
        ("south =", "n =", "rooms.steps.exits.n: already leads to foyer. Use northeast, east,"),
        ("south =", 's = "bar", south =', "rooms.steps.exits.south: already leads to bar"),
        (
            '= "boathouse"',
            '= "boathose"',
            'exits.south: there is no room "boathose". Did you mean boathouse?',
        ),
        ('= "boathouse"', "= 1", "rooms.steps.exits.south: must be text"),
        ("[rooms.steps]", "[rooms.step]", "has only exits, but is no packaged room. Did you mean steps?"),
        ("[rooms.steps]", '[rooms.steps]\ndescription = ""', "steps is a packaged room, so only exits"),
        (
            "[rooms.steps]",
            '[rooms.bar]\nname = "Bar"\ndescription = ""',
            "already used in the packaged casino",
        ),
    ],
)
def test_a_slip_or_a_clash_is_one_fault_in_the_operators_own_file(load, tmp_path, good, bad, fault):
    with pytest.raises(BadFiles) as raised:
        load(BOATHOUSE.replace(good, bad, 1))
    (only,) = raised.value.faults
    assert only.startswith(str(tmp_path)) and fault in only


def test_a_folder_that_forgot_to_extend_is_told_how(load):
    with pytest.raises(BadFiles, match='or extends = "packaged" to add to the packaged casino'):
        load(BOATHOUSE.replace('extends = "packaged"', ""))


def test_a_room_with_no_way_back_gets_a_warning(load):
    (warning,) = load(BOATHOUSE.replace('exits = { north = "steps" }', "")).warnings
    assert "rooms.boathouse: warning: no exits lead out" in warning


def test_reload_opens_and_shuts_an_added_room(open_house):
    house = open_house('name = "Nothing yet"\nextends = "packaged"')
    boss = house.staff()
    house.write_areas(BOATHOUSE)
    assert boss.types("reload") == "The areas are reloaded. Rooms: 1 added, 1 changed. Tables: 1 added."
    assert "Two punts" in boss.types("south;;south")
    house.write_areas('name = "Nothing now"\nextends = "packaged"')
    assert "Rooms: 1 changed, 1 removed" in boss.types("reload")


@pytest.mark.parametrize("room", ["green", "blue"])
def test_a_tables_own_house_player_is_first_there_and_sits_nowhere_else(open_house, room):
    house = open_house(
        one_table(house_players=1)
        + f"""
        [rooms.blue]
        name = "The blue room"
        description = "Another table."
        table = {{ game = "holdem", house_players = 1 }}
        [house]
        ferrick = {{ name = "Ferrick", look = "Damp.", games = ["holdem"], table = "{room}" }}
        odo = {{ name = "Odo", look = "Dry.", games = {["holdem"] if room == "green" else ["draw"]} }}
        """
    )
    (ann,) = house.seat("Ann")
    for _ in range(8):  # house players are otherwise picked by lot
        assert set(ann.table.seats) == {"Ann", "Ferrick" if room == "green" else "Odo"}
        ann.types("leave")
        ann.types("buyin")


def test_areas_whose_house_players_all_keep_to_a_table_get_the_packaged_ones_too(load):
    own = '[house.mine]\nname = "Pellucid"\nlook = "Mine."\ntable = "green"'
    house = load(one_table(house_players=2) + own).house.values()
    assert len(house) == len(load_areas(packaged_areas(), GAMES).house)
    assert [each.look for each in house if each.name == "Pellucid"] == ["Mine."]
