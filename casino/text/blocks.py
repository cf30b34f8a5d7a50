"""Shapes larger than a sentence, each with a form for narrow screens and screen readers."""

import re
import textwrap
from collections.abc import Callable, Sequence
from functools import lru_cache

from attrs import evolve, frozen

from casino.text.layout import flattened, runs_of, widest_line
from casino.text.styled import Part, Terminal, Text, joined, lines, styled, typed

_COMMAND_WORDS = re.compile(r"(\b[A-Z]{2,}(?: [A-Z]{2,}| \d+(?:,\d{3})*)*\b)")


def _width(part: Part, screen: Terminal) -> int:
    return widest_line(flattened(part, screen)[0])


def art(draw: Callable[[Terminal], Part], otherwise: Part = "") -> Part:
    """A drawing, for those who can see it and have room for it."""

    def choose(screen: Terminal) -> Part:
        if screen.screen_reader or screen.panel:
            return otherwise
        drawing = draw(screen)
        return otherwise if 0 < screen.width < _width(drawing, screen) else drawing

    return choose


def picture(draw: Callable[[Terminal], Part]) -> Part:
    """Art on lines of its own under the words before it, which SHOWCARDS OFF leaves out."""
    drawing = art(lambda screen: Text("\n", draw(screen)))
    return lambda screen: drawing if screen.pictures else ""


def briefly(*parts: Part) -> Part:
    """As CONFIG BRIEF has it: with no pictures or reminders, and run together where each is one line."""

    def fit(screen: Terminal) -> Part:
        pieces: list[Part] = []
        for part in parts:
            if runs := [run for run in runs_of(part, _brief_screen(screen)) if run[1]]:
                pieces += (*runs, "\n" if any("\n" in words for _, words in runs) else " ")
        return Text(*pieces[:-1])

    return fit


@lru_cache(maxsize=256)
def _brief_screen(screen: Terminal) -> Terminal:
    return evolve(screen, brief=True, pictures=False)


def unless_brief(part: Part, otherwise: Part = "") -> Part:
    """A reminder or an explanation, which `briefly` leaves out or shortens."""
    return lambda screen: otherwise if screen.brief else part


def preface(line: Part) -> Part:
    """A line before others, which `briefly` leaves out."""
    return unless_brief(Text(line, "\n"))


@frozen
class Grid:
    """Columns; or, where those will not do, a line for each row that names its values."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Part]]

    def __call__(self, screen: Terminal) -> Part:
        return art(
            self._as_columns, lambda screen: lines(*(self._sentence(row, screen) for row in self.rows))
        )

    def _as_columns(self, screen: Terminal) -> Part:
        headings = [styled("faint", heading) for heading in self.headings]
        table = [headings, *self.rows] if any(self.headings) else self.rows
        sizes = [[_width(cell, screen) for cell in row] for row in table]
        widths = [max(column) for column in zip(*sizes, strict=True)]
        parts: list[Part] = []
        for row, row_sizes in zip(table, sizes, strict=True):
            gap = 2
            for cell, size, width in zip(row, row_sizes, widths, strict=True):
                if size:
                    parts += (" " * gap, cell)
                    gap = 0
                gap += width - size + 2
            parts.append("\n")
        return Text(*parts[:-1])

    def _sentence(self, row: Sequence[Part], screen: Terminal) -> Part:
        values = [
            Text(f"{heading.lower()} " if heading and column else "", cell)
            for column, (heading, cell) in enumerate(zip(self.headings, row, strict=True))
            if _width(cell, screen)
        ]
        return Text("  ", *values[:1], ": " if values[1:] else "", joined(", ", values[1:]))


def grid(headings: Sequence[str], rows: Sequence[Sequence[Part]]) -> Part:
    return Grid(headings, rows)


def hint(words: str) -> Text:
    """The house's own words, with anything in capitals marked as a command. Not for players' words."""
    pieces = _COMMAND_WORDS.split(words)
    return Text(*(typed(piece) if index % 2 else piece for index, piece in enumerate(pieces)))


def names_a_command(words: str) -> bool:
    return bool(_COMMAND_WORDS.search(words))


def prose(source: str) -> Text:
    """A page written in source code.

    Lines run together until a blank line, a "- " item or a "# " heading. Lines indented by four keep
    their shape.
    """
    page: list[str] = []
    flowing = False
    for line in textwrap.dedent(source).strip("\n").split("\n"):
        shaped = not line.strip() or line.startswith(("    ", "# "))
        if flowing and not shaped and not line.startswith("- "):
            page[-1] += " " + line.strip()
        else:
            page.append(line.rstrip())
        flowing = not shaped
    return lines(*(styled("title", line[2:]) if line.startswith("# ") else hint(line) for line in page))
