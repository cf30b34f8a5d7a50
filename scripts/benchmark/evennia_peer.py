"""Evennia, in a Python 3.12 environment of its own, which is made once and kept in the cache folder."""

import asyncio
import json
import os
import shutil
import signal
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from benchmark import CACHE, Spoiled, cast, report
from benchmark.clients import PLAIN, Client, Link
from benchmark.server import Server, free_port, run

_REQUIREMENT = "evennia==6.1.*"
_ENVIRONMENT = CACHE / "evennia"
_EVENNIA = _ENVIRONMENT / "bin" / "evennia"
_BUILT = CACHE / "evennia-game"
_CONF = Path(__file__).with_name("evennia_conf")


def _install() -> None:
    from_pyenv = sorted(Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv").glob("versions/3.12*"))
    python = from_pyenv[-1] / "bin" / "python" if from_pyenv else shutil.which("python3.12")
    if not python:
        raise Spoiled("Evennia needs Python 3.12, on the PATH as python3.12 or in pyenv.")
    report.progress(f"installing Evennia in {_ENVIRONMENT}")
    run(python, "-m", "venv", "--clear", _ENVIRONMENT)
    run(_ENVIRONMENT / "bin" / "pip", "install", _REQUIREMENT)


class Evennia(Server):
    title = "Evennia"
    exchanges: ClassVar = {
        "look": ("look", b"Characters:"),
        "say": (f"say {cast.SPEECH}", b"You say, "),
        "store": ("store", b"Stored with wal, synchronous 2."),
    }
    greeting = b"will re-show this screen"

    async def prepare(self) -> None:
        self._game, self.port = self.folder / "game", free_port()
        self._environment = os.environ | {
            "PATH": f"{_EVENNIA.parent}{os.pathsep}{os.environ['PATH']}",
            "BENCH_TELNET_PORT": str(self.port),
            "BENCH_AMP_PORT": str(free_port()),
            "EVENNIA_SUPERUSER_USERNAME": "Owner",
            "EVENNIA_SUPERUSER_PASSWORD": cast.PASSWORD,
        }
        if not _EVENNIA.exists():
            _install()
        if not _BUILT.exists():
            self._build()
        shutil.copytree(_BUILT, self._game, dirs_exist_ok=True)

    def _build(self) -> None:
        report.progress("building Evennia's world, which takes a few minutes the first time")
        run(_EVENNIA, "--init", "game", cwd=self.folder, env=self._environment)
        shutil.copytree(_CONF, self._game / "server" / "conf", dirs_exist_ok=True)
        world = {"rooms": cast.ROOMS, "description": cast.DESCRIPTION, "password": cast.PASSWORD}
        (self._game / "cast.json").write_text(json.dumps(world))
        run(_EVENNIA, "migrate", cwd=self._game, env=self._environment)
        script = "from server.conf.building import build; build()"
        run(_EVENNIA, "shell", "-c", script, cwd=self._game, env=self._environment)
        shutil.copytree(self._game, _BUILT)

    async def launch(self) -> None:
        self.spawn(_EVENNIA, "start", cwd=self._game, env=self._environment)
        # A client that reaches the portal before the server has is never greeted.
        if await asyncio.to_thread(self.process.wait) or len(self._daemons()) < 2:
            raise Spoiled(f"Evennia did not start:\n{self.log.read_text()[-2000:]}")
        self.pids = self._daemons()

    async def restart(self) -> None:
        await asyncio.to_thread(run, _EVENNIA, "reload", cwd=self._game, env=self._environment)
        self.pids = self._daemons()

    def _daemons(self) -> list[int]:
        """The portal and the server."""
        return [int(file.read_text()) for file in sorted(self._game.glob("server/*.pid"))]

    def stop(self) -> None:
        super().stop()
        for pid in self._daemons():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    async def log_in(self, name: str, link: Link = PLAIN) -> Client:
        client = await self.connect()
        await client.ask(f"connect {name} {cast.PASSWORD}", b"Exits:")
        return client
