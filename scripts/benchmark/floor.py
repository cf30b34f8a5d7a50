"""The floor: the least that a telnetlib3 server can do with a line. Run as a module, it is that server."""

import asyncio
import sys
from typing import ClassVar

import telnetlib3
import uvloop

from benchmark import LOOPBACK
from benchmark.clients import Client, Link
from benchmark.server import Server, free_port, python_environment

_REPLY = "." * 393 + "\r\necho>"


class Floor(Server):
    title = "Floor"
    exchanges: ClassVar = {"echo": ("look", _REPLY.encode())}
    greeting = b"echo>"

    async def launch(self) -> None:
        self.port = free_port()
        self.spawn(sys.executable, "-m", __name__, self.port, env=python_environment())

    async def log_in(self, name: str, link: Link) -> Client:
        return await self.connect()


async def _echo(reader: telnetlib3.TelnetReaderUnicode, writer: telnetlib3.TelnetWriterUnicode) -> None:
    writer.write(_REPLY)
    while await reader.readline():
        writer.write(_REPLY)


async def _serve(port: int) -> None:
    await telnetlib3.create_server(LOOPBACK, port, shell=_echo, encoding="utf8", connect_maxwait=0.2)
    await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(_serve(int(sys.argv[1])))
