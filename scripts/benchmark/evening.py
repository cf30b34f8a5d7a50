"""Who is in the casino on a busy evening, and what each of them does."""

import asyncio
import itertools
import time
from collections import defaultdict
from collections.abc import Awaitable, Coroutine, Iterator
from contextlib import suppress
from random import Random
from typing import Any

from attrs import Factory, define

from benchmark import Spoiled, cast
from benchmark.clients import LINKS, PLAIN, Client, Link
from benchmark.ours import Casino
from benchmark.players import Option, choose
from benchmark.worlds import STACK, Room, crowded_rooms, usual_table
from casino.games import GAMES

ALONE, TOGETHER, ENTRANTS = "Against the house", "Against one another", "In the tournament"
WANDERERS = "Talking and wandering"
ROLES = (ALONE, TOGETHER, ENTRANTS, WANDERERS)

SETTLING_SECONDS = 10  # over which people sit down
_THINKING_SECONDS = (1, 3)
_IDLE_SECONDS = 20  # between a wanderer's commands, on average
_HOUSE_PLAYERS = {"blackjack": 1, "kaedreni": 2, "chess": 5}  # as at the packaged tables; the others have 3
_LOUNGE_SIZE = 10
_PASTIMES = {
    f"say {cast.SPEECH}": 45,
    "laugh": 10,
    f"tell {{}} {cast.SPEECH}": 5,
    "east": 13,
    "west": 13,
    "look": 10,
    "who": 1,
    "tables": 1,
    "score": 1,
    "top": 1,
}
_HALL = "bench-cup"
_FIELD = 64
_TOURNAMENT = {
    "name": "The Long Cup",
    "players": _FIELD,
    "chips": 3000,
    "level_minutes": 2,
    "table": {"game": "holdem", "min_bet": 20},
}


def _lone_tables(players: int) -> dict[str, Room]:
    people = itertools.islice(cast.names("A"), players)
    return {
        f"bench-{name.lower()}": Room([name], usual_table(game, 6, house_players=_HOUSE_PLAYERS.get(game, 3)))
        for name, game in zip(people, itertools.cycle(GAMES))
    }


