"""How the house plays the board: a look ahead through moves and falling rings, in short slices."""

from collections.abc import Generator, Sequence
from random import Random
from typing import TypeAlias

from casino.games.chess.board import Board, Move, Piece
from casino.games.chess.pieces import WILD, at_its_best
from casino.games.chess.squares import CENTRE, FROM_THE_CENTRE, RING_OF

# Fitted to the share of the pot that each piece brings when the house plays itself.
WORTH = {
    "amazon": 2.0,
    "queen": 1.9,
    "mann": 1.85,
    "rook": 1.5,
    "orphan": 1.35,
    "wazir": 1.3,
    "bishop": 1.2,
    "hobbit": 1.15,
    "knight": 1.1,
    "ferz": 1.05,
    "friend": 1.0,
    "checker": 0.9,
    "cannon": 0.8,
}
WORTH[WILD] = WORTH[at_its_best(WILD)]

# How much of its worth a piece keeps, by the rings that have fallen and then by the ring that it stands in.
_FOOTING = ((0.1, 0.4, 0.6, 1.0), (0, 0.15, 0.5, 1.0), (0, 0, 0.2, 1.0), (0, 0, 0, 1.0))
_THREAT = 0.2  # the part of a piece's worth that passes to an attacker; half as much if it is guarded
_COVER = 0.15  # for guarding a piece at the centre, and so being able to take the square back

_EFFORT = 3000  # for one decision, counted in pieces looked at
_OWN_CHOICES, _REPLIES = 10, 4  # moves tried now, and at each later turn
_SITES, _TRIALS = 24, 4  # squares glanced at for a placing, and placings then searched

Turns: TypeAlias = tuple[str, ...]
Weighing: TypeAlias = Generator[None, None, float]


def likeliest_moves(board: Board, name: str, most: int) -> list[Move | None]:
    """The moves that gain most at a glance, and then a pass."""
    pieces, footing = board.pieces, _FOOTING[board.ring]

    def gain(move: Move) -> float:
        start, end = move.route[0], move.route[-1]
        total = WORTH[pieces[start].kind] * (footing[RING_OF[end]] - footing[RING_OF[start]])
        for square in move.taken:
            total += WORTH[pieces[square].kind] * footing[RING_OF[square]]
        return total

    return [*sorted(board.moves_of(name), key=gain, reverse=True)[:most], None]


class Search:
    """Alpha-beta over the likeliest moves, deepened while effort lasts. It expects the worst of rivals."""

    def __init__(self, name: str, order: Sequence[str], rng: Random) -> None:
        self.name = name
        self.order = tuple(order)
        self.rng = rng
        self.effort = 0

    def best_move(self, board: Board) -> Generator[None, None, Move | None]:
        """None is a pass."""
        later = self.order[self.order.index(self.name) + 1 :]
        moves = likeliest_moves(board, self.name, _OWN_CHOICES)
        best = yield from self._best_of([board.after(move) if move else board for move in moves], later)
        return moves[best]

    def best_placing(
        self, board: Board, unplaced: dict[str, list[str]]
    ) -> Generator[None, None, tuple[str, str]]:
        kinds = dict.fromkeys(map(at_its_best, unplaced[self.name]))
        empty = [square for square in FROM_THE_CENTRE if square not in board.pieces]
        # A square at the centre is always worth having: nothing else lasts to the end.
        sites = [square for square in empty if RING_OF[square] == CENTRE] or empty[:_SITES]
        tried = []
        for kind in kinds:
            for square in sites:
                placed = board.with_piece(square, Piece(kind, self.name))
                worth = yield from self._prospects(placed)
                tried.append((worth, self.rng.random(), kind, square))
        trials = [(kind, square) for *_, kind, square in sorted(tried, reverse=True)[:_TRIALS]]
        boards = [self._all_placed(board, unplaced, kind, square) for kind, square in trials]
        return trials[(yield from self._best_of(boards, self.order))]

    def _all_placed(self, board: Board, unplaced: dict[str, list[str]], kind: str, square: str) -> Board:
        """Supposes that everyone then puts their best piece nearest the centre."""
        board = board.with_piece(square, Piece(kind, self.name))
        left = {
            name: sorted(map(at_its_best, kinds), key=WORTH.__getitem__) for name, kinds in unplaced.items()
        }
        left[self.name].remove(kind)
        after = self.order.index(self.name) + 1
        while any(left.values()):
            for name in self.order[after:] + self.order[:after]:
                if left[name]:
                    board = board.with_piece(board.nearest_the_centre(), Piece(left[name].pop(), name))
        return board

    def _best_of(self, boards: list[Board], queue: Turns) -> Generator[None, None, int]:
        ranking = list(range(len(boards)))
        turns_left = len(queue) + len(self.order) * (CENTRE - boards[0].ring)
        self.effort = 0
        for depth in range(turns_left + 1) if len(boards) > 1 else ():
            best = -1.0
            for index in ranking.copy():
                value = yield from self._value(boards[index], queue, depth, best, 1.0)
                if value > best:
                    best = value
                    ranking.remove(index)
                    ranking.insert(0, index)
                if depth and self.effort > _EFFORT:
                    return ranking[0]
        return ranking[0]

    def _value(self, board: Board, queue: Turns, depth: int, floor: float, ceiling: float) -> Weighing:
        """The share of the pot to expect, with `queue` still to move in this round."""
        owners = board.owners()
        queue = tuple(name for name in queue if name in owners)
        if len(owners) == 1 or self.name not in owners or (not queue and board.ring == CENTRE):
            return 1 / len(owners) if self.name in owners else 0
        if not queue:
            shrunk = board.shrunk()
            if not shrunk.pieces:
                return 1 / len(owners)
            return (yield from self._value(shrunk, self.order, depth, floor, ceiling))
        if not depth:
            return (yield from self._prospects(board))
        self.effort += len(board.pieces)
        yield
        mine = queue[0] == self.name
        for move in likeliest_moves(board, queue[0], _REPLIES):
            value = yield from self._value(
                board.after(move) if move else board, queue[1:], depth - 1, floor, ceiling
            )
            floor, ceiling = (max(floor, value), ceiling) if mine else (floor, min(ceiling, value))
            if floor >= ceiling:
                break
        return floor if mine else ceiling

    def _prospects(self, board: Board) -> Weighing:
        """A guess at the share of the pot, from what stands where and what bears on what."""
        self.effort += len(board.pieces)
        yield
        pieces, footing = board.pieces, _FOOTING[board.ring]
        strength = dict.fromkeys(self.order, 0.0)
        attackers: dict[str, str] = {}
        guarded = set()
        for square, piece in pieces.items():
            strength[piece.owner] += WORTH[piece.kind] * footing[RING_OF[square]]
            for target in [each for kind in board.powers(square) for each in board.bears_on(square, kind)]:
                if pieces[target].owner == piece.owner:
                    guarded.add(target)
                    strength[piece.owner] += _COVER * (RING_OF[target] == CENTRE)
                else:
                    attackers[target] = piece.owner
        for square, attacker in attackers.items():
            piece = pieces[square]
            risk = WORTH[piece.kind] * footing[RING_OF[square]] * _THREAT / (1 + (square in guarded))
            strength[piece.owner] -= risk
            strength[attacker] += risk
        return strength[self.name] ** 2 / sum(each**2 for each in strength.values())
