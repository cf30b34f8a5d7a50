"""`casino serve`, with its shipped settings but for trusting the driver's address."""

import asyncio
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, ClassVar

import aiohttp

from benchmark import LOOPBACK, Spoiled
from benchmark.cast import PASSWORD, SPEECH
from benchmark.clients import PLAIN, Browser, Client, Link, Ssh, Telnet
from benchmark.probe import PROFILE_START, REFUSED, socket_name
from benchmark.server import Server, children, python_environment, run
from benchmark.worlds import Room, add_accounts, stored, write_areas
from casino.gateway.control import ask_for_restart
from casino.store.database import Database

_PROBED = Path(__file__).with_name("probed")
_CONFIG = f'[limits]\ntrusted = ["{LOOPBACK}"]\n'
_TLS_CONFIG = """[network]
tls_certificate = "certificate.pem"
tls_key = "key.pem"
web_proxies = ["127.0.0.2"]  # any proxy at all, which keeps the WebSocket out of TLS
"""


class Casino(Server):
    title = "Lost Luck"
    exchanges: ClassVar = {"look": ("look", b"threes."), "say": (f"say {SPEECH}", b"You say, ")}
    has_prompts = True

    def __init__(
        self,
        rooms: Mapping[str, Room],
        *,
        history: Path | None = None,
        stock: Callable[[Database], None] = lambda database: None,
        tls: bool = False,
        probed: bool = True,
        profile_start: bool = False,
    ) -> None:
        """`history` is a data folder to start from a copy of, and `stock` adds to the database."""
        super().__init__()
        self.rooms = rooms
        self._history, self._stock, self._uses_tls = history, stock, tls
        self._environment = python_environment() | ({PROFILE_START: "1"} if profile_start else {})
        if probed:
            self._environment["PYTHONPATH"] += f"{os.pathsep}{_PROBED}"
        self._web: aiohttp.ClientSession | None = None
        self._log_read = 0

    async def prepare(self) -> None:
        self.data = self.folder / "data"
        if self._history:
            shutil.copytree(self._history, self.data)
            run("sync", *self.data.iterdir())  # or the first commit would pay for the copy
        write_areas(self.folder / "areas", self.rooms)
        with stored(self.data) as database:
            add_accounts(database, self.rooms)
            self._stock(database)
        (self.folder / "config.toml").write_text(_CONFIG + _TLS_CONFIG * self._uses_tls)
        if self._uses_tls:
            request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=bench"
            rest = f"-addext subjectAltName=IP:{LOOPBACK} -keyout key.pem -out certificate.pem"
            run("openssl", *request.split(), *rest.split(), cwd=self.folder)
            self._tls = ssl.create_default_context(cafile=self.folder / "certificate.pem")

    async def launch(self) -> None:
        options = f"serve --host {LOOPBACK} --port 0 --data data --areas areas --config config.toml".split()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.spawn(sys.executable, "-m", "casino", *options, env=self._environment, **pipes)
        self._announcement = ""
        while "Ctrl-C" not in self._announcement:
            self._announcement += await self._read_line()
        self.port = int(self._announced(r"telnet \S+ (\d+)"))
        self.pids += children(self.process.pid)

    @property
    def processes(self) -> dict[str, int]:
        return dict(zip(("gateway", "game"), self.pids, strict=True))

    @property
    def page(self) -> str:
        return self._announced(r"Browser: +(\S+)")

    async def restart(self) -> None:
        if not (outcome := await asyncio.to_thread(ask_for_restart, self.data))[0]:
            raise Spoiled(outcome[1])
        self.pids[1:] = children(self.process.pid)

    async def _read_line(self) -> str:
        line = await asyncio.to_thread(self.process.stdout.readline)
        if not line:
            raise Spoiled(f"The server has stopped:\n{self.log.read_text()[-3000:]}")
        return line

    def _announced(self, pattern: str) -> str:
        return re.search(pattern, self._announcement)[1]

    async def __aexit__(self, *error: object) -> None:
        await super().__aexit__()
        if self._web:
            await self._web.close()

    async def connect(self, link: Link = PLAIN) -> Client:
        if link.port == "web":
            self._web = self._web or aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
            client = await Browser.open(self._web, self.page)
        elif link.port == "tls":
            client = await Telnet.open(int(self._announced(r"TLS: +port (\d+)")), link, tls=self._tls)
        elif link.port == "ssh":
            client = await Ssh.open(int(self._announced(r"ssh -p (\d+)")))
        else:
            client = await Telnet.open(self.port, link)
        if link.gmcp:
            client.send_gmcp("Core.Supports.Set", [link.gmcp])
        self.clients.append(client)
        return client

    async def log_in(self, name: str, link: Link) -> Client:
        client = await self.connect(link)
        if b"Your purse holds" not in (reply := await client.ask(f"connect {name} {PASSWORD}")):
            raise Spoiled(f"{name} could not log in: {reply!r}")
        client.name = name
        return client

    async def order(self, process: str, *order: object) -> Any:
        """Calls a method of the Probe in the gateway or the game."""
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as probe:
            probe.bind("")  # any name, to be answered at
            probe.connect(str(self.folder / socket_name(self.processes[process])))
            probe.send(json.dumps(order).encode())
            probe.setblocking(False)
            return json.loads(await asyncio.get_running_loop().sock_recv(probe, 1 << 17))

    def refusals(self) -> list[str]:
        """Those since the last call. Raises Spoiled if the server has logged a fault."""
        with self.log.open() as log:
            log.seek(self._log_read)
            news, self._log_read = log.read(), log.tell()
        if fault := re.search(r"^.*(\bERROR\b|Traceback)", news, re.MULTILINE):
            raise Spoiled(f"The server logged a fault:\n{news[fault.start() :][:4000]}")
        return re.findall(f"^{REFUSED} (.*)", news, re.MULTILINE)

    def check(self) -> None:
        if refused := self.refusals():
            raise Spoiled(f"Commands refused: {len(refused)}. The first: {refused[0]}")

    async def audit(self) -> float:
        """Seconds that `casino audit` took to find nothing wrong."""
        began, command = time.perf_counter(), (sys.executable, "-m", "casino", "audit", "--data", self.data)
        await asyncio.to_thread(run, *command, env=python_environment())
        return time.perf_counter() - began
