"""Players who choose from Casino.Turn, and know no game's rules."""

import asyncio
from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any

from benchmark.clients import TURNS_ONLY, Client, Link
from benchmark.ours import Casino
from benchmark.worlds import STACK, Room

Option = dict[str, Any]

# How often a move is chosen, by its first word, where any other has 1. Most hands then run to their end.
_WEIGHTS = {"FOLD": 0.2, "PASS": 0.3, "SKIP": 0.1, "RAISE": 0.25, "BET": 0.3, "WAGER": 0.3}
# A wager that is covered in full ends the others' turns, and only Casino.Table would tell them so.
_ROOM_FOR_EVERY_COVER = 20


def line_for(option: Option, rng: Random) -> str:
    """Any amount is the least, so that stacks last."""
    numbers = [option["min"]] if "min" in option else []
    if option["command"] == "HAZARD WAGER":
        numbers = [min(option["min"] + _ROOM_FOR_EVERY_COVER, option["max"])]
    if "pick" in option:
        numbers = sorted(rng.sample(range(1, option["pick"] + 1), rng.randint(1, option["most"])))
    return " ".join([option["command"], *map(str, numbers), option.get("suffix", "")]).strip()


def is_modest(option: Option) -> bool:
    if option["command"] == "HAZARD COVER":
        return "min" in option
    return max(option.get("cost", 0), option.get("min", 0)) < STACK // 10 and "ALLIN" not in option["command"]


def choose(options: list[Option], rng: Random) -> str:
    options = [each for each in options if is_modest(each)]
    moves = [option["command"].split()[1] for option in options]
    weights = [_WEIGHTS.get(move, 1) for move in moves]
    if "CHECK" in moves:  # giving up for nothing is met with "are you sure?"
        weights = [0 if move in ("FOLD", "PASS") else each for move, each in zip(moves, weights, strict=True)]
    return line_for(rng.choices(options, weights)[0], rng)


class Table:
    """The people at one table, who make one move at a time between them."""

    def __init__(self, game: str, players: list[Client]) -> None:
        self.game = game
        self.players = players
        self.due: dict[Client, list[Option]] = {}
        self.hands: set[int] = set()
        self.rng = Random(players[0].name)
        self._offered = asyncio.Event()
        for player in players:
            player.on_gmcp = partial(self._told, player)

    def _told(self, player: Client, name: str, data: Any) -> None:
        if name == "Casino.Turn":
            self.due[player] = data["options"]
            self.hands.add(data["hand"])
            self._offered.set()

    async def next_turn(self) -> tuple[Client, list[Option]]:
        while not self.due:
            self._offered.clear()
            await self._offered.wait()
        player = next(iter(self.due))
        return player, self.due.pop(player)

    async def move(self) -> bytes:
        player, options = await self.next_turn()
        return await player.ask(choose(options, self.rng))


class TableWithoutGmcp(Table):
    """The turns are read from inside the game, between commands."""

    def __init__(self, game: str, players: list[Client], server: Casino, room: str) -> None:
        super().__init__(game, players)
        self._server, self._room = server, room

    async def next_turn(self) -> tuple[Client, list[Option]]:
        while True:
            hand, options = await self._server.order("game", "turns", self._room)
            if player := next((each for each in self.players if each.name in options), None):
                self.hands.add(hand)
                return player, options[player.name]
            await asyncio.sleep(0.001)


async def seat(server: Casino, rooms: Mapping[str, Room], link: Link = TURNS_ONLY) -> list[Table]:
    """Logs in everyone in these rooms. Those for whom there is no seat look on."""
    names = [name for room in rooms.values() for name in room.people]
    clients = dict(zip(names, await server.log_in_all(names, link), strict=True))
    tables = []
    for room_id, room in rooms.items():
        game, players = room.table["game"], [clients[name] for name in room.people[: room.table["seats"]]]
        tables.append(Table(game, players) if link.gmcp else TableWithoutGmcp(game, players, server, room_id))
    for table in tables:
        async with asyncio.timeout(60):
            await asyncio.gather(*[player.ask(f"buyin {STACK}") for player in table.players])
    server.check()
    return tables
