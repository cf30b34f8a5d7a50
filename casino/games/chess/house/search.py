"""How the house plays the board: it looks ahead through placings, moves and falling rings, in slices."""

from collections.abc import Generator
from itertools import count
from typing import TypeAlias

from casino.games.chess.house.position import OVER, Position, Step
from casino.games.chess.house.prospects import likeliest, shares
from casino.kit.charts import chart

Choosing: TypeAlias = Generator[None, None, tuple[Position, float]]

_DUEL_CHOICES, _DUEL_REPLIES = 8, 5  # steps tried now, and at each later turn
_CROWD_CHOICES, _CROWD_REPLIES = 6, 3
_NEWS = 0.3  # how far each later position of a crowd's likely line moves the estimate
_LONGEST_DUEL = 14  # turns


class Search:
    """One decision. It looks further until its `effort`, counted in pieces looked at, is spent."""

    def __init__(self, position: Position, effort: int) -> None:
        self._position = position
        self._effort = effort
        self._me = position.turn
        self._weights = chart(__package__, "board", "f")
        self._glances: dict[Position, dict[int, float]] = {}
        self._replies: dict[Position, list[Position]] = {}

    def best(self, steps: list[Step]) -> Generator[None, None, Step]:
        if len(steps) == 1:
            return steps[0]
        ahead = {self._position.after(step): step for step in steps}
        return ahead[(yield from self.choose(list(ahead)))[0]]

    def choose(self, positions: list[Position]) -> Choosing:
        """The best of the positions that this turn could bring about, and the share of the pot to expect."""
        worth = {}
        for position in positions:
            worth[position] = self._share(position, self._me)
            yield
        deepen = self._duel if len(self._position.owners) == 2 else self._crowd
        # When every line loses, the first is played: let it be one that a rival could still get wrong.
        ranking = sorted(
            worth, key=lambda position: (position.lasts(self._me), worth[position]), reverse=True
        )
        return (yield from deepen(ranking, worth))

    def _share(self, position: Position, owner: int) -> float:
        if position not in self._glances:
            self._effort -= len(position.men)
            self._glances[position] = shares(position, self._weights)
        return self._glances[position].get(owner, 0)

    def _after(self, position: Position, most: int) -> list[Position]:
        if position not in self._replies:
            self._effort -= len(position.men)
            self._replies[position] = [position.after(step) for step in likeliest(position)[:most]]
        return self._replies[position]

    def _duel(self, ranking: list[Position], worth: dict[Position, float]) -> Choosing:
        """Alpha-beta, one turn deeper each time."""
        del ranking[_DUEL_CHOICES:]
        for depth in range(1, _LONGEST_DUEL):
            best = -1.0
            for start in ranking.copy():
                if self._effort <= 0 or best == 1:
                    return ranking[0], worth[ranking[0]]
                value = yield from self._minimax(start, depth, best, 1)
                if value > best:
                    best = worth[start] = value
                    ranking.remove(start)
                    ranking.insert(0, start)
        return ranking[0], worth[ranking[0]]

    def _minimax(
        self, position: Position, depth: int, floor: float, ceiling: float
    ) -> Generator[None, None, float]:
        if not depth or position.round == OVER:
            return self._share(position, self._me)
        yield
        mine, replies = position.turn == self._me, self._after(position, _DUEL_REPLIES)
        for reply in replies.copy():
            value = yield from self._minimax(reply, depth - 1, floor, ceiling)
            if value > floor if mine else value < ceiling:
                floor, ceiling = (value, ceiling) if mine else (floor, value)
                replies.remove(reply)
                replies.insert(0, reply)  # to be tried first at the next depth
                if floor >= ceiling:
                    break
        return floor if mine else ceiling

    def _crowd(self, ranking: list[Position], worth: dict[Position, float]) -> Choosing:
        """Follows the likely line after each step. Rivals in a crowd play for themselves, not as a team."""
        ahead = {start: start for start in ranking}
        for depth in count():
            del ranking[max(_CROWD_CHOICES - depth, _CROWD_CHOICES // 2) :]
            unfinished = [start for start in ranking if self._goes_on(ahead[start])]
            if self._effort <= 0 or not unfinished:
                break
            for start in unfinished:
                ahead[start] = self._likely_after(ahead[start])
                yield
            for start in ranking:
                worth[start] += _NEWS * (self._share(ahead[start], self._me) - worth[start])
            ranking.sort(key=worth.__getitem__, reverse=True)
        return ranking[0], worth[ranking[0]]

    def _goes_on(self, position: Position) -> bool:
        return position.round != OVER and self._me in position.owners

    def _likely_after(self, position: Position) -> Position:
        return max(self._after(position, _CROWD_REPLIES), key=lambda reply: self._share(reply, position.turn))
