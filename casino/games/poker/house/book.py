"""Balanced play, as scripts/training/poker learned it. Each chart is read when it is first needed."""

from collections.abc import Sequence

from casino.games.poker.house.grades import GRADES
from casino.games.poker.house.spots import MOVES
from casino.kit.charts import chart

PACKAGE = "casino.games.poker.house"
_WIDER_THAN_BYTES = {"spots": "H", "dealt": "I", "drawn": "I"}


class Book(dict[str, Sequence[int]]):
    """One game's charts, by name."""

    def __init__(self, game: str) -> None:
        self._game = game

    def __missing__(self, name: str) -> Sequence[int]:
        self[name] = chart(PACKAGE, f"{self._game}-{name}", _WIDER_THAN_BYTES.get(name.rstrip("0123"), "B"))
        return self[name]

    def odds(self, stage: int, spot: int, grade: int) -> list[float]:
        """How often each move is made with a hand of this grade."""
        strategy = self[f"spots{stage}"][spot]
        start = (strategy * (GRADES + 1) + grade) * len(MOVES)
        row = self[f"moves{stage}"][start : start + len(MOVES)]
        total = sum(row)
        return [each / total for each in row]

    def overall(self, stage: int, spot: int) -> list[float]:
        """How often each move is made, over all the hands that come to the spot."""
        return self.odds(stage, spot, GRADES)
