"""Opens and closes the server's ports."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

from casino.gateway.acceptor import Acceptor, ProxyAcceptor
from casino.gateway.connection import Connection
from casino.gateway.metrics import MetricsListener, serve_metrics
from casino.gateway.site import Ask, Site
from casino.gateway.sockets import CannotListen, open_port
from casino.gateway.ssh.connection import SshService, ssh_refusal
from casino.gateway.ssh.host_key import host_key
from casino.gateway.telnet.connection import TelnetConnection
from casino.gateway.web.site import Website

log = logging.getLogger(__name__)

# From the telnet port, unless the config says otherwise.
_OFFSETS = {"web": 1, "tls": 2, "metrics": 3, "ssh": 22}
_PROXY_PORTS = {"telnet": "proxy_port", "tls": "proxy_tls_port", "ssh": "proxy_ssh_port"}
_HTTP_REFUSAL = (
    b"HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n%b\n"
)


def _telnet_refusal(reason: bytes) -> bytes:
    return reason + b"\r\n"


def _http_refusal(reason: bytes) -> bytes:
    return _HTTP_REFUSAL % reason


class Listeners:
    def __init__(self, host: str, port: int, site: Site) -> None:
        self.ports = site.ports
        self._host = host
        self._port = port
        self._site = site
        self._acceptors: list[Acceptor] = []
        self._metrics: MetricsListener | None = None

    def _configured(self, name: str) -> int | None:
        return self._port if name == "telnet" else getattr(self._site.settings.config.network, f"{name}_port")

    def _wanted(self, name: str) -> int:
        configured = self._configured(name)
        return (self._port and self._port + _OFFSETS[name]) if configured is None else configured

    def open(
        self,
        name: str,
        accept: Callable[[], Connection],
        refusal: Callable[[bytes], bytes],
        *,
        tls: bool = False,
    ) -> None:
        """Opens the port, and its twin for proxies if the config has one."""
        if getattr(self._site.settings.config.network, twin := _PROXY_PORTS.get(name, ""), None) is not None:
            self._attend(twin.removesuffix("_port"), ProxyAcceptor(self._site, accept, refusal, tls=tls))
        self._attend(name, Acceptor(self._site, accept, refusal, tls=tls))

    def _attend(self, name: str, acceptor: Acceptor) -> None:
        setting = "--port" if name == "telnet" else f"network.{name}_port"
        try:
            opened = open_port(self._host, self._wanted(name), setting)
        except CannotListen as error:
            if self._configured(name) is not None:
                raise
            if name == "ssh":  # a port that nobody asked for is no reason to keep the casino shut
                log.warning("Going on without SSH. %s", error)
                return
            raise CannotListen(
                f"{error} By default the {name} port is --port + {_OFFSETS[name]}: "
                "a server takes up to four ports in a row, so keep servers that far apart."
            ) from error
        for listening in opened:
            acceptor.attend(listening)
        self._acceptors.append(acceptor)
        self.ports[name] = opened[0].getsockname()[1]

    async def open_metrics(self, ask: Ask) -> None:
        """A port that nobody asked for is no reason to keep the casino shut."""
        try:
            self._metrics = await serve_metrics(self._wanted("metrics"), ask)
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


async def listen(host: str, port: int, site: Site, ask: Ask, host_key_file: Path) -> Listeners:
    """Port 0 picks a free port for each listener that the config does not give one."""
    settings, listeners = site.settings, Listeners(host, port, site)
    try:
        listeners.open("telnet", partial(TelnetConnection, site), _telnet_refusal)
        if settings.tls:
            listeners.open("tls", partial(TelnetConnection, site), _telnet_refusal, tls=True)
        if settings.config.network.web:
            listeners.open("web", Website(site).accept, _http_refusal, tls=settings.web_scheme == "https")
        if settings.config.network.metrics:
            await listeners.open_metrics(ask)
        if settings.config.network.ssh:
            listeners.open("ssh", SshService(site, host_key(host_key_file), ask).accept, ssh_refusal)
    except CannotListen:
        await listeners.close()
        raise
    return listeners
