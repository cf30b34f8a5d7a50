"""Looks a turn up in the charts that scripts/training/dragon has learnt."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from attrs import frozen

from casino.games.dragon.house.hands import GRADES
from casino.games.dragon.house.spots import MOVES, Turn, chart_of, price_of, spot_of
from casino.kit.charts import chart

PARTS = 50  # what the weights of a grade's moves add up to
CERTAIN = 250  # a chance of 1
ROW = GRADES * (1 + MOVES)  # a spot's bytes: each grade's chance, and then each grade's weights


@frozen
class Advice:
    """The balanced play in one spot."""

    row: Sequence[int]

    def chance(self, grade: int) -> float:
        """Of beating all who are still in, if they too have played in balance."""
        return self.row[grade] / CERTAIN

    def weights(self, grade: int) -> Sequence[int]:
        start = GRADES + grade * MOVES
        return self.row[start : start + MOVES]

    def grade_with(self, chance: float, start: int) -> int:
        """The nearest grade to `start` that has about this chance."""
        grade = start
        while grade < GRADES - 1 and self.chance(grade + 1) <= chance > self.chance(start):
            grade += 1
        while grade > 0 and self.chance(grade - 1) >= chance < self.chance(start):
            grade -= 1
        return grade


def advice_for(turn: Turn, luck: float) -> Advice | None:
    """None in a spot that self-play seldom reached. `luck` is as for `price_of`."""
    number = chart_of(turn)
    spots = chart(__package__, f"spots{number}", "I")
    for spot in _nearest_spots(turn, luck):
        index = bisect_left(spots, spot)
        if index < len(spots) and spots[index] == spot:
            return Advice(chart(__package__, f"moves{number}", "B")[index * ROW : (index + 1) * ROW])
    return None


def _nearest_spots(turn: Turn, luck: float) -> Iterator[int]:
    """Its own, and then those with another price or depth. Self-play's huge bets are all in."""
    for depth in (1, 0.5, 2, 0.2, 0) if turn.price > 1 else (1, 0.5, 2):
        for each in (luck, 1, 0):
            yield spot_of(turn._replace(depth=turn.depth * depth), price_of(turn, each))
