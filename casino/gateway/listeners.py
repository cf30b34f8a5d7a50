"""Opens and closes the server's ports."""

import asyncio
import logging
import ssl
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from casino.config.addresses import Addresses
from casino.config.key_checks import Faults
from casino.config.schema import Config
from casino.gateway.acceptor import Acceptor
from casino.gateway.admission import Admission
from casino.gateway.connection import Connection, Site
from casino.gateway.sockets import CannotListen, open_port, port_of
from casino.gateway.telnet.connection import TelnetConnection
from casino.gateway.tls import tls_context
from casino.gateway.web.origins import Origins
from casino.link.protocol import Reception

if TYPE_CHECKING:
    from casino.gateway.metrics import MetricsListener

__all__ = ["CannotListen", "Listeners", "listen", "network_faults"]

log = logging.getLogger(__name__)

_OFFSETS = {"web": 1, "tls": 2, "metrics": 3}  # from the telnet port, unless the config says otherwise
_HTTP_REFUSAL = (
    b"HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n%b\n"
)


class Listeners:
    def __init__(self, host: str, port: int, site: Site, web_scheme: str) -> None:
        self.ports: dict[str, int] = {}
        self.web_scheme = web_scheme
        self._host = host
        self._port = port
        self._site = site
        self._acceptors: list[Acceptor] = []
        self._metrics: MetricsListener | None = None

    def _configured(self, name: str) -> int | None:
        return self._port if name == "telnet" else getattr(self._site.config.network, f"{name}_port")

    def _wanted(self, name: str) -> int:
        configured = self._configured(name)
        return (self._port and self._port + _OFFSETS[name]) if configured is None else configured

    def open(self, name: str, accept: Callable[[], Connection], tls: ssl.SSLContext | None) -> None:
        setting = "--port" if name == "telnet" else f"network.{name}_port"
        try:
            opened = open_port(self._host, self._wanted(name), setting)
        except CannotListen as error:
            if self._configured(name) is not None:
                raise
            raise CannotListen(
                f"{error} By default the {name} port is --port + {_OFFSETS[name]}: "
                "a server takes up to four ports in a row, so keep servers that far apart."
            ) from error
        acceptor = Acceptor(self._site.admission, accept, _HTTP_REFUSAL if name == "web" else b"%b\r\n", tls)
        for listening in opened:
            acceptor.attend(listening)
        self._acceptors.append(acceptor)
        self.ports[name] = port_of(opened[0])

    async def open_metrics(self, render: Callable[[], bytes], healthy: Callable[[], bool]) -> None:
        """A port that nobody asked for is no reason to keep the casino shut."""
        from casino.gateway.metrics import serve_metrics

        try:
            self._metrics = await serve_metrics(self._wanted("metrics"), render, healthy)
            self.ports["metrics"] = self._metrics.port
        except CannotListen as error:
            if self._configured("metrics") is not None:
                raise
            log.warning("Going on without /metrics and /health. %s", error)

    async def close(self) -> None:
        """Gives output a moment to leave. Every visitor has heard `closed` by the time this returns."""
        for acceptor in self._acceptors:
            await acceptor.close()
        while self._site.connections:
            for connection in list(self._site.connections):
                connection.close()
            await asyncio.sleep(0.01)
        if self._metrics:
            await self._metrics.close()


def network_faults(config: Config) -> Faults:
    """What in the config would keep `listen` from opening."""
    try:
        tls_context(config.network)
    except CannotListen as error:
        yield "network.tls_certificate", str(error)
    for origin in config.network.web_origins if config.network.web else ():
        try:
            Origins([origin], "http")
        except ValueError as error:
            yield "network.web_origins", str(error)


async def listen(host: str, port: int, config: Config, reception: Reception) -> Listeners:
    """Port 0 picks a free port for each listener that the config does not give one."""
    network = config.network
    tls = tls_context(network)
    web_tls = None if network.web_proxies else tls  # behind a proxy, HTTPS is the proxy's work
    site = Site(config, reception, Addresses(config.limits.trusted), Admission(config))
    listeners = Listeners(host, port, site, "https" if web_tls else "http")
    try:
        listeners.open("telnet", partial(TelnetConnection, site), None)
        if tls:
            listeners.open("tls", partial(TelnetConnection, site), tls)
        if network.web:
            listeners.open("web", _website(site, listeners.web_scheme), web_tls)
    except CannotListen:
        await listeners.close()
        raise
    return listeners


def _website(site: Site, scheme: str) -> Callable[[], Connection]:
    from casino.gateway.web.site import (
        Website,  # aiohttp is slow to import, and a server without a page can skip it
    )

    network = site.config.network
    try:
        origins = Origins(network.web_origins, scheme)
    except ValueError as error:
        raise CannotListen(f"In network.web_origins, {error}.") from error
    return Website(site, scheme, origins, Addresses(network.web_proxies)).accept
