"""What a Chess Poker table is told."""

from attrs import frozen

from casino.games.chess.board import Board, Piece
from casino.games.chess.drawing import Diagram
from casino.games.chess.pieces import a_piece, how_it_moves
from casino.games.chess.squares import CENTRE, ROUNDS, extent
from casino.games.chess.variant import Variant
from casino.kit.cards import card_names
from casino.kit.events import Event, Shown, Voice, Weight
from casino.text.blocks import hint, unless_brief
from casino.text.styled import Part, Text, lines, listed, styled
from casino.text.words import series


def _card(cards: tuple[str, ...], kind: str) -> Text:
    return Text(card_names(cards), ": ", styled("good", a_piece(kind)), ".")


def _lesson(cards: tuple[str, ...], kind: str) -> Text:
    return Text(_card(cards, kind), unless_brief(Text(" ", how_it_moves(kind))))


def _owned(voice: Voice, piece: Piece) -> Part:
    return Text(voice.whose(piece.owner), f" {piece.kind}")


@frozen
class Announced(Event):
    dealer: str
    variant: Variant
    chosen: bool  # by the dealer, in place of the table's own

    @property
    def weight(self) -> Weight:
        return Weight.NEWS if self.chosen else Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        if self.chosen:
            return lines(
                Text(voice.does(self.dealer, "deal"), ", dealer's choice. ", self.variant.describe()),
                hint("The antes are taken in a moment; until then it costs nothing to LEAVE."),
            )
        unusual = f" {self.variant.describe()}" if self.variant != Variant() else ""
        return Text(voice.does(self.dealer, "deal"), ".", unusual)


@frozen
class CardsGoRound(Event):
    stage: str

    weight = Weight.DETAIL

    def narrate(self, voice: Voice) -> Text:
        return Text(styled("title", f"The {self.stage}."))


@frozen
class Dealt(Event):
    cards: tuple[str, ...]
    piece: str

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text("You get ", _lesson(self.cards, self.piece))


@frozen
class DealtFaceUp(Event):
    name: str
    cards: tuple[str, ...]
    piece: str

    def narrate(self, voice: Voice) -> Text:
        telling = _lesson if voice.is_you(self.name) else _card
        return Text(voice.does(self.name, "get"), ", face up, ", telling(self.cards, self.piece))


@frozen
class Shared(Event):
    cards: tuple[str, ...]
    piece: str

    def narrate(self, voice: Voice) -> Text:
        return Text("Everyone shares ", _lesson(self.cards, self.piece))


@frozen
class BoardSetOut(Event):
    def narrate(self, voice: Voice) -> Text:
        return Text(
            styled("title", "To the board."),
            unless_brief(
                " Place your pieces in turn, then move one in each of four rounds. The outer ring falls"
                " between rounds, until only d4, d5, e4 and e5 are left."
            ),
        )


@frozen
class TurnedUp(Shown):
    pieces: tuple[str, ...]  # a shared card's too

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        pieces = series(map(a_piece, self.pieces))
        cards = unless_brief(Text(card_names(self.cards), ", and will place "))
        return Text(voice.does(self.name, "show"), " ", cards, f"{pieces}.")


@frozen
class Placed(Event):
    name: str
    piece: str
    square: str
    wild: bool

    weight = Weight.DETAIL  # each turn shows the board

    def narrate(self, voice: Voice) -> Text:
        origin = ", for a wild card" if self.wild else ""
        return Text(voice.does(self.name, "place"), f" {a_piece(self.piece)} on {self.square}{origin}.")


@frozen
class RoundBegan(Event):
    board: Board
    players: tuple[str, ...]
    first: str

    def narrate(self, voice: Voice) -> Text:
        ring = self.board.ring
        stakes = (
            f" After it, all outside {extent(ring + 1)} falls."
            if ring < CENTRE
            else " After it, all who still have a piece share the pot."
        )
        # Those who have pieces will see the board with their turn.
        is_playing = any(map(voice.is_you, self.board.owners()))
        board = "" if is_playing else lines("", Diagram(self.board, self.players).shown())
        return Text(styled("title", f"Round {ring + 1} of {ROUNDS}."), stakes, unless_brief(board))


@frozen
class Moved(Event):
    name: str
    piece: str
    route: tuple[str, ...]
    taken: tuple[Piece, ...]
    jump: bool

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        way = f" {'jumps' if self.jump else 'moves'} from {' to '.join(self.route)}"
        victims = listed(_owned(voice, piece) for piece in self.taken)
        capture = Text(" and ", styled("bad", "takes"), " ", victims) if self.taken else ""
        return Text(voice.whose(self.name, capital=True), f" {self.piece}", way, capture, ".")


@frozen
class Passed(Event):
    name: str

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.does(self.name, "pass"), ".")


@frozen
class RingFell(Event):
    lost: dict[str, Piece]

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        lost = listed(Text(_owned(voice, piece), f" on {square}") for square, piece in self.lost.items())
        return Text(
            styled("bad", "The outer ring falls away"), ", with ", lost if self.lost else "nothing on it", "."
        )


@frozen
class PutOut(Event):
    names: tuple[str, ...]

    weight = Weight.ROUTINE

    def narrate(self, voice: Voice) -> Text:
        first, *others = self.names
        if not others:
            return Text(voice.does(first, "are"), " out, with no pieces left.")
        return Text(listed((voice.who(first), *map(voice.whom, others))), " are out together.")


@frozen
class PiecesRemoved(Event):
    name: str

    def narrate(self, voice: Voice) -> Text:
        return Text(voice.whose(self.name, capital=True), " pieces come off the board.")
