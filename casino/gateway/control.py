"""The socket in the data folder by which `casino restart` reaches a running server."""

import asyncio
import json
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, chdir, closing
from pathlib import Path

_NAME = "control"
_RESTART = b"restart\n"


@asynccontextmanager
async def taking_requests(
    data: Path, restart: Callable[[Callable[[bool, str], object]], None]
) -> AsyncIterator[None]:
    """For whoever has claimed the folder."""

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        def tell(restarted: bool, report: str) -> None:
            with closing(writer):
                writer.write(json.dumps([restarted, report]).encode())

        if await reader.readline() == _RESTART:
            restart(tell)
        else:
            writer.close()

    path, listening = data / _NAME, socket.socket(socket.AF_UNIX)
    path.unlink(missing_ok=True)
    with chdir(data):  # a socket's path may be only about 100 bytes long
        listening.bind(_NAME)
    path.chmod(0o600)
    try:
        with closing(await asyncio.start_unix_server(answer, sock=listening)):
            yield
    finally:
        path.unlink(missing_ok=True)


def ask_for_restart(data: Path) -> tuple[bool, str]:
    """Waits, and returns whether a new game is serving, with the server's report."""
    with socket.socket(socket.AF_UNIX) as server:
        try:
            with chdir(data):
                server.connect(_NAME)
            server.sendall(_RESTART)
            with server.makefile("rb") as replies:
                reply = replies.read()
        except PermissionError:
            return False, f"This user may not use the data folder {data}. Run it as the server's user."
        except OSError:
            return False, f"No server is running with the data folder {data}. Name its folder with --data."
    restarted, report = json.loads(reply) if reply else (False, "The server stopped; its log says why.")
    return restarted, report
