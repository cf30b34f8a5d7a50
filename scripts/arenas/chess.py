"""How the arena's simple players judge a Chess Poker hand, and how they play the board."""

from statistics import fmean

from casino.games.chess.board import Board
from casino.games.chess.commands import offer_move
from casino.games.chess.search import WORTH, likeliest_moves


def is_premium(situation):
    """Pieces that are, on average, as good as rooks."""
    return fmean(WORTH[kind] for kind in situation.seat["pieces"]) >= WORTH["rook"]


def plain_move(situation):
    """The best piece nearest the centre; then the best capture or step inward, with no looking ahead."""
    board = Board.from_view(situation.view)
    if unplaced := situation.seat["unplaced"]:
        return f"place {max(unplaced, key=WORTH.get)} {board.nearest_the_centre()}"
    return offer_move(likeliest_moves(board, situation.name, 1)[0]).line()
