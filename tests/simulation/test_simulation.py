"""A quick run of the simulation; scripts/checks/simulate makes a long one."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.simulation.areas import TABLES
from tests.simulation.run import Evening

ROOMS = list(TABLES)
EVENINGS = 4


@pytest.mark.parametrize("seed", range(EVENINGS))
def test_every_promise_holds_through_an_evening_of_play_and_mishaps(tmp_path, seed):
    rooms = ROOMS[seed::EVENINGS]
    wanted = {f"hands of {TABLES[room]['game']}" for room in rooms}
    wanted |= {
        "hands resumed",
        "bug in a step",
        "gifts of gold",
        "purses renamed",
        "rewards paid",
        "gifts of items",
        "hands at tournament tables",
    }
    with Evening(tmp_path, seed, rooms) as evening:
        evening.play(1500)
        while missed := [each for each in wanted if not evening.counts[each]]:
            assert evening.counts["commands"] < 10_000, f"the players never got to {missed}"
            evening.play(500)


def test_a_seed_replays_byte_for_byte_in_another_process():
    script = Path(__file__).parents[2] / "scripts/checks/simulate"

    def first_line(seed, hash_seed):
        command = [sys.executable, script, "--seed", seed, "--commands", "600"]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output(command, env=environment, text=True).splitlines()[0]

    assert "digest" in (once := first_line("7", "1"))
    assert first_line("7", "2") == once
