"""What every house player can do without being taught."""

import random

from casino.kit.betting.commands import Fold
from casino.kit.house import HousePlayer, Situation
from casino.kit.offers import Offer
from casino.kit.options import TableOptions
from casino.kit.testing.play import think


class Erratic(HousePlayer):
    def decide(self, situation):
        yield
        return f"{self.options.house_skill} {self.rng.random()}"


def test_the_default_verdict_is_the_sharp_line_every_time_and_never_a_mistake():
    player = Erratic("Ann", "steady", TableOptions(house_skill="gentle"), random.Random(1))
    first, second = (think(player.judge(Situation("Ann", {}, [Offer(Fold)]), Fold())) for _ in range(2))
    assert first == second
    assert first.line.startswith("sharp")
    assert not first.mistake


def test_judging_leaves_a_players_own_play_as_it_was():
    player = Erratic("Ann", "steady", TableOptions(house_skill="gentle"), random.Random(1))
    think(player.judge(Situation("Ann", {}, [Offer(Fold)]), Fold()))
    assert think(player.decide(Situation("Ann", {}, []))) == f"gentle {random.Random(1).random()}"
