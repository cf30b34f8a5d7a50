"""Who is in, and what is being played where."""

import itertools
from collections.abc import Collection
from typing import TypeVar

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.community.whereabouts import about, whereabouts
from casino.commands.goods.money import worth
from casino.commands.paging import page
from casino.kit.game import Game
from casino.kit.naming import games_called
from casino.tables.output.listing import listing
from casino.tables.table import Table
from casino.text.actions import opens
from casino.text.blocks import grid, hint
from casino.text.panels import buttons, heading
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, lines
from casino.text.syntax import command
from casino.text.words import counted, quoted
from casino.world.character import Character

TOPIC = "Getting about"

T = TypeVar("T")

_ROWS = 60


def _numbered(typed: str) -> tuple[str, int]:
    """What to look for, and which part of the list: "poker 2"."""
    wanted, _, last = typed.lower().rpartition(" ")
    if last.isascii() and last.isdigit() and len(last) < 9:
        return wanted, int(last)
    return typed.lower(), 1


def _part_of(everything: Collection[T], number: int, again: str) -> tuple[list[T], Part | None]:
    """One part of a list that could run to thousands, and a line on how to get the next."""
    parts = max(1, -(-len(everything) // _ROWS))
    if not 1 <= number <= parts:
        raise Refusal(f"That list has only {counted(parts, 'part')}.")
    rows = list(itertools.islice(everything, (number - 1) * _ROWS, number * _ROWS))
    following = f"{again} {number + 1}"
    more = buttons(
        opens("More", following), otherwise=hint(f"Part {number} of {parts}. {following} goes on.")
    )
    return rows, more if number < parts else None


@command("WHO [<name>]", harmless=True)
@frozen
class Who(WorldCommand):
    """List who is in the casino, and where. With a name, or its start, it lists only those players."""

    name: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        online = casino.world.people.online
        wanted, number = _numbered(self.name)
        matching = (
            [each for name, each in online.items() if name.startswith(wanted)] if wanted else online.values()
        )
        if not matching:
            raise Refusal(f"Nobody called {quoted(wanted)} is in the casino. WHO lists who is.")
        people, more = _part_of(matching, number, f"WHO {wanted.upper()}".strip())
        rows = [
            (each.with_title, *whereabouts(each, me, casino), about(each))
            for each in sorted(people, key=lambda each: each.name)
        ]
        total = f"{counted(len(online), 'player')} in the casino."
        page(me, lines(grid(("Name", "Where", "Playing", ""), rows), total, more))


@command("TABLES [<game>]", "GAMES", "TABLE", harmless=True)
@frozen
class Tables(WorldCommand):
    """List the tables, with their games, stakes and seats. TABLES POKER lists only those."""

    game: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        wanted, number = _numbered(self.game)
        games = games_called(casino.games, wanted)
        by_game: dict[Game, list[Table]] = {game: [] for game in games}
        for table in casino.tables.by_room.values():
            if table.game in by_game and not casino.shuts_out(me.name, table.id):
                by_game[table.game].append(table)
        matching = list(itertools.chain(*by_game.values()))
        tables, more = _part_of(matching, number, f"TABLES {wanted.upper()}".strip())
        if not tables:
            raise Refusal("There are no such tables here." if wanted else "This casino has no tables.")
        is_broke = worth(me, casino) < casino.config.economy.cashier_stake
        advice = "CASHIER helps those who are broke" if is_broke else "BUYIN takes a seat"
        ending = more or hint(f"GOTO <room> takes you there, and {advice}.")
        page(me, Text(heading("Tables"), lines(listing(tables), ending)))
