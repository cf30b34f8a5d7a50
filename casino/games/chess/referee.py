"""Finds the move that a player means, or says exactly what is wrong with it."""

from itertools import pairwise

from casino.games.chess.board import Board, Move
from casino.games.chess.pieces import BORROWERS, a_piece, how_it_moves, paths
from casino.games.chess.squares import RING_OF, extent
from casino.text.refusal import Refusal
from casino.text.words import counted, series

_MOST_CHAINS_NAMED = 4


def require_piece(board: Board, square: str) -> None:
    _require_standing(board, square)
    if square not in board.pieces:
        raise Refusal(f"There is no piece on {square}.")


def find_move(board: Board, name: str, route: tuple[str, ...], *, jump: bool) -> Move:
    start = route[0]
    for square in route:
        _require_standing(board, square)
    if start not in board.squares_of(name):
        owned = series((f"{board.pieces[at].kind} on {at}" for at in board.squares_of(name)), "or")
        there = f"That is {_piece_on(board, start, name)}" if start in board.pieces else f"{start} is empty"
        raise Refusal(f"{there}. You may move your {owned}.")
    legal = board.moves_from(start)
    exact = [move for move in legal if move.route == route and (move.jump or not jump)]
    if exact:
        return exact[0]  # a plain move comes before a jump between the same squares
    chains = [move for move in legal if move.jump and (start, move.route[-1]) == route]
    if len(chains) == 1:
        return chains[0]
    if chains:
        ways = [f"JUMP {' '.join(move.route)}" for move in chains[:_MOST_CHAINS_NAMED]]
        raise Refusal(f"More than one chain of jumps ends on {route[-1]}. Say which: {series(ways, 'or')}.")
    if not board.powers(start):
        raise Refusal(
            f"Your {board.pieces[start].kind} on {start} cannot move: {why_powerless(board, start)}."
        )
    objection = _why_no_jump if jump or len(route) > 2 else _why_no_move
    way_out = f"MOVES {start} shows where it can go." if legal else "It has no move just now."
    raise Refusal(f"{objection(board, route)} {way_out}")


def why_powerless(board: Board, square: str) -> str:
    if board.pieces[square].kind == "friend":
        return "nothing guards it"
    return "nothing attacks it"


def _require_standing(board: Board, square: str) -> None:
    if RING_OF[square] < board.ring:
        raise Refusal(f"{square} has fallen. The board now runs from {extent(board.ring)}.")


def _piece_on(board: Board, square: str, viewer: str) -> str:
    piece = board.pieces[square]
    whose = "your own" if piece.owner == viewer else f"{piece.owner}'s"
    return f"{whose} {piece.kind} on {square}"


def _why_no_move(board: Board, route: tuple[str, ...]) -> str:
    start, end = route
    mover = board.pieces[start]
    if start == end:
        return "A piece cannot move to its own square; PASS leaves everything where it is."
    if end in board.squares_of(mover.owner):
        return f"You cannot capture {_piece_on(board, end, mover.owner)}."
    powers = board.powers(start)
    for kind in powers:
        # A piece's way of capturing comes last, and says more than its way of walking.
        for act, line in reversed(paths(kind, start, board.ring)):
            if end not in line:
                continue
            between = [square for square in line[: line.index(end)] if square in board.pieces]
            if act == "jump" and end == line[1]:
                return _why_no_jump(board, route)
            if act == "jump":
                return f"A checker captures by jumping: over {end}, if {line[1]} is empty."
            if act == "hop" and end in board.pieces:
                found = f"{counted(len(between), 'piece')} between {start} and {end}"
                return f"A cannon captures over exactly one piece, and it finds {found}."
            if between:
                return f"The way to {end} is blocked by {_piece_on(board, between[0], mover.owner)}."
            if act == "take":
                return f"A hobbit goes diagonally only to capture, and {end} is empty."
            if act == "walk":
                return f"{a_piece(kind).capitalize()} cannot capture that way. {how_it_moves(kind)}"
    cannot = f"Your {mover.kind} cannot get from {start} to {end}."
    if mover.kind in BORROWERS:
        return f"{cannot} Just now it moves as {series(map(a_piece, powers), 'or')}."
    return f"{cannot} {how_it_moves(mover.kind)}"


def _why_no_jump(board: Board, route: tuple[str, ...]) -> str:
    mover = board.pieces[route[0]]
    if "checker" not in board.powers(route[0]):
        return f"Your {mover.kind} cannot jump as a checker does. It makes one MOVE, from square to square."
    for here, landing in pairwise(route):
        lines = [line for act, line in paths("checker", here, board.ring) if act == "jump"]
        over = next((line[0] for line in lines if line[1] == landing), None)
        if over is None:
            return f"A jump lands two squares away on a diagonal, and {here} to {landing} does not."
        if over not in board.pieces:
            return f"There is nothing on {over} to jump over."
        if board.pieces[over].owner == mover.owner:
            return f"You cannot jump {_piece_on(board, over, mover.owner)}."
        if landing in board.pieces:
            blocker = _piece_on(board, landing, mover.owner)
            return f"A jump needs an empty square to land on, and finds {blocker}."
        board = board.after(Move((here, landing), (over,), True))
    raise AssertionError("a legal chain was refused")
