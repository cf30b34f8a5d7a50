"""A short, seeded run of each target of scripts/checks/fuzz."""

import random
from contextlib import closing

import pytest

from casino.area_files.areas import load_areas
from casino.config.schema import load_config
from casino.games import GAMES
from casino.games.poker.replay import replay_file
from tests.fuzz.mutation import mutated
from tests.fuzz.targets import TARGETS

ROUNDS = {
    "commands": 40,
    "telnet": 300,
    "ssh": 60,
    "keys": 100,
    "proxy": 2000,
    "areas": 100,
    "config": 100,
    "phh": 1000,
}


@pytest.mark.usefixtures("open_house")  # for its quick password hashes
@pytest.mark.parametrize("name", TARGETS)
def test_no_input_is_a_fault(name, tmp_path):
    rng = random.Random(1)
    with closing(TARGETS[name](tmp_path)) as target:
        samples = target.samples()
        for _ in range(ROUNDS[name]):
            target(mutated(rng.choice(samples), samples, rng))


def test_the_samples_are_good_files(tmp_path):
    """Otherwise no mutation of them would get past the first check."""
    for number, sample in enumerate(TARGETS["areas"](tmp_path).samples()):
        (tmp_path / f"{number}").mkdir()
        (tmp_path / f"{number}" / "area.toml").write_bytes(sample)
        assert load_areas(tmp_path / f"{number}", GAMES).rooms
    path = tmp_path / "sample"
    for sample in TARGETS["config"](tmp_path).samples():
        path.write_bytes(sample)
        assert load_config(path).limits.trusted
    for sample in TARGETS["phh"](tmp_path).samples():
        path.write_bytes(sample)
        assert {hand.error for hand in replay_file(path)} == {None}
