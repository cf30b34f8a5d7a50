import random

import pytest

from tests.fairness.playing import Evening
from tests.support.house import TRUSTED, one_table


@pytest.fixture
def sit_down(open_house):
    def sit_down(game="holdem", names=("Ann", "Bob", "Cat"), config="", more_areas="", **options):
        house = open_house(one_table(game, freezeout=False, **options) + more_areas, TRUSTED + config)
        house.guest("Zed").types("goto green")  # with a spectator, every hand is told in full
        return Evening(house, house.seat(*names), random.Random(7))

    return sit_down
