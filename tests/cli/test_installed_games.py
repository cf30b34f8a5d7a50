"""Games from other distributions, as the `casino` command finds them."""

import os

import pytest

from tests.support.house import one_table
from tests.support.process import run_casino

COPY = """
from attrs import evolve
from casino.games.blackjack import BLACKJACK
GAME = evolve(BLACKJACK, id={!r})
GAMES = [GAME]
"""
EVENT = """
from casino.kit.events import Event
class Rolled(Event):
    family = {!r}
"""


@pytest.fixture
def check_with(tmp_path):
    """Runs `casino check` on a table of pontoon, beside a distribution with this one module."""

    def check_with(source, target="pontoon"):
        info = tmp_path / "seaside_games-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Name: seaside-games\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[casino.games]\npontoon = {target}\n")
        (tmp_path / "pontoon.py").write_text(source)
        (tmp_path / "area.toml").write_text(one_table("pontoon"))
        return run_casino("check", tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path)})

    return check_with


@pytest.mark.parametrize("target", ["pontoon", "pontoon:GAME", "pontoon:GAMES"])
def test_an_entry_point_names_a_module_a_game_or_several(check_with, target):
    done = check_with(COPY.format("pontoon") + EVENT.format(""), target)
    assert done.stdout == "No faults: 2 rooms and 1 table.\n", done.stderr


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import deckchairs", "No module named 'deckchairs'"),
        ("raise SystemExit(0)", "cannot be loaded"),
        ("", "must name a Game"),
        (COPY.format("Pier/End"), "small letters"),
        (COPY.format("holdem"), 'has a game "holdem", and so has lost-luck-casino'),
        (EVENT.format("dice"), '"dice.Rolled" is in both casino.games.dice.events and pontoon'),
    ],
    ids=["import", "exit", "no game", "bad id", "taken id", "taken event"],
)
def test_a_game_at_fault_is_named_with_its_distribution(check_with, source, cause):
    done = check_with(source)
    assert done.returncode == 1
    assert "seaside-games" in done.stderr and cause in done.stderr and "Traceback" not in done.stderr


def test_replay_names_the_games_that_can_read_a_file(tmp_path):
    done = run_casino("replay", "--game", "chess", tmp_path / "hand.phh")
    assert done.returncode == 2 and "only holdem can be replayed" in done.stderr
