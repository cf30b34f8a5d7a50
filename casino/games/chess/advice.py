"""What a player's pieces can do, in words."""

from collections.abc import Sequence

from casino.games.chess.board import Board, Move
from casino.games.chess.pieces import BORROWERS, a_piece
from casino.games.chess.referee import why_powerless
from casino.games.chess.squares import FALLING
from casino.text.styled import Part, Text, joined, lines, styled, typed
from casino.text.words import series


def list_moves(board: Board, square: str, moves: Sequence[Move], *, shows_ring: bool = True) -> Text:
    """One line for a piece: what it takes, where it can go safely, and where it would fall."""
    kind, falling = board.pieces[square].kind, FALLING[board.ring] if shows_ring else ()
    powers = board.powers(square)
    title: list[Part] = [f"  {kind} {square}"]
    if kind in BORROWERS and powers:
        title.append(f", as {series(map(a_piece, powers), 'or')}")
    if square in falling:
        title.append(styled("bad", " (falls next)"))
    if not moves:
        return Text(*title, f": cannot move{'' if powers else f', as {why_powerless(board, square)}'}.")

    def victims(move: Move) -> str:
        return series(f"{board.pieces[at].owner}'s {board.pieces[at].kind}" for at in move.taken)

    quiet = sorted(move.route[-1] for move in moves if not move.taken)
    groups = {
        "takes": ", ".join(f"{m.route[-1]} ({victims(m)})" for m in moves if m.taken and not m.jump),
        "goes to": " ".join(end for end in quiet if end not in falling),
        "onto the falling ring at": " ".join(end for end in quiet if end in falling),
    }
    clauses = [f"{verb} {squares}" for verb, squares in groups.items() if squares]
    jumps = [
        Text("    ", typed(f"JUMP {' '.join(m.route)}"), f" takes {victims(m)}.") for m in moves if m.jump
    ]
    return lines(Text(*title, ": ", joined("; ", clauses), "." if clauses else ""), *jumps)


def list_all_moves(board: Board, owner: str) -> Text:
    return lines(*(list_moves(board, square, board.moves_from(square)) for square in board.squares_of(owner)))
