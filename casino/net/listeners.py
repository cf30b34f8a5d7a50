"""Opens and closes the ports that players connect to."""

import asyncio
import ssl
from collections.abc import Callable
from functools import partial

from casino.net.addresses import Addresses
from casino.net.connection import Connection, Site
from casino.net.sockets import CannotListen, open_port, port_of, tls_context
from casino.net.telnet import TelnetConnection
from casino.session.link import Reception
from casino.world.config import Config

__all__ = ["CannotListen", "Listeners", "listen"]

_WEB_OFFSET, _TLS_OFFSET = 1, 2


class Listeners:
    def __init__(self, host: str, site: Site) -> None:
        self.ports: dict[str, int] = {}
        self.web_scheme = "http"
        self._host = host
        self._site = site
        self._servers: list[asyncio.Server] = []

    async def _open(
        self, name: str, accept: Callable[[], Connection], port: int, setting: str, tls: ssl.SSLContext | None
    ) -> None:
        server = await open_port(accept, self._host, port, setting, tls)
        self._servers.append(server)
        self.ports[name] = port_of(server)

    async def close(self) -> None:
        """Gives output a moment to leave. Every visitor has heard `closed` by the time this returns."""
        for server in self._servers:
            server.close()
        while self._site.connections:
            for connection in list(self._site.connections):
                connection.close()
            await asyncio.sleep(0.01)


async def listen(host: str, port: int, config: Config, reception: Reception) -> Listeners:
    """Port 0 picks a free port for each listener that the config does not give one."""
    network = config.network
    tls = tls_context(network)
    site = Site(config, reception, Addresses(config.limits.trusted))
    listeners = Listeners(host, site)

    def beside(configured: int | None, offset: int) -> int:
        return (port and port + offset) if configured is None else configured

    try:
        await listeners._open("telnet", partial(TelnetConnection, site), port, "--port", None)
        if tls:
            accept = partial(TelnetConnection, site, tls=True)
            await listeners._open(
                "tls", accept, beside(network.tls_port, _TLS_OFFSET), "network.tls_port", tls
            )
    except CannotListen:
        await listeners.close()
        raise
    return listeners
