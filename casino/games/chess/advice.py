"""What a player at the board can do, in words."""

from collections.abc import Sequence

from attrs import evolve

from casino.games.chess.board import Board, Move
from casino.games.chess.drawing import Diagram
from casino.games.chess.pieces import BORROWERS, WILD, a_piece, at_its_best
from casino.games.chess.referee import require_piece, why_powerless
from casino.games.chess.squares import FALLING, ROUNDS
from casino.text.blocks import hint, preface
from casino.text.refusal import Refusal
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
    squares = board.squares_of(owner)
    if not squares:
        raise Refusal("You have no pieces on the board. MOVES <square> shows what any piece can do.")
    return lines(*(list_moves(board, square, board.moves_from(square)) for square in squares))


def show_piece(diagram: Diagram, square: str) -> Text:
    """The board with one piece's moves marked, and the same in words."""
    board = diagram.board
    require_piece(board, square)
    moves = board.moves_from(square)
    return lines(
        evolve(diagram, marked=moves).shown(), list_moves(board, square, moves, shows_ring=diagram.shows_ring)
    )


def _your_turn(task: str) -> Text:
    return Text(styled("turn", "Your turn:"), " ", hint(task))


def ask_for_placing(board: Board, unplaced: Sequence[str]) -> Text:
    kinds = series(("wild piece" if kind == WILD else kind for kind in dict.fromkeys(unplaced)), "or")
    example = f"PLACE {at_its_best(unplaced[0])} {board.nearest_the_centre()}"
    return _your_turn(f"PLACE your {kinds}, as in {example}.")


def ask_for_move(board: Board, name: str) -> Text:
    task = f"MOVE <from> <to> or PASS. This is round {board.ring + 1} of {ROUNDS}."
    return Text(preface(list_all_moves(board, name)), _your_turn(task))
