"""What is typed at a Chess Poker table, beside the betting."""

from typing import Annotated, Any, TypeAlias

from attrs import evolve, frozen

from casino.games.chess.advice import list_all_moves, show_piece
from casino.games.chess.board import Move
from casino.games.chess.drawing import Diagram
from casino.games.chess.options import ChessOptions
from casino.games.chess.pieces import KINDS, a_piece, read_piece
from casino.games.chess.squares import read_route, read_square
from casino.games.chess.variant import (
    DEALS,
    RANK_LABELS,
    Variant,
    ranks_named,
    read_deal,
    read_rank,
    read_wild,
)
from casino.kit.betting.commands import BETTING_COMMANDS
from casino.kit.game import Query, Standing
from casino.kit.offers import Offer
from casino.text.readers import Reader
from casino.text.refusal import Refusal
from casino.text.styled import Text
from casino.text.syntax import Command, command

_PIECES = tuple((kind, kind.capitalize()) for kind in KINDS)
_DEALS = tuple((style, f"{style.capitalize()}: {means}") for style, means in DEALS.items())
_RANKS = tuple(RANK_LABELS.items())

PieceName: TypeAlias = Annotated[str, Reader(read_piece, choices=_PIECES)]
Square: TypeAlias = Annotated[str, Reader(read_square)]
Route: TypeAlias = Annotated[tuple[str, ...], Reader(read_route, ".+")]


@command("PLACE <piece> <square>", "PLACE <piece> ON|AT <square>")
@frozen
class Place(Command):
    """Put one of your pieces on an empty square: PLACE rook e4.

    For a wild card, name any piece.
    """

    piece: PieceName
    square: Square


@command("MOVE <squares>")
@frozen
class MovePiece(Command):
    """Move a piece from one square to another: MOVE e4 g6."""

    squares: Route


@command("JUMP <squares>")
@frozen
class Jump(MovePiece):
    """Capture as a checker, once or in a chain: JUMP c3 e5 g3."""


@command("PASS")
@frozen
class Pass(Command):
    """Move nothing this round."""


def offer_move(move: Move | None) -> Offer:
    return Offer(Jump if move.jump else MovePiece, " ".join(move.route)) if move else Offer(Pass)


def _diagram(hand: Any, viewer: str) -> Diagram:
    if hand is None or not hand.at_the_board:
        raise Refusal("The board comes out after the betting. HELP PIECES shows how each piece moves.")
    return Diagram(hand.board, hand.players, viewer)


@command("MOVES [<square>]", harmless=True)
@frozen
class Moves(Query):
    """List your legal moves, or draw those of any one piece."""

    square: Square = ""

    def answer(self, asker: str, options: ChessOptions, hand: Any) -> Text:
        diagram = _diagram(hand, asker)
        return show_piece(diagram, self.square) if self.square else list_all_moves(diagram.board, asker)


@command("BOARD", harmless=True)
@frozen
class ShowBoard(Query):
    """Look at the board."""

    def answer(self, asker: str, options: ChessOptions, hand: Any) -> Text:
        return Text(_diagram(hand, asker).shown())


class DealersChoice(Standing):
    __slots__ = ()
    title = "Dealer's choice"

    @classmethod
    def is_open(cls, options: ChessOptions) -> bool:
        return options.dealers_choice

    def apply(self, variant: Variant) -> Variant:
        raise NotImplementedError

    def effect(self) -> str:
        raise NotImplementedError

    def accept(self, options: ChessOptions) -> Text:
        if not self.is_open(options):
            raise Refusal(f"This table does not play dealer's choice. {options.variant().describe()}")
        return Text(f"Whenever you deal, {self.effect()}.")


@command("DEAL <style>")
@frozen
class ChooseDeal(DealersChoice):
    """Dealer's choice: deal your hands CLOSED, STUD or COMMUNITY."""

    style: Annotated[str, Reader(read_deal, choices=_DEALS)]

    def apply(self, variant: Variant) -> Variant:
        return evolve(variant, deal=self.style)

    def effect(self) -> str:
        return DEALS[self.style]


@command("WILD <rank>|NONE")
@frozen
class ChooseWild(DealersChoice):
    """Dealer's choice: make one rank wild in the hands that you deal."""

    rank: Annotated[str, Reader(read_wild, choices=(("NONE", "None"), *_RANKS))]

    def apply(self, variant: Variant) -> Variant:
        return evolve(variant, wild=self.rank)

    def effect(self) -> str:
        return f"{ranks_named(self.rank)} are wild" if self.rank else "nothing is wild"


@command("ASSIGN <rank> <piece>")
@frozen
class Assign(DealersChoice):
    """Dealer's choice: let a rank give another piece in the hands that you deal."""

    rank: Annotated[str, Reader(read_rank, choices=_RANKS)]
    piece: PieceName

    def subject(self) -> str:
        return f"Assign {self.rank}"

    def apply(self, variant: Variant) -> Variant:
        return evolve(variant, assigned=variant.assigned | {self.rank: self.piece})

    def effect(self) -> str:
        return f"{ranks_named(self.rank)} give {a_piece(self.piece)}, unless they are wild"


COMMANDS = (*BETTING_COMMANDS, Place, MovePiece, Jump, Pass, Moves, ShowBoard, ChooseDeal, ChooseWild, Assign)
