"""Looks a turn up in the charts that scripts/training/dragon has learnt."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from attrs import frozen

from casino.games.dragon.house.duels import KITTIES, Duel, follow, tree_for
from casino.games.dragon.house.hands import GRADE_FLOORS, GRADES
from casino.games.dragon.house.spots import ALL_IN, MOVES, STAY, Turn, chart_of, price_of, spot_of
from casino.games.dragon.house.story import Story
from casino.kit.charts import chart
from casino.kit.house import Situation

PARTS = 50  # what the weights of a grade's moves add up to
CERTAIN = 100  # a chance of 1
ROW = GRADES * (1 + MOVES)  # a spot's bytes: by grade, the chance and then the weight of each move
_DEEPEST = 30  # in pots; training seldom goes deeper


@frozen
class Advice:
    """The balanced play in one spot."""

    row: Sequence[int]
    is_solved: bool  # as it is between two; in a crowd it is rougher

    def chance(self, grade: int) -> float:
        """Of beating all who are still in, if they too have played in balance."""
        return self.row[grade] / CERTAIN

    def weights(self, grade: int) -> Sequence[int]:
        weights = list(self.row[GRADES + grade :: GRADES])
        weights[STAY] += PARTS - sum(weights)  # the charts leave it out, and so pack a fifth smaller
        return weights

    def grade_with(self, chance: float, start: int) -> int:
        """The nearest grade to `start` that has about this chance."""
        grade = start
        while grade < GRADES - 1 and self.chance(grade + 1) <= chance > self.chance(start):
            grade += 1
        while grade > 0 and self.chance(grade - 1) >= chance < self.chance(start):
            grade -= 1
        return grade


def advice_for(story: Story, situation: Situation, turn: Turn, luck: float) -> Advice | None:
    """None in a spot that self-play seldom reached. `luck`, from 0 to 1, settles how sizes are read."""
    if turn.dealt == 2 and (tree := tree_for(story.kitty(situation))) is not None:
        duel = follow(Duel(KITTIES[tree], turn.last, story.kept_more), story.moves, luck, drawn=turn.drawn)
        if duel.over or duel.drawn != turn.drawn:
            return _already_called(turn, STAY if duel.room else ALL_IN)
        if row := _row(f"duel{tree}", duel.key):
            return Advice(row, is_solved=True)
    rows = (_row(f"crowd{chart_of(turn)}", spot) for spot in _nearest_spots(turn, luck))
    return next((Advice(row, is_solved=False) for row in rows if row), None)


def _already_called(turn: Turn, move: int) -> Advice:
    """A raise was taken for a call or an all in, and the house holds to that, or it could be pushed about."""
    chances = [round(CERTAIN * rough_chance(turn, grade)) for grade in range(GRADES)]
    weights = [PARTS * (each == move) for each in range(MOVES) for _ in range(GRADES)]
    return Advice(chances + weights, is_solved=True)


def rough_chance(turn: Turn, grade: int) -> float:
    """For a spot that is not charted. Every raise, and a large one most, says that the rivals are strong."""
    place = sum((0, *GRADE_FLOORS, 1)[grade : grade + 2]) / 2
    strength = 2.2 ** min(turn.raises, 3) * (1 + min(turn.price, 10)) * (1 + min(turn.opening_size, 4)) ** 0.5
    return float(place ** (strength + turn.rivals - 1))


def _row(name: str, key: int) -> Sequence[int]:
    keys = chart(__package__, f"{name}-keys", "Q")
    index = bisect_left(keys, key)
    if index == len(keys) or keys[index] != key:
        return ()
    return chart(__package__, f"{name}-rows", "B")[index * ROW : (index + 1) * ROW]


def _nearest_spots(turn: Turn, luck: float) -> Iterator[int]:
    """Its own, and then those with another price or depth. Self-play's huge bets are all in."""
    depth = min(turn.depth, _DEEPEST)
    for times in (1, 0.5, 2, 0.2, 0) if turn.price > 1 else (1, 0.5, 2, 0.2):
        for each in (luck, 1, 0):
            yield spot_of(turn._replace(depth=depth * times), price_of(turn, each))
