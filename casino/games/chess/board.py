"""A position, and the one move generator. Boards never change: each step gives a new one."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from attrs import field, frozen

from casino.games.chess.pieces import BORROWERS, paths
from casino.games.chess.squares import FROM_THE_CENTRE, RING_OF, STANDING
from casino.kit.hand import View


@frozen
class Piece:
    kind: str
    owner: str


class Move(NamedTuple):
    route: tuple[str, ...]  # where it starts, and each square that it lands on
    taken: tuple[str, ...] = ()
    jump: bool = False


@frozen
class Board:
    pieces: dict[str, Piece] = field(factory=dict)
    ring: int = 0  # how many have fallen

    @classmethod
    def from_view(cls, view: View) -> "Board":
        pieces = {square: Piece(each["piece"], each["owner"]) for square, each in view["board"].items()}
        return cls(pieces, view["ring"])

    def view(self) -> View:
        pieces = {square: {"piece": each.kind, "owner": each.owner} for square, each in self.pieces.items()}
        return {"ring": self.ring, "board": pieces}

    # What stands where.

    def owners(self) -> set[str]:
        return {piece.owner for piece in self.pieces.values()}

    def squares_of(self, owner: str) -> list[str]:
        return [square for square, piece in self.pieces.items() if piece.owner == owner]

    def empty_squares(self) -> list[str]:
        return [square for square in STANDING[self.ring] if square not in self.pieces]

    def nearest_the_centre(self) -> str:
        return next(square for square in FROM_THE_CENTRE if square not in self.pieces)

    # What a piece can do.

    def powers(self, square: str) -> list[str]:
        """The kinds that this piece moves as."""
        kind = self.pieces[square].kind
        return self._borrowed[square] if kind in BORROWERS else [kind]

    @cached_property
    def _borrowed(self) -> dict[str, list[str]]:
        # Powers spread outward from real pieces, so a ring of borrowers alone gets none.
        pieces = self.pieces
        powers: dict[str, list[str]] = {at: [] for at, piece in pieces.items() if piece.kind in BORROWERS}
        lenders = [(square, piece.kind) for square, piece in pieces.items() if square not in powers]
        while lenders:
            square, kind = lenders.pop()
            for target in self.bears_on(square, kind):
                if target in powers and kind not in powers[target]:
                    guarded = pieces[target].owner == pieces[square].owner
                    if guarded == (pieces[target].kind == "friend"):
                        powers[target].append(kind)
                        lenders.append((target, kind))
        return powers

    def bears_on(self, square: str, kind: str) -> list[str]:
        """The pieces, of any side, that a piece of this kind guards or attacks from here."""
        pieces, targets = self.pieces, []
        for act, line in paths(kind, square, self.ring):
            if act == "jump":
                if line[0] in pieces and line[1] not in pieces:
                    targets.append(line[0])
            elif act != "walk":
                needs_screen = act == "hop"
                for target in line:
                    if target in pieces:
                        if not needs_screen:
                            targets.append(target)
                            break
                        needs_screen = False
        return targets

    def moves_from(self, square: str) -> list[Move]:
        pieces, owner = self.pieces, self.pieces[square].owner
        ends: dict[str, tuple[str, ...]] = {}  # and what is taken there; borrowed powers may overlap
        jumps: Iterable[Move] = ()
        for kind in self.powers(square):
            for act, line in paths(kind, square, self.ring):
                for end in line if act in ("go", "walk") else ():
                    if end in pieces:
                        break
                    ends[end] = ()
            if kind == "checker":
                jumps = self._jumps(Move((square,), (), True))
            else:
                ends |= {end: (end,) for end in self.bears_on(square, kind) if pieces[end].owner != owner}
        return [*(Move((square, end), taken) for end, taken in ends.items()), *jumps]

    def _jumps(self, so_far: Move) -> Iterator[Move]:
        start = so_far.route[0]
        for act, line in paths("checker", so_far.route[-1], self.ring):
            over, landing = line[0], line[-1]
            if act != "jump" or over not in self.pieces or over in so_far.taken:
                continue
            is_enemy = self.pieces[over].owner != self.pieces[start].owner
            if is_enemy and (landing == start or landing not in self.pieces):
                longer = Move((*so_far.route, landing), (*so_far.taken, over), True)
                yield longer
                yield from self._jumps(longer)

    def moves_of(self, owner: str) -> list[Move]:
        return [move for square in self.squares_of(owner) for move in self.moves_from(square)]

    # What it becomes.

    def with_piece(self, square: str, piece: Piece) -> "Board":
        return Board(self.pieces | {square: piece}, self.ring)

    def without(self, owner: str) -> "Board":
        return Board({square: each for square, each in self.pieces.items() if each.owner != owner}, self.ring)

    def after(self, move: Move) -> "Board":
        pieces = self.pieces.copy()
        for square in move.taken:
            del pieces[square]
        pieces[move.route[-1]] = pieces.pop(move.route[0])
        return Board(pieces, self.ring)

    def shrunk(self) -> "Board":
        kept = {square: piece for square, piece in self.pieces.items() if RING_OF[square] > self.ring}
        return Board(kept, self.ring + 1)
