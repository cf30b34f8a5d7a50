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

_MOST_URGINGS = 8  # to do what chance has left undone. A mishap may spoil any one.
_MISHAPS_THAT_BRING = {"hands resumed": "crash after a commit", "bug in a step": "bug in a step"}


@pytest.mark.parametrize("seed", range(EVENINGS))
def test_every_promise_holds_through_an_evening_of_play_and_mishaps(tmp_path, seed):
    rooms = ROOMS[seed::EVENINGS]
    errands = {f"hands of {TABLES[room]['game']}": f"goto {room}; sit; ready" for room in rooms} | {
        "hands at tournament tables": "tournament join sim-sprint",
        "gifts of gold": "goto foyer" + "; give 5 gold to <people>" * 4,
        "gifts of items": "goto foyer" + "; give <items> to <people>" * 6,
        "rewards paid": "daily",
    }
    with Evening(tmp_path, seed, rooms) as evening:
        evening.play(1500)
        for wanted in (*errands, *_MISHAPS_THAT_BRING):
            urgings = 0
            while not evening.counts[wanted]:
                assert (urgings := urgings + 1) <= _MOST_URGINGS, f"the players never got to {wanted}"
                if wanted in errands:
                    evening.urge(errands[wanted])
                else:
                    evening.house.fuse.set(_MISHAPS_THAT_BRING[wanted], passes=20)
                evening.play(150)


def test_a_seed_replays_byte_for_byte_in_another_process():
    script = Path(__file__).parents[2] / "scripts/checks/simulate"

    def first_line(seed, hash_seed):
        command = [sys.executable, script, "--seed", seed, "--commands", "600"]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output(command, env=environment, text=True).splitlines()[0]

    assert "digest" in (once := first_line("7", "1"))
    assert first_line("7", "2") == once
