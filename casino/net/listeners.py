"""Opens and closes the ports that players connect to."""

import asyncio
import ssl
from collections.abc import Callable
from functools import partial

from casino.net.connection import Connection, Site
from casino.net.origins import Origins
from casino.net.sockets import CannotListen, open_port, port_of, tls_context
from casino.net.telnet import TelnetConnection
from casino.session.link import Reception
from casino.world.addresses import Addresses
from casino.world.config import Config

__all__ = ["CannotListen", "Listeners", "listen"]

_WEB_OFFSET, _TLS_OFFSET = 1, 2


class Listeners:
    def __init__(self, host: str, site: Site, web_scheme: str) -> None:
        self.ports: dict[str, int] = {}
        self.web_scheme = web_scheme
        self._host = host
        self._site = site
        self._servers: list[asyncio.Server] = []

    async def open(
        self, name: str, accept: Callable[[], Connection], port: int, tls: ssl.SSLContext | None
    ) -> None:
        setting = "--port" if name == "telnet" else f"network.{name}_port"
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
    web_tls = None if network.web_proxies else tls  # behind a proxy, HTTPS is the proxy's work
    site = Site(config, reception, Addresses(config.limits.trusted))
    listeners = Listeners(host, site, "https" if web_tls else "http")

    def beside(configured: int | None, offset: int) -> int:
        return (port and port + offset) if configured is None else configured

    try:
        await listeners.open("telnet", partial(TelnetConnection, site), port, None)
        if tls:
            accept = partial(TelnetConnection, site, tls=True)
            await listeners.open("tls", accept, beside(network.tls_port, _TLS_OFFSET), tls)
        if network.web:
            accept_web = _website(site, listeners.web_scheme)
            await listeners.open("web", accept_web, beside(network.web_port, _WEB_OFFSET), web_tls)
    except CannotListen:
        await listeners.close()
        raise
    return listeners


def _website(site: Site, scheme: str) -> Callable[[], Connection]:
    from casino.net.web import Website  # aiohttp is slow to import, and a server without a page can skip it

    network = site.config.network
    try:
        origins = Origins(network.web_origins, scheme)
    except ValueError as error:
        raise CannotListen(f"In network.web_origins, {error}.") from error
    return Website(site, scheme, origins, Addresses(network.web_proxies)).accept
