"""Times one command at a time, on a server that is otherwise at rest."""

import asyncio
import statistics
from collections.abc import Awaitable, Callable
from functools import cache

from attrs import Factory, define

from benchmark import Spoiled
from benchmark.ours import Casino
from casino.commands.base import TableCommand, WorldCommand, registered
from casino.games import GAMES
from casino.kit.crafts import Craft
from casino.text.grammar import Grammar
from casino.text.refusal import Refusal
from casino.text.syntax import Command

_PATIENCE_SECONDS = 180


@cache
def _grammar(game_id: str) -> Grammar:
    game, grammar = GAMES[game_id], Grammar(kind for kind in registered() if issubclass(kind, WorldCommand))
    at_tables = [*game.commands, *(kind for kind in registered() if issubclass(kind, TableCommand))]
    grammar.add(at_tables, game.verb)
    grammar.add(kind for each in GAMES.values() for kind in each.commands if issubclass(kind, Craft))
    return grammar


@cache
def kind_of(line: str, game: str = "holdem") -> type[Command]:
    """The command that this line is, at that game's table. A table's commands need their verb."""
    try:
        return type(_grammar(game).parse(line)[0])
    except Refusal as refusal:
        raise Spoiled(f"The sample {line!r} is no command: {refusal}") from None


@define
class Timings:
    costs: list[float] = Factory(list)  # the server's CPU, with all that the command set going
    holds: list[tuple[float, float]] = Factory(list)  # the longest turn of either loop: CPU, and by the clock

    @property
    def cost(self) -> float:
        return statistics.median(self.costs)

    @property
    def count(self) -> int:
        return min(len(self.costs), len(self.holds))


class Stopwatch:
    def __init__(self, server: Casino) -> None:
        self.server = server
        self.timings: dict[str, Timings] = {}
        self.kinds: set[type[Command]] = set()

    async def time(self, title: str, act: Callable[[], Awaitable[object]], *, refused: bool = False) -> str:
        """Returns the refusal, if there is one. Unless that was expected, nothing is counted.

        Watching the loop costs CPU, so it is done every other time, and the first time, when caches are cold.
        """
        server, timings = self.server, self.timings.get(title) or Timings()
        server.refusals()
        async with asyncio.timeout(_PATIENCE_SECONDS):
            if len(timings.holds) <= len(timings.costs):
                for process in server.processes:
                    await server.order(process, "watch")
                await act()
                # The game first, since the gateway has work for as long as the game has.
                holds = [await server.order(process, "longest_turn") for process in ("game", "gateway")]
                figures, figure = timings.holds, tuple(map(max, *holds))
            else:
                before = await server.cpu_at_rest()
                await act()
                figures, figure = timings.costs, await server.cpu_at_rest() - before
        refusal = "; ".join(server.refusals())
        if bool(refusal) == refused:
            figures.append(figure)
            self.timings[title] = timings
        return refusal

    async def must(self, title: str, act: Callable[[], Awaitable[object]], *, refused: bool = False) -> None:
        if bool(refusal := await self.time(title, act, refused=refused)) != refused:
            raise Spoiled(f"The sample {title!r} was {f'refused. {refusal}' if refusal else 'not refused.'}")

    def count(self, title: str) -> int:
        return self.timings[title].count if title in self.timings else 0
