"""The browser page in Chromium, as on a slow phone: its first load, and a move on a full table."""

import asyncio
import itertools
import shutil
import statistics
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Browser, CDPSession, Page, async_playwright

from benchmark import Spoiled, cast, report
from benchmark.clients import TURNS_ONLY, WebClient
from benchmark.ours import Casino
from benchmark.players import Table
from benchmark.worlds import STACK, Room, table_of
from casino.games import GAMES
from tests.browser.player import CHROMIUM_FLAGS

_SLOWER = 4
_PHONE = {"viewport": {"width": 390, "height": 750}, "is_mobile": True, "has_touch": True}
# The delay of each request in milliseconds, and bytes a second.
_NETWORKS = {"loopback": (0, -1), "150 ms, 1.6 Mbit/s": (150, 200_000)}
_SECONDS_BETWEEN_MOVES = 0.4

# A task that is posted from a frame's callback runs once that frame is painted.
_INSTRUMENTS = """
    const afterPaint = (then) =>
        requestAnimationFrame(() => scheduler.postTask(then, { priority: "user-blocking" }));
    window.usable = new Promise((resolve) =>
        addEventListener("DOMContentLoaded", () => afterPaint(() => resolve(performance.now()))));
    window.paints = [];
    window.WebSocket = class extends WebSocket {
        constructor(address) {
            super(address);
            window.socket = this;
            this.addEventListener("message", ({ data, timeStamp }) => {
                if (data.includes('"Casino.Table"'))
                    afterPaint(() => paints.push(performance.now() - timeStamp));
            });
        }
    };
"""


@asynccontextmanager
async def _phone(browser: Browser) -> AsyncIterator[tuple[Page, CDPSession]]:
    """With nothing in its cache."""
    async with await browser.new_context(**_PHONE) as context:
        page, errors = await context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        await page.add_init_script(_INSTRUMENTS)
        tools = await context.new_cdp_session(page)
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWER})
        yield page, tools
        if errors:
            raise Spoiled(f"The page failed: {errors[0]}")


async def _two_visits(browser: Browser, address: str, delay: int, speed: int) -> list[tuple[float, ...]]:
    """The requests, bytes and seconds of each."""
    visits, sizes = [], []
    async with _phone(browser) as (page, tools):
        await tools.send("Network.enable")
        network = {"offline": False, "latency": delay, "downloadThroughput": speed, "uploadThroughput": speed}
        await tools.send("Network.emulateNetworkConditions", network)
        tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        for _ in range(2):
            await page.goto(address)
            seconds = await page.evaluate("usable") / 1000
            visits.append((sum(map(bool, sizes)), sum(sizes), seconds))
            await page.goto("about:blank")
            sizes.clear()
    return visits


async def _time_loads(browser: Browser, server: Casino, rounds: int) -> None:
    rows = []
    for network, conditions in _NETWORKS.items():
        runs = [await _two_visits(browser, server.page, *conditions) for _ in range(rounds)]
        for title, visits in zip(("First", "Second"), zip(*runs, strict=True), strict=True):
            requests, size, seconds = map(statistics.median, zip(*visits, strict=True))
            rows.append((title, network, f"{requests:.0f}", f"{size / 1024:.0f} KiB", f"{seconds:.2f} s"))
    report.table(("Visit", "Network", "Requests", "Received", "Until usable"), rows)


class _PageClient(WebClient):
    """Plays through the page's own socket."""

    def __init__(self, page: Page, name: str) -> None:
        super().__init__()
        self.name, self._page = name, page

    async def log_in(self, address: str) -> None:
        page = self._page
        await page.goto(address)
        await page.get_by_label("I have played here").check()
        await page.fill("#username", self.name)
        await page.fill("#password", cast.PASSWORD)
        async with page.expect_websocket() as opened:
            await page.press("#password", "Enter")
        await page.get_by_role("log").get_by_text("Your purse holds").wait_for(state="attached")
        (await opened.value).on("framereceived", lambda message: self.hear(message))

    def send(self, line: str) -> None:
        self._sending = asyncio.create_task(
            self._page.evaluate("line => socket.send(JSON.stringify({ line }))", line)
        )


async def _busy_seconds(tools: CDPSession) -> float:
    metrics = (await tools.send("Performance.getMetrics"))["metrics"]
    return next(each["value"] for each in metrics if each["name"] == "TaskDuration")


async def _time_moves(browser: Browser, server: Casino, room: Room, moves: int) -> tuple[object, ...]:
    async with _phone(browser) as (page, tools), asyncio.timeout(60 + 2 * moves):
        me = _PageClient(page, room.people[0])
        await me.log_in(server.page)
        table = Table(room.table["game"], [me, *await server.log_in_all(room.people[1:], TURNS_ONLY)])
        await asyncio.gather(*[player.ask(f"buyin {STACK}") for player in table.players])
        # The first to sit may have been dealt in without the rest.
        while len(table.hands) < 2:
            await table.move()
        await asyncio.sleep(2)
        await tools.send("Performance.enable")
        await page.evaluate("paints.length = 0")
        before = await _busy_seconds(tools)
        for _ in range(moves):
            await table.move()
            await asyncio.sleep(_SECONDS_BETWEEN_MOVES)
        busy = (await _busy_seconds(tools) - before) / moves
        paints = [millis / 1000 for millis in await page.evaluate("paints")]
    server.check()
    figures = statistics.median(paints), max(paints), busy
    return GAMES[table.game].title, len(table.players), *map(report.millis, figures)


async def main(options: Namespace) -> None:
    if not (chromium := shutil.which("chromium")):
        raise Spoiled("There is no chromium on the PATH.")
    rooms, people = {}, cast.names("P")
    for game in options.only:
        seats = GAMES[game].options.most_seats
        rooms[f"bench-{game}"] = Room(list(itertools.islice(people, seats)), table_of(game, seats))
    async with Casino(rooms) as server, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        await _time_loads(browser, server, options.rounds)
        rows = [await _time_moves(browser, server, room, options.moves) for room in rooms.values()]
    report.table(("A move", "Players", "Message to paint: p50", "Slowest", "The page's work"), rows)
