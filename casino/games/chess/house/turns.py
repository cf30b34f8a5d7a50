"""Between the search's steps and the commands that players type."""

from casino.games.chess.board import Board, Move
from casino.games.chess.commands import Jump, MovePiece, Place, offer_move
from casino.games.chess.house.position import IN_HAND, Position, Step
from casino.games.chess.house.sight import BIT, SQUARE, mask_of
from casino.games.chess.pieces import WILD, at_its_best
from casino.games.chess.referee import find_move
from casino.kit.house import Situation
from casino.kit.offers import Offer
from casino.text.syntax import Command


def _step(position: Position, move: Move) -> Step:
    mover = next(man for man in position.men if man[0] == BIT[move.route[0]])
    return mover, BIT[move.route[-1]], mask_of(move.taken)


def line_for(step: Step, position: Position, situation: Situation) -> str:
    if not step:
        return offer_move(None).line()
    (start, kind, _), end, _ = step
    if start == IN_HAND:
        return Offer(Place, f"{kind} {SQUARE[end]}").line()
    moves = Board.from_view(situation.view).moves_from(SQUARE[start])
    return offer_move(next(move for move in moves if _step(position, move) == step)).line()


def position_after(command: Command, position: Position, situation: Situation) -> Position:
    """The command must be one that the table accepted."""
    if isinstance(command, MovePiece):
        board, jump = Board.from_view(situation.view), isinstance(command, Jump)
        return position.after(_step(position, find_move(board, situation.name, command.squares, jump=jump)))
    if not isinstance(command, Place):
        return position.after(None)
    card = command.piece if command.piece in situation.seat["unplaced"] else at_its_best(WILD)
    men, named = position.men.copy(), (IN_HAND, command.piece, position.turn)
    men[men.index((IN_HAND, card, position.turn))] = named
    return Position(men, position.round, position.turn, position.owners).after(
        (named, BIT[command.square], 0)
    )
