"""A stored casino of each released format opens whole. scripts/release/make-format-fixture adds today's."""

import json
import random
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.formats.contents import contents
from tests.support.house import House

HERE = Path(__file__).parent


@pytest.fixture(params=sorted(path.name for path in HERE.glob("format-*.zip")))
def opened(request, tmp_path):
    """The casino, and what it held when it was stored."""
    shutil.unpack_archive(HERE / request.param, tmp_path)
    stored = json.loads((tmp_path / "stored.json").read_text())
    with closing(House(tmp_path, tmp_path / "areas", now=stored["now"])) as house:
        yield house, stored["contents"]
        assert house.faults() == []


def as_far_as(now, then):
    """Leaves out keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_far_as(*pair) for pair in zip(now, then, strict=True)]
    return now


def test_todays_format_has_a_fixture(open_house):
    assert (HERE / f"format-{open_house().database.value('PRAGMA user_version')}.zip").exists()


def test_it_holds_all_that_it_held(opened):
    house, stored = opened
    assert as_far_as(contents(house), stored) == stored


def test_its_players_log_in_and_finish_every_open_hand_and_the_tournament(opened):
    (house, stored), rng = opened, random.Random(1)
    tables = house.casino.tables.by_room
    open_hands = [table.hand for table in tables.values() if table.hand]
    running = [each for each in house.casino.tournaments.live.values() if each.state.phase == "running"]
    assert running and len({each.game for each in open_hands}) >= 9
    guests = [house.guest(name) for name in stored["characters"] if name.startswith("Sitter")]
    for _ in range(2000):
        if all(each.engine.over for each in open_hands) and all(each.state.is_over for each in running):
            return
        for guest in guests:
            if guest.is_due and (guest.table.hand in open_hands or guest.table.format.asset != "gold"):
                guest.moves_at_random(rng)
            elif guest.table and guest.name in guest.table.seats and not guest.table.state.running:
                guest.types("sitout")
        house.wait(5)
    pytest.fail("they never finished")
