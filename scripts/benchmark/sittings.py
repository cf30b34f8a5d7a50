"""Plays at a table until each of its game's commands has been timed."""

import asyncio
import itertools
import string
from collections.abc import Iterator
from functools import partial

from benchmark import cast
from benchmark.clients import LINKS, Client
from benchmark.players import Option, Table, TableWithoutGmcp, choose, is_modest, line_for
from benchmark.samples import LOOKING_BACK, SITTINGS, Sitting
from benchmark.stopwatch import Stopwatch, kind_of
from benchmark.worlds import Room, table_of
from casino.games import GAMES
from casino.text.syntax import Command

_MOVES_IN_VAIN = 100  # with nothing new timed; some commands have no use in some games
_NO_COMMAND = "xyzzy"  # a refusal brings Casino.Turn again, to a player who is still due


def rooms_for(link: str) -> Iterator[tuple[Sitting, str, Room]]:
    """Each kind of connection has tables and players of its own."""
    people = cast.names(string.ascii_uppercase[-1 - list(LINKS).index(link)])
    for number, sitting in enumerate(SITTINGS):
        table = table_of(sitting.game, sitting.seats, **sitting.options)
        yield sitting, f"bench-{link}-{number}", Room(list(itertools.islice(people, sitting.seats)), table)


class Trial:
    def __init__(self, sitting: Sitting, table: Table, stopwatch: Stopwatch, repeats: int) -> None:
        self._sitting, self._table, self._stopwatch, self._repeats = sitting, table, stopwatch, repeats
        self._game, self._has_gmcp = GAMES[sitting.game], not isinstance(table, TableWithoutGmcp)
        self._samples = [[self._read(step) for step in line.split(";")] for line in sitting.lines]

    def _read(self, step: str) -> tuple[bool, str]:
        """Whether it is for someone who is not due, and the line to send."""
        who, _, line = step.strip().rpartition(": ")
        return bool(who), line if line in LOOKING_BACK else f"{self._game.verb} {line}"

    def _kind(self, line: str) -> type[Command]:
        return kind_of(line, self._game.id)

    def _title(self, line: str) -> str:
        note = self._sitting.note and f" ({self._sitting.note})"
        return f"{self._game.id}{note}: {self._kind(line).syntax.usages[0] or self._game.verb}"

    def _is_wanted(self, line: str) -> bool:
        return self._stopwatch.count(self._title(line)) < self._repeats

    async def run(self) -> None:
        last_progress = 0
        for move in itertools.count():
            if move > last_progress + _MOVES_IN_VAIN:
                break
            async with asyncio.timeout(30):
                player, options = await self._table.next_turn()
            if await self._take_turn(player, options):
                last_progress = move
        await self._look_back(*self._table.players[:2])

    async def _look_back(self, player: Client, staff: Client) -> None:
        """In the old world, this player has thousands of hands."""
        for line in (f"{self._game.verb} leave", "yes"):
            await player.ask(line)
        for _ in range(2 * self._repeats):
            await self._time(player, "history download")
            await self._time(staff, f"staff hands {player.name}")
            await self._time(staff, f"staff hand {min(self._table.hands)}")
            if self._has_gmcp:
                title = f"{self._game.id}: Casino.Rules"
                await self._stopwatch.time(title, partial(staff.request, "Casino.Rules", ""))
        await player.quit()
        for name, new_name in itertools.pairwise(player.name + end for end in ("", "x", "y")):
            await self._time(staff, f"rename {name} {new_name}")

    async def _take_turn(self, player: Client, options: list[Option]) -> bool:
        """Returns whether it timed something that was wanted."""
        rng = self._table.rng
        samples = [steps for steps in self._samples if any(self._is_wanted(line) for _, line in steps)]
        if samples and rng.random() < 0.5:
            taken = await self._try(player, rng.choice(samples))
            await player.ask(_NO_COMMAND)
            return taken
        offered = [line_for(option, rng) for option in options if is_modest(option)]
        wanted = [line for line in offered if self._is_wanted(line)]
        line = rng.choice(wanted) if wanted and rng.random() < 0.7 else choose(options, rng)
        return await self._time(player, line) and line in wanted

    async def _try(self, player: Client, steps: list[tuple[bool, str]]) -> bool:
        others = [each for each in self._table.players if each is not player]
        for for_another, line in steps:
            for each in others if for_another else [player]:
                if await self._time(each, line):
                    break
            else:
                return False
        return True

    async def _time(self, player: Client, line: str) -> bool:
        if await self._stopwatch.time(self._title(line), partial(player.ask, line)):
            return False
        self._stopwatch.kinds.add(self._kind(line))
        return True