def rooms_by_role(players: int) -> dict[str, dict[str, Room]]:
    """A tenth play the house, and three tenths one another."""
    rooms = {
        ALONE: _lone_tables(players // 10),
        TOGETHER: crowded_rooms(3 * players // 10 - _FIELD, usual_table),
        ENTRANTS: {_HALL: Room(list(itertools.islice(cast.names("E"), _FIELD)), tournament=_TOURNAMENT)},
    }
    rest = players - sum(len(room.people) for each in rooms.values() for room in each.values())
    wanderers, count = list(itertools.islice(cast.names("W"), rest)), rest // _LOUNGE_SIZE
    return rooms | {
        WANDERERS: {f"bench-lounge{number}": Room(wanderers[number::count]) for number in range(count)}
    }


def _links(role: str) -> Iterator[Link]:
    """A tenth of everyone by browser, and a tenth by SSH. Those all wander: the driver needs GMCP to play."""
    telnet, ssh = (PLAIN, 5) if role == WANDERERS else (LINKS["telnet"], 0)
    links = [LINKS["websocket"]] * 3 + [LINKS["ssh"]] * ssh + [telnet] * (27 - ssh)
    Random(role).shuffle(links)
    return itertools.cycle(links)


@define
class Waits:
    """Those that began in one stretch of the evening."""

    answers: dict[str, list[float]] = Factory(lambda: defaultdict(list))  # by role
    logins: list[float] = Factory(list)
    lag: list[float] = Factory(list)  # of the driver's own timers


@define(eq=False)
class Guest:
    role: str
    link: Link
    client: Client
    waiting_since: float = 0  # for an answer
    last_answer: float = 0
    task: asyncio.Task[None] | None = None


class Evening:
    def __init__(self, server: Casino, tasks: asyncio.TaskGroup) -> None:
        self.waits = Waits()
        self.guests: list[Guest] = []
        self._server = server
        self._group = tasks
        self._tasks: set[asyncio.Task[None]] = set()
        self._rng = Random(1)
        self._wanderers: list[Guest] = []

    async def admit(self, role: str, names: list[str]) -> None:
        by_link = defaultdict(list)
        for name, link in zip(names, _links(role), strict=False):
            by_link[link].append(name)
        for link, some in by_link.items():
            self.guests += [Guest(role, link, each) for each in await self._server.log_in_all(some, link)]

    def begin(self, latecomers: list[str], logins_a_second: float, chats_a_second: float) -> None:
        self._wanderers = [guest for guest in self.guests if guest.role == WANDERERS]
        for guest in self.guests:
            guest.task = self._start(self._wander(guest) if guest.role == WANDERERS else self._play(guest))
        self._start(self._keep_the_door(latecomers, logins_a_second))
        if chats_a_second:
            self._start(self._chat(chats_a_second))

    def end(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _start(self, doings: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = self._group.create_task(doings)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.remove)
        return task

    async def _rest(self, seconds: float) -> None:
        due = time.perf_counter() + seconds
        await asyncio.sleep(seconds)
        self.waits.lag.append(time.perf_counter() - due)

    async def _time(self, guest: Guest, answer: Awaitable[object]) -> None:
        answers, guest.waiting_since = self.waits.answers[guest.role], time.perf_counter()
        await answer
        guest.last_answer = time.perf_counter()
        answers.append(guest.last_answer - guest.waiting_since)
        guest.waiting_since = 0

    async def _play(self, guest: Guest) -> None:
        client, due = guest.client, asyncio.Event()
        options: list[Option] = []

        def told(name: str, data: Any) -> None:
            if name == "Casino.Turn":
                options[:] = data["options"]
                due.set()

        client.on_gmcp = told
        await asyncio.sleep(self._rng.uniform(0, SETTLING_SECONDS))
        with suppress(Spoiled):  # a dropped link is counted at the end
            await client.ask(f"tournament join {_HALL}" if guest.role == ENTRANTS else f"buyin {STACK}")
            while await due.wait():
                await self._rest(self._rng.uniform(*_THINKING_SECONDS))
                due.clear()
                await self._time(guest, client.ask(choose(options, self._rng)))

    async def _wander(self, guest: Guest) -> None:
        client, rng = guest.client, self._rng
        with suppress(Spoiled):
            while True:
                await self._rest(rng.expovariate(1 / _IDLE_SECONDS))
                (line,) = rng.choices(list(_PASTIMES), list(_PASTIMES.values()))
                while (friend := rng.choice(self.guests)) is guest:
                    pass
                await self._time(guest, client.ask(line.format(friend.client.name)))
                if guest.link.port == "web":  # as the page does
                    await self._time(guest, client.request("Casino.Panel", "/room"))

    def _call_away(self) -> Guest:
        """Stops a wanderer who is between commands."""
        for _ in self._wanderers:
            guest = self._rng.choice(self._wanderers)
            if guest.task and not guest.waiting_since and not guest.client.fault:
                guest.task.cancel()
                guest.task = None
                return guest
        raise Spoiled("Nobody is being answered.")

    async def _chat(self, rate: float) -> None:
        while True:
            await asyncio.sleep(1 / rate)
            guest = self._call_away()
            await self._time(guest, guest.client.ask(f"chat {cast.SPEECH}"))
            guest.task = self._start(self._wander(guest))

    async def _keep_the_door(self, latecomers: list[str], rate: float) -> None:
        began = time.perf_counter()
        for count, name in enumerate(latecomers):
            await asyncio.sleep(began + count / rate - time.perf_counter())
            self._start(self._change_places(self._call_away(), name))

    async def _change_places(self, guest: Guest, name: str) -> None:
        """One leaves, and another comes by the same kind of link."""
        leaver, logins, guest.waiting_since = guest.client, self.waits.logins, time.perf_counter()
        guest.client = await self._server.log_in(name, guest.link)
        logins.append(time.perf_counter() - guest.waiting_since)
        await leaver.quit()
        leaver.close()
        guest.waiting_since, guest.task = 0, self._start(self._wander(guest))
