"""The board as a picture that needs no colour, and as a list for those who cannot use a picture."""

from collections.abc import Sequence

from attrs import frozen

from casino.games.chess.board import Board, Move
from casino.games.chess.pieces import KINDS, SHORT_NAME
from casino.games.chess.squares import CENTRE, FALLING, FILES, ROWS, extent
from casino.text.blocks import art
from casino.text.styled import Part, Run, Style, Terminal, Text, joined, lines, person

_CELL = 9
_EMPTY: Run = ("faint", ".".center(_CELL))
_FALLING: Run = ("faint", "~".center(_CELL))
_MARKED: Run = ("command", "*".center(_CELL))


def owner_tags(players: Sequence[str]) -> dict[str, str]:
    """Numbers, since the start of a name may spell a word, and an initial would pass for a square's file."""
    return {name: f"#{number}" for number, name in enumerate(players, 1)}


@frozen
class Diagram:
    board: Board
    players: Sequence[str]  # all who came to the board, so that tags last the whole hand
    viewer: str | None = None
    marked: Sequence[Move] = ()
    shows_ring: bool = True

    def shown(self) -> Part:
        """The picture, or the list where pictures are off or do not fit."""

        def listing(screen: Terminal) -> Part:
            return self._listing()

        picture = art(self._picture, listing)
        return lambda screen: self._sentence() if screen.brief else picture if screen.pictures else listing

    def _sentence(self) -> Text:
        board = self.board
        sides = [
            Text("You" if name == self.viewer else person(name), ": ", ", ".join(pieces), ".")
            for name in self.players
            if (pieces := [f"{board.pieces[square].kind} {square}" for square in board.squares_of(name)])
        ]
        return joined(" ", sides or ["The board is empty."])

    @property
    def _falling(self) -> tuple[str, ...]:
        return FALLING[self.board.ring] if self.shows_ring else ()

    def _listing(self) -> Text:
        board, falling = self.board, self._falling
        rows: list[Part] = []
        for name in self.players:
            pieces = [
                f"{board.pieces[square].kind} on {square}{' (falls next)' if square in falling else ''}"
                for square in board.squares_of(name)
            ]
            if pieces:
                rows.append(
                    Text("  ", "You" if name == self.viewer else person(name), f": {', '.join(pieces)}.")
                )
        ring = f" Next, all outside {extent(board.ring + 1)} falls." if falling else ""
        return lines(f"The board runs from {extent(board.ring)}.{ring}", *rows or ["  It is empty."])

    def _picture(self, screen: Terminal) -> Text:
        ring = self.board.ring
        files, rows = FILES[ring : 8 - ring], ROWS[ring : 8 - ring][::-1]
        across, wall, corners = ("─", "│", "┌┐└┘") if screen.utf8 else ("-", "|", "++++")
        boxed = self.shows_ring and ring < CENTRE
        tags = owner_tags(self.players)
        cells = self._cells(tags)

        def line(label: str, row: list[Run], side: str) -> Text:
            first, *middle, (style, last) = row
            return Text(("faint", f"{label:>2}"), first, side, *middle, side, (style, last.rstrip()))

        def rule(left: str, right: str) -> str:
            return " " * (2 + _CELL) + left + across * _CELL * (len(files) - 2) + right

        gap = " " if boxed else ""
        drawn: list[Part] = [line("", [("faint", file.center(_CELL)) for file in files], gap)]
        for row in rows:
            side = wall if boxed and row in rows[1:-1] else gap
            squares = [file + row for file in files]
            drawn.append(line(row, [cells.get(square, _EMPTY) for square in squares], side))
        if boxed:
            drawn.insert(2, rule(*corners[:2]))
            drawn.insert(-1, rule(*corners[2:]))
        return lines(*drawn, *self._key(tags, boxed, screen.width or 80))

    def _cells(self, tags: dict[str, str]) -> dict[str, Run]:
        cells = dict.fromkeys(self._falling, _FALLING) | {move.route[-1]: _MARKED for move in self.marked}
        taken = {square for move in self.marked for square in move.taken}
        for square, piece in self.board.pieces.items():
            style: Style = "bad" if square in taken else "plain"
            label = f"{piece.kind[:SHORT_NAME]}:{tags[piece.owner]}"
            if piece.owner == self.viewer:
                style, label = "good", f"{piece.kind[:SHORT_NAME]}:you".upper()
            cells[square] = (style, (f"[{label}]" if square in taken else label).center(_CELL))
        return cells

    def _key(self, tags: dict[str, str], boxed: bool, width: int) -> list[Part]:
        present, owners = {piece.kind for piece in self.board.pieces.values()}, self.board.owners()
        notes = [f"{kind[:SHORT_NAME]}={kind}" for kind in KINDS if kind in present]
        notes += [f"{tag}={name}" for name, tag in tags.items() if name in owners and name != self.viewer]
        notes += ["*=it can go here", "[ ]=it can capture this"] if self.marked else []
        notes += ["~=outside the box: falls next"] if boxed else []
        rows: list[str] = []
        for note in notes:
            if rows and len(rows[-1]) + len(note) + 2 < width:
                rows[-1] += f"  {note}"
            else:
                rows.append(f"  {note}")
        return [("faint", row) for row in rows]
