"""`casino check` names the file, key and cause of every fault."""

import re
from pathlib import Path

import attrs
import pytest
from click.testing import CliRunner

from casino.area_files import schema
from casino.cli import main
from casino.kit.options import TableOptions
from tests.commands.goods.market import market
from tests.support.process import run_casino

MANUAL = (Path(__file__).parents[2] / "docs/operators/areas.md").read_text()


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
    assert re.fullmatch("No faults.*\n", CliRunner().invoke(main, ["check"]).output)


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
        ('"holdem"', '"holdem"\nseats = 10', "rooms.green.table.seats: must be from 2 to 9"),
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
        ("[items]", '[house.x]\nname = "table"\nlook = ""\n[items]', 'house.x.name: cannot be "table"'),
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
        "rooms.foyer.name",
        "rooms.foyer.description",
        "rooms.attic.descripton",
        "rooms.attic.description",
        "rooms.attic.exits.down",
        "rooms.attic.table.seats",
        "house.moth.games",
    }


SLIPS = [
    ('description = "One table."', 'description = "One table."\ncolour = "green"'),
    ('"holdem"', '"holdem"\nturn_seconds = "soon"'),
    ('"holdem"', '"holdem"\nseats = 100'),
    ('north = "green"', 'north = "gren"'),
    ("ale = 2", "ale = 0"),
    ("{ hat = 100", "{ cap = 1, hat = 100"),
    ("hat = 40", "hat = 101"),
    ("fee = 1", 'fee = "1"'),
    ("fee = ", "most = 21\nfee = "),
    ("[items]", '[house."a b"]\nname = "X"\nlook = 1\ngames = ["snap"]\n[items]'),
    ("[items]", "[house.moth]\nname = Moth\n[items]"),
]


def test_no_fault_hides_another(check):
    def faults(*slips):
        text = market()
        for good, bad in slips:
            assert good in text
            text = text.replace(good, bad)
        return {re.sub(r"line \d+", "line", fault) for fault in check(text).splitlines()[:-1]}

    alone = [faults(slip) for slip in SLIPS]
    assert all(alone)
    assert faults(*SLIPS) == set().union(*alone)


def test_a_misspelt_game_hides_no_fault_of_its_table(check):
    report = check(market().replace('"holdem"', '"holdum"\nseats = 100'))
    assert "table.game: there is no game" in report and "table.seats: must be from 2" in report


def test_a_section_that_is_not_toml_excuses_only_the_ids_in_it(check):
    wing = 'name = "Wing"\n[rooms.attic]\nname = Attic\n[rooms.loft]\nname = Loft'
    report = check(market().replace('north = "green"', 'north = "gren", up = "attic"'), wing=wing)
    assert re.findall(r'no room "\w+"|line \d', report) == ['no room "gren"', "line 3", "line 5"]


def test_rooms_that_cannot_be_reached_get_a_warning_with_or_without_faults(check):
    wing = """
        name = "Wing"
        rooms.attic = { name = "Attic", description = "Dust.", exits = { up = "loft", down = "foyer" } }
        rooms.loft = { name = "Loft", description = "Dust.", exits = { down = "attic" } }
    """
    for area in (market(), market().replace("ale = 2", "ale = 0")):
        assert re.findall(r"rooms.(\w+): warning: no exits lead", check(area, wing=wing)) == ["attic", "loft"]


def test_an_overlong_id_is_not_repeated_whole_in_each_of_its_faults(check):
    report = check(market(), wing=f'name = "Wing"\n[rooms."{"a" * 5000}"]\nb = 1\nc = 1')
    assert "an id must be up to 64" in report and len(report) < 1000


def test_serve_names_the_faults_of_its_config_and_its_areas_together(tmp_path):
    (tmp_path / "config").write_text(
        'name = 1\n[network]\ntls_certificate = "no.pem"\nweb_origins = ["a", "b"]'
    )
    arguments = ["serve", "--config", str(tmp_path / "config"), "--areas", str(tmp_path)]
    report = run_casino(*arguments).stderr
    assert "name: must be text" in report and "holds no *.toml" in report
    assert "Cannot read" in report and report.count("is not an origin") == 2


def test_the_manuals_examples_make_a_clean_area(check):
    extension, *casino = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    assert re.fullmatch("No faults.*\n", check(extension))
    assert re.fullmatch("No faults.*\n", check("\n".join(casino)))


@pytest.mark.parametrize(
    "shape",
    [
        schema.AreaFile,
        schema.RoomPlan,
        schema.ShopPlan,
        schema.TrainerPlan,
        schema.ItemPlan,
        schema.Persona,
        TableOptions,
    ],
)
def test_the_manual_describes_every_key(shape):
    assert [
        key for key in attrs.fields_dict(shape) if not re.search(rf"^\| `{key}\b", MANUAL, re.MULTILINE)
    ] == []
