"""What the gateway takes from each new game: the config, the certificate and the page's files."""

import hashlib
import ssl
from collections.abc import Mapping
from typing import Any, Self

from attrs import asdict, frozen

from casino.config.addresses import Addresses
from casino.config.key_checks import Faults
from casino.config.schema import Config
from casino.gateway.origins import Origins
from casino.gateway.sockets import CannotListen
from casino.gateway.tls import tls_context
from casino.link.channel import from_fields

_SWITCHES = ("web", "ssh", "metrics")  # each opens a port


@frozen
class Settings:
    version: str  # the game's
    config: Config
    trusted: Addresses
    web_proxies: Addresses
    proxies: Addresses
    tls: ssl.SSLContext | None
    web_scheme: str
    origins: Origins
    page: Mapping[str, bytes]  # by path
    page_version: str
    migrates: bool  # so that opening the data may take any time
    gateway_code: str  # a digest of the gateway that is installed, which may be newer than this one

    @classmethod
    def from_greeting(cls, greeting: Mapping[str, Any]) -> Self:
        """Raises CannotListen."""
        config, page = from_fields(Config, greeting["config"]), greeting["page"]
        network = config.network
        tls = tls_context(network)
        scheme = "https" if tls and not network.web_proxies else "http"  # a proxy does its own HTTPS
        try:
            origins = Origins(network.web_origins if network.web else (), scheme)
        except ValueError as error:
            raise CannotListen(f"In network.web_origins, {error}.") from error
        return cls(
            version=greeting["version"],
            config=config,
            trusted=Addresses(config.limits.trusted),
            web_proxies=Addresses(network.web_proxies),
            proxies=Addresses(network.proxies),
            tls=tls,
            web_scheme=scheme,
            origins=origins,
            page=page,
            page_version=hashlib.sha256(b"".join(page[path] for path in sorted(page))).hexdigest()[:16],
            migrates=greeting["migrates"],
            gateway_code=greeting["gateway_code"],
        )

    def changes_needing_a_new_gateway(self, running: Self) -> list[str]:
        now, before = self._fixed(), running._fixed()
        return [name for name in now if now[name] != before[name]]

    def _fixed(self) -> dict[str, object]:
        network = asdict(self.config.network)
        keys = [key for key in network if key in _SWITCHES or key.endswith("_port")]
        return {f"network.{key}": network[key] for key in keys} | {
            "opening or closing the TLS port": bool(self.tls),
            "the change between HTTP and HTTPS": self.web_scheme,
            "the gateway's own new code": self.gateway_code,
        }


def network_faults(config: Config) -> Faults:
    """What in the config would keep the gateway from taking it."""
    try:
        tls_context(config.network)
    except CannotListen as error:
        yield "network.tls_certificate", str(error)
    for origin in config.network.web_origins if config.network.web else ():
        try:
            Origins([origin], "http")
        except ValueError as error:
            yield "network.web_origins", str(error)
