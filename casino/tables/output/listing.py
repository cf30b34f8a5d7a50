"""TABLES. Each game's title is a heading, which leaves room for the rest in 80 columns."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from casino.tables.data import TableData
from casino.tables.output.describe import buy_in
from casino.text.blocks import art
from casino.text.layout import cells, shortened
from casino.text.styled import Part, Terminal, Text, lines, styled, typed

_GAP = 2
_SHORTEST_NAME = 12


class _Row(NamedTuple):
    room: str
    name: str
    stakes: str
    buy_in: str
    seats: str


_HEADINGS = _Row("Room", "Name", "Stakes", "Buy-in", "Seats")


def listing(tables: Sequence[TableData]) -> Part:
    """Give the tables of each game together."""
    rows = [_row(table) for table in tables]

    def by_game(line: Callable[[_Row], Text]) -> Iterator[Part]:
        for game, group in itertools.groupby(zip(tables, rows, strict=True), lambda pair: pair[0].game):
            yield styled("title", game.title)
            yield from (line(row) for _, row in group)

    def as_columns(screen: Terminal) -> Text:
        widths = [max(map(cells, column)) for column in zip(_HEADINGS, *rows, strict=True)]
        if screen.width and (excess := sum(widths) + _GAP * len(widths) - screen.width) > 0:
            widths[1] = max(widths[1] - excess, _SHORTEST_NAME)

        def line(row: _Row) -> Text:
            room, *rest = _padded(row, widths)
            return Text(" " * _GAP, typed(room), "".join(rest).rstrip())

        return lines(
            styled("faint", " " * _GAP + "".join(_padded(_HEADINGS, widths)).rstrip()), *by_game(line)
        )

    return art(as_columns, lambda screen: lines(*by_game(_as_sentence)))


def _row(table: TableData) -> _Row:
    seats = "closed" if table.closing else f"{len(table.seats)}/{table.options.seats}"
    name = table.room.name.removeprefix("The ")
    stakes = table.options.describe_stakes(table.format.level)
    return _Row(table.id, name[:1].upper() + name[1:], stakes, buy_in(table), seats)


def _padded(row: _Row, widths: list[int]) -> list[str]:
    row = row._replace(name=shortened(row.name, widths[1]))
    return [cell + " " * (width + _GAP - cells(cell)) for cell, width in zip(row, widths, strict=True)]


def _as_sentence(row: _Row) -> Text:
    return Text("  ", typed(row.room), f": {row.name}, {row.stakes}, buy-in {row.buy_in}, seats {row.seats}")
