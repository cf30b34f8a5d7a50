"""Short ways to write a position, and to bring a hand as far as the board."""

from casino.games.chess import CHESS
from casino.games.chess.board import Board, Piece
from casino.games.chess.hand import ChessCarry
from casino.games.chess.variant import USUAL_PIECES
from casino.kit.testing.play import NAMES, Play

_RANK_OF = {kind: rank for rank, kind in USUAL_PIECES.items()}


def _pairs(army):
    return [each.split() for each in army.split(",")]


def position(*armies, ring=0):
    """Ann's pieces, then Bob's and so on, each as "rook d4, ferz e5"."""
    pieces = {
        square: Piece(kind, name)
        for name, army in zip(NAMES, armies, strict=False)
        for kind, square in _pairs(army)
    }
    return Board(pieces, ring)


def dealt(*stacks, **options):
    """The last player deals, so Ann is first in everything."""
    return Play(CHESS, *stacks, carry=ChessCarry(len(stacks) - 2), **options)


def check_down(play):
    while play.hand.betting:
        play.types(play.due[0], "call")
    return play


def on_the_board(*armies, stacks=None):
    """A hand at its first move, with three pieces each. With `stacks`, everyone went all in."""
    turns = [
        (name, *piece)
        for pieces in zip(*map(_pairs, armies), strict=True)
        for name, piece in zip(NAMES, pieces, strict=False)
    ]
    kinds = [kind for _, kind, _ in turns]
    cards = [_RANK_OF[kind] + "cdhs"[kinds[:index].count(kind)] for index, kind in enumerate(kinds)]
    play = dealt(*(stacks or [100] * len(armies)), cards=cards)
    while play.hand.betting:
        play.types(play.due[0], "allin" if stacks else "check")
    for name, kind, square in turns:
        play.types(name, f"place {kind} {square}")
    return play


def pass_until_ring(play, ring):
    while not play.hand.over and play.hand.board.ring < ring:
        play.types(play.due[0], "pass")


def pass_to_the_end(play):
    pass_until_ring(play, 4)
