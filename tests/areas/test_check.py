"""`casino check` names the file, key and cause of every fault."""

import re
from pathlib import Path

import attrs
import pytest
from click.testing import CliRunner

from casino.cli import main
from casino.kit.options import TableOptions
from casino.world import plans
from tests.goods.market import market

MANUAL = (Path(__file__).parents[2] / "docs" / "areas.md").read_text()


@pytest.fixture
def check(tmp_path):
    def check(text, **others):
        for name, content in {"area": text, **others}.items():
            (tmp_path / f"{name}.toml").write_bytes(content.encode() if isinstance(content, str) else content)
        result = CliRunner().invoke(main, ["check", str(tmp_path)], catch_exceptions=False)
        assert result.exit_code == (not result.output.startswith("No faults"))
        return result.output.replace(f"{tmp_path}/", "")

    return check


def test_the_packaged_areas_are_clean():
    assert CliRunner().invoke(main, ["check"]).output.startswith("No faults")


def test_a_file_saved_on_windows_is_clean(check):
    assert check(market().replace("\n", "\r\n").encode("utf-8-sig")).startswith("No faults: 2 rooms")


@pytest.mark.parametrize(
    ("good", "bad", "fault"),
    [
        ('north = "green"', 'north = "gren"', 'exits.north: there is no room "gren". Did you mean green?'),
        ('north = "green"', 'north = "green", n = "green"', "rooms.foyer.exits: names one direction twice"),
        ('start = "foyer"', 'start = "foyre"', 'start: there is no room "foyre". Did you mean foyer?'),
        ('description = "One table."', "", "rooms.green.description: is missing"),
        ('"holdem"', '"holdum"', "table.game: there is no game 'holdum'. Did you mean holdem?"),
        ('"holdem"', '"holdem"\nseets = 2', "rooms.green.table.seets: unknown key. Did you mean seats?"),
        ('"holdem"', '"holdem"\nseats = "6"', 'table.seats: must be a whole number, not the text "6"'),
        ('"holdem"', '"holdem"\nseats = 7', "rooms.green.table.seats: must be from 2 to 6"),
        ("{ hat = 100", "{ hats = 100", 'rooms.foyer.shop.sells: there is no item "hats". Did you mean hat?'),
        ("ale = 2", "ale = 0", "rooms.foyer.shop.sells.ale: must be from 1 to"),
        ("hat = 40", "hat = 101", "rooms.foyer.shop.buys.hat: pays 101, but foyer sells it for 100"),
        ("shaved-dice = 10", "shaved-dice = 11", "pays 11, but foyer sells dice, which makes it, for 10"),
        (
            "fee = 1",
            'skills = ["slight"]',
            'trainer.skills: there is no skill "slight". Did you mean sleight?',
        ),
        ("fee = 1", "most = 21", "rooms.foyer.trainer.most: must be from 1 to 20"),
        ('into = "shaved-dice"', 'into = "ale"', 'items.dice.shaves_into: ale must have the trait "shaved"'),
        ('use = "drinks up.", ', "", 'items.ale.used_up: needs a "use"'),
        ('"dice", "loaded"', '"shaved", "loaded"', "items.loaded-dice.traits: dice may be only one of"),
        ("[items]", '[house.x]\nname = "X"\nlook = ""\n[items]', "house.x.name: must be 3 to 16 letters"),
        ("[items]", "[items", "is not valid TOML"),
    ],
)
def test_a_fault_is_named_once_by_file_key_and_cause(check, good, bad, fault):
    assert good in market()
    first, count = check(market().replace(good, bad)).splitlines()
    assert first.startswith("area.toml: ")
    assert fault in first
    assert count == "1 fault found."


def test_every_fault_is_named_at_once_even_several_in_one_room(check):
    annex = """
        name = "Annex"
        start = "attic"
        [rooms.foyer]
        [rooms.attic]
        name = "The attic"
        descripton = "Dust."
        exits = { down = "foyre" }
        table = { game = "leng", seats = 1 }
        [house.moth]
        name = "Moth"
        look = "Grey."
        games = ["snap"]
    """
    report = check(market(), wing=annex).splitlines()
    assert {line.split(": ")[1] for line in report if line.startswith("wing.toml")} == {
        "start",
        "rooms.foyer",
        "rooms.attic.descripton",
        "rooms.attic.description",
        "rooms.attic.exits.down",
        "rooms.attic.table.seats",
        "house.moth.games",
    }


def test_the_manuals_examples_make_a_clean_area(check):
    assert check("\n".join(re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL))).startswith("No faults")


@pytest.mark.parametrize(
    "shape",
    [
        plans.AreaFile,
        plans.RoomPlan,
        plans.ShopPlan,
        plans.TrainerPlan,
        plans.ItemPlan,
        plans.Persona,
        TableOptions,
    ],
)
def test_the_manual_describes_every_key(shape):
    assert [
        key for key in attrs.fields_dict(shape) if not re.search(rf"^\| `{key}\b", MANUAL, re.MULTILINE)
    ] == []
