"""A server under test: its processes, what they cost, and how to get into it."""

import asyncio
import ctypes
import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, Self

from benchmark import CACHE, LOOPBACK, ROOT, Spoiled
from benchmark.clients import PLAIN, Client, Link, Telnet

_START_SECONDS = 180
_LOGINS_AT_ONCE = 25
_libc = ctypes.CDLL(None)


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


def cpu_seconds(pid: int) -> float:
    """User and system time, of all its threads."""
    clock = ctypes.c_int()
    if _libc.clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise Spoiled("The server has died.")
    return time.clock_gettime(clock.value)


def loop_cpu_seconds(pid: int) -> float:
    """Of its main thread alone."""
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def resident_bytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def children(pid: int) -> list[int]:
    threads = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for thread in threads for child in thread.read_text().split()]


def _status(pid: int) -> list[str]:
    """The fields of /proc/PID/stat, from the third."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()


def family_cpu_seconds(pid: int) -> float:
    """With its children, living and dead. It is counted in ticks, so only good for long spans."""
    while True:
        with suppress(FileNotFoundError, ProcessLookupError):  # one has just ended
            living = children(pid)
            ticks = sum(int(field) for each in (pid, *living) for field in _status(each)[11:15])
            if living == children(pid):
                return ticks / os.sysconf("SC_CLK_TCK")
        cpu_seconds(pid)  # which raises if that was the parent


def is_running(pid: int) -> bool:
    """Whether its main thread is at work or waiting for the disk."""
    return _status(pid)[0] in "RD"


def run(*command: object, **how: Any) -> str:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=1800, **how)
    if done.returncode:
        raise Spoiled(f"{' '.join(map(str, command))} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout


def python_environment() -> dict[str, str]:
    """Runs this checkout, from compiled bytecode as an installed copy would."""
    return os.environ | {
        "PYTHONPATH": f"{ROOT}{os.pathsep}{ROOT / 'scripts'}",
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(CACHE / "bytecode"),
    }


class Server:
    """`async with` starts it in a folder of its own, and afterwards leaves nothing behind."""

    title: ClassVar[str]
    # For each kind of work: the line to send, and the text that ends the right reply.
    exchanges: ClassVar[dict[str, tuple[str, bytes]]]
    has_prompts: ClassVar[bool] = False
    greeting: ClassVar[bytes] = b""

    def __init__(self) -> None:
        self.port = 0
        self.pids: list[int] = []  # first the one that holds the connections
        self.clients: list[Client] = []
        self.start_seconds = 0.0  # from the command to a client's greeting
        self.start_cpu = 0.0
        self.process: subprocess.Popen[str] | None = None

    async def __aenter__(self) -> Self:
        self._folder = tempfile.TemporaryDirectory(prefix="bench-")
        self.folder = Path(self._folder.name)
        self.log = self.folder / "log"
        try:
            await self.prepare()
            began = time.perf_counter()
            async with asyncio.timeout(_START_SECONDS):
                await self.launch()
                await self._be_greeted()
                self.start_seconds, self.start_cpu = time.perf_counter() - began, self.cpu()
                await self.furnish()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *error: object) -> None:
        self.stop()
        for client in self.clients:
            client.close()
        self._folder.cleanup()

    async def prepare(self) -> None:
        """Whatever an operator does once, before the first start."""

    async def launch(self) -> None:
        raise NotImplementedError

    async def furnish(self) -> None:
        """Whatever is left to do once it has greeted a client."""

    async def restart(self) -> None:
        """Replaces the process that runs the game, and keeps the connections."""
        raise NotImplementedError

    def spawn(self, *command: object, **how: Any) -> None:
        with self.log.open("a") as log:
            how = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log, "cwd": self.folder} | how
            self.process = subprocess.Popen(list(map(str, command)), text=True, **how)
        self.pids = [self.process.pid]

    async def _be_greeted(self) -> None:
        while True:
            try:
                await self.connect()
                return
            except ConnectionRefusedError:
                if self.process and self.process.poll():
                    raise Spoiled(f"{self.title} did not start:\n{self.log.read_text()[-2000:]}") from None
                await asyncio.sleep(0.002)

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None

    async def connect(self, link: Link = PLAIN) -> Client:
        client = await Telnet.open(self.port, link, self.greeting)
        self.clients.append(client)
        return client

    async def log_in(self, name: str, link: Link) -> Client:
        raise NotImplementedError

    async def log_in_all(self, names: Iterable[str], link: Link = PLAIN) -> list[Client]:
        door = asyncio.Semaphore(_LOGINS_AT_ONCE)

        async def enter(name: str) -> Client:
            async with door, asyncio.timeout(60):
                client = await self.log_in(name, link)
                client.name = name
                return client

        return await asyncio.gather(*map(enter, names))

    def cpu(self) -> float:
        return sum(map(cpu_seconds, self.pids))

    async def cpu_at_rest(self) -> float:
        """The kernel brings another process's clock up to date only when it sleeps, or at a tick."""
        while True:
            cpu = self.cpu()
            # One may wake another that has just been seen asleep, but not without using some time.
            if not any(map(is_running, self.pids)) and cpu == self.cpu():
                return cpu
            await asyncio.sleep(0)

    def memory(self) -> int:
        return sum(map(resident_bytes, self.pids))

    def check(self) -> None:
        """Raises Spoiled if the server knows of a fault that its replies did not show."""
