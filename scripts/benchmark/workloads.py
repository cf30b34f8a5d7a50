"""Busy clients, each sending its next command when the last is answered, and what that costs the server."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from benchmark import Spoiled
from benchmark.cast import SPEECH
from benchmark.clients import Client
from benchmark.players import Table
from benchmark.server import Server

_MOST_COMMANDS = 200_000  # in one round
_PATIENCE_SECONDS = 30
_BET_HEARD = re.compile(rb" (?:calls|checks|folds|bets|raises)\b")


class Workload:
    def __init__(self, server: Server, actors: Sequence[Callable[[], Awaitable[object]]]) -> None:
        self.server = server
        self.costs: list[float] = []  # seconds of the server's CPU for a command, in each round
        self.commands = 0
        self._actors = actors

    async def round(self, seconds: float) -> None:
        before, commands = await self.server.cpu_at_rest(), self.commands
        stop, most = time.perf_counter() + seconds, commands + _MOST_COMMANDS

        async def keep_busy(act: Callable[[], Awaitable[object]]) -> None:
            while time.perf_counter() < stop and self.commands < most:
                await act()
                self.commands += 1

        try:
            async with asyncio.timeout(seconds + _PATIENCE_SECONDS):
                await asyncio.gather(*map(keep_busy, self._actors))
                while not self.all_heard():
                    await asyncio.sleep(0.01)
                after = await self.server.cpu_at_rest()
        except TimeoutError:
            self.server.check()
            raise Spoiled(f"{self.server.title} did not send all that was expected of it.") from None
        self.server.check()
        self.costs.append((after - before) / (self.commands - commands))

    def all_heard(self) -> bool:
        """Whether those who should have been told of each command have been."""
        return True


class Repeating(Workload):
    """Everyone types one line again and again."""

    def __init__(self, server: Server, clients: Sequence[Client], exchange: str) -> None:
        super().__init__(server, [partial(self.act, client) for client in clients])
        self.clients = clients
        self._line, self._expected = server.exchanges[exchange]
        self._until = b"" if server.has_prompts else self._expected

    async def act(self, client: Client) -> bytes:
        reply = await client.ask(self._line, self._until)
        if self._expected not in reply:
            self.server.check()
            raise Spoiled(f"{self.server.title} answered {self._line!r} with {reply[-500:]!r}")
        return reply


class Talking(Repeating):
    _WORDS = SPEECH.encode()

    def __init__(self, server: Server, clients: Sequence[Client], room_size: int) -> None:
        super().__init__(server, clients, "say")
        self._room_size = room_size
        self._heard = 0

    async def act(self, client: Client) -> bytes:
        reply = await super().act(client)
        self._heard += reply.count(self._WORDS)
        return reply

    def all_heard(self) -> bool:
        self._heard += sum(_whole_lines(client).count(self._WORDS) for client in self.clients)
        return self._heard == self.commands * self._room_size


class Playing(Workload):
    def __init__(self, server: Server, tables: Sequence[Table]) -> None:
        super().__init__(server, [partial(self.act, table) for table in tables])
        self.tables = tables

    async def act(self, table: Table) -> None:
        await table.move()


class PlayingHoldem(Playing):
    """Also makes sure that the five others hear of every move."""

    _heard = 0

    async def act(self, table: Table) -> None:
        reply = await table.move()
        self._heard += len(_BET_HEARD.findall(reply))

    def all_heard(self) -> bool:
        players = [player for table in self.tables for player in table.players]
        self._heard += sum(len(_BET_HEARD.findall(_whole_lines(player))) for player in players)
        return self._heard == 5 * self.commands


def _whole_lines(client: Client) -> bytes:
    return client.take(client.unread.rfind(b"\n") + 1)


async def take_turns(workloads: Sequence[Workload], rounds: int, seconds: float) -> None:
    """One round each to warm up, and then in rotation, so that noise falls on all alike."""
    for workload in workloads:
        await workload.round(seconds / 2)
        workload.costs.clear()
    for _ in range(rounds):
        for workload in workloads:
            await workload.round(seconds)
