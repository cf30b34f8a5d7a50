"""The rules, and a page for each piece with its moves drawn by the board itself."""

from casino.games.chess.advice import show_piece
from casino.games.chess.board import Board, Piece
from casino.games.chess.drawing import Diagram
from casino.games.chess.options import ChessOptions
from casino.games.chess.pieces import KINDS, WILD, how_it_moves
from casino.games.chess.variant import USUAL_PIECES, Variant
from casino.text.blocks import hint, prose
from casino.text.styled import Part, Terminal, Text, lines, styled

_PUPIL, _RIVAL, _HOME = "Ann", "Bob", "d4"
_RIVALS = {"d6": "rook", "f6": "knight"}

# For each piece on d4: its owner's other pieces, the rival's, and what the picture is meant to show.
_LESSONS: dict[str, tuple[dict[str, str], dict[str, str], str]] = {
    "amazon": ({}, _RIVALS, "No piece is stronger."),
    "mann": ({}, {"e5": "rook"}, "It is a chess king that need not fear check, and is strong at the centre."),
    "queen": ({}, _RIVALS, "It stops at the first piece in its way, and may capture that if it is an enemy."),
    "rook": ({}, _RIVALS, "Straight means along a rank or a file. It cannot pass over a piece."),
    "bishop": ({}, _RIVALS, "It cannot pass over a piece."),
    "knight": ({}, {"d5": "rook", "f5": "ferz"}, "On the last four squares it has no move at all."),
    "hobbit": ({}, {"d5": "rook", "c3": "ferz"}, "It is a pawn that has no forward, and is never promoted."),
    "checker": (
        {},
        {"e5": "rook", "e7": "ferz", "c3": "knight", "b2": "wazir"},
        "It jumps a diagonal neighbour onto the empty square behind, and may then jump on or stop. Jumped "
        "pieces come off at once, so a chain may end where it began. It never has to capture.",
    ),
    "cannon": (
        {"d5": "ferz"},
        {"d7": "rook", "f4": "knight"},
        "The piece in between, the screen, may be anyone's, and is not harmed.",
    ),
    "ferz": ({}, {"e5": "rook"}, "It captures as it moves."),
    "wazir": ({}, {"d5": "rook"}, "Straight means along a rank or a file. It captures as it moves."),
    "friend": (
        {"b3": "knight"},
        {"e6": "rook"},
        "A piece guards it if it could capture an enemy standing there. Here the knight does. Friends and "
        "orphans pass borrowed moves on, but with no real piece behind them they have none.",
    ),
    "orphan": (
        {},
        {"d7": "rook"},
        "Here the rook attacks it, so it can take the rook first. When nothing attacks it, it cannot move.",
    ),
}


def _lesson(kind: str) -> Text:
    own, rivals, remark = _LESSONS[kind]

    def example(screen: Terminal) -> Part:
        pieces = {square: Piece(each, _PUPIL) for square, each in {_HOME: kind, **own}.items()}
        board = Board(pieces | {square: Piece(each, _RIVAL) for square, each in rivals.items()})
        return show_piece(Diagram(board, (_PUPIL, _RIVAL), _PUPIL, shows_ring=False), _HOME)

    return lines(
        styled("title", f"The {kind}, in Chess Poker"), f"{how_it_moves(kind)} {remark}", "", example
    )


def _piece_table(variant: Variant) -> Text:
    return lines(
        *(
            f"  {rank.replace('T', '10'):>2}  {kind + ':':<8} "
            + ("any piece, named as it is placed" if kind == WILD else KINDS[kind].moves)
            for rank, kind in variant.pieces().items()
        ),
        hint("Straight is along a rank or file. For a picture, try HELP CANNON or any other."),
    )


TOPICS = {
    "pieces": lines(styled("title", "The usual pieces of Chess Poker"), _piece_table(Variant())),
    **{kind: _lesson(kind) for kind in USUAL_PIECES.values()},
}

_CHOICE = """

    # Dealer's choice
    These set the form of the hands that you deal, for as long as you keep your seat. The table is told
    before anyone antes.
    - DEAL CLOSED, DEAL STUD (two cards face up) or DEAL COMMUNITY (one shared).
    - WILD 2 lets twos be any piece; WILD NONE undoes it.
    - ASSIGN 5 rook lets fives give a rook."""


def rules(options: ChessOptions) -> Text:
    variant = options.variant()
    opening = f"""
    # Chess Poker
    Bet on three cards as in poker. Then each card becomes a chess piece, on a board that shrinks, and the
    last player with a piece takes the pot.

    # The betting
    House rule: there are no blinds, and everyone antes {options.min_bet:,}. Cards come one at a time, with a
    round of betting after each, from the dealer's left: CHECK, BET, CALL, RAISE TO, RAISE BY, ALLIN or FOLD.
    If all but one fold, that player wins and the board is not used. {variant.describe()}

    House rule: there is no limit. The least bet is {options.min_bet:,}, and a raise adds at least as much as
    the largest of the round. An all-in for less does not let those who have acted raise again.

    # The pieces
    """
    board = f"""
    # The board
    - Hands are turned up. In turn, each player puts one piece on any empty square, as in PLACE rook e4,
      until all are down.
    - Four rounds follow. In each you may MOVE one piece, as in MOVE e4 g6, or PASS. A checker captures with
      JUMP c3 e5 g3. You may capture anyone's piece but your own. There is no check, castling or promotion.
    - After each of the first three rounds the outer ring falls, with all that stands on it. At the end only
      d4, d5, e4 and e5 are left.
    - A player with no pieces is out. The last one left wins; after round four, all who have a piece share.
    - A side pot goes to whoever lasted longest of those who paid into it. House rule: players put out by the
      same move or ring tie, so if a ring takes everyone, they share.
    - Out of time, you place nearest the centre, or pass. If you leave, your pieces go with you.

    BOARD shows the board. MOVES lists your moves, and MOVES e4 draws those of any piece.

    # An example
    In round three Ann has a mann on d4, and Bob a knight on e5 and a rook on c6. Ann takes the knight, with
    MOVE d4 e5. Bob's rook is on the falling ring and cannot reach the centre in one move, so it falls. Ann
    has the last piece, and wins.{_CHOICE if options.dealers_choice else ""}

    Chess Poker is by Gvndly, on the Chess Variant Pages.
    """
    return lines(prose(opening), _piece_table(variant), "", prose(board))
