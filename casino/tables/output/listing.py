"""TABLES. Each game's title is a heading, which leaves room for the rest in 80 columns."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from casino.tables.data import TableData
from casino.tables.output.describe import buy_in, opponent
from casino.text.blocks import art
from casino.text.layout import cells
from casino.text.styled import Part, Terminal, Text, lines, styled, typed

_GAP = 2


class _Row(NamedTuple):
    room: str
    name: str
    stakes: str
    buy_in: str
    players: str


_HEADINGS = _Row("Room", "Name", "Stakes", "Buy-in", "Players")


def listing(tables: Sequence[TableData]) -> Part:
    """Give the tables of each game together."""
    rows = [_row(table) for table in tables]

    def by_game(line: Callable[[_Row], Text]) -> Iterator[Part]:
        for game, group in itertools.groupby(zip(tables, rows, strict=True), lambda pair: pair[0].game):
            yield styled("title", game.title)
            yield from (line(row) for _, row in group)

    def as_columns(screen: Terminal) -> Text:
        widths = [max(map(cells, column)) for column in zip(_HEADINGS, *rows, strict=True)]
        if 0 < screen.width < sum(widths) + _GAP * len(widths):
            widths[1] = 0  # the name gives way, since it is the id that people type

        def line(row: _Row) -> Text:
            room, *rest = _padded(row, widths)
            return Text(" " * _GAP, typed(room), "".join(rest).rstrip())

        return lines(
            styled("faint", " " * _GAP + "".join(_padded(_HEADINGS, widths)).rstrip()), *by_game(line)
        )

    return art(as_columns, lambda screen: lines(*by_game(_as_sentence)))


def _row(table: TableData) -> _Row:
    name = table.room.name.removeprefix("The ")
    stakes = table.options.describe_stakes(table.format.level)
    return _Row(table.id, name[:1].upper() + name[1:], stakes, buy_in(table), _players(table))


def _players(table: TableData) -> str:
    house, taken = opponent(table), f"{len(table.seats)}/{table.options.seats}"
    who = house if house == "dealer" else f"{house} house"
    if table.closing:
        return "closed"
    return taken if not house else f"{taken}, {who}" if table.seats else f"{who} waiting"


def _padded(row: _Row, widths: list[int]) -> list[str]:
    return [
        cell + " " * (width + _GAP - cells(cell)) for cell, width in zip(row, widths, strict=True) if width
    ]


def _as_sentence(row: _Row) -> Text:
    return Text("  ", typed(row.room), f": {row.name}, {row.stakes}, buy-in {row.buy_in}, {row.players}")
