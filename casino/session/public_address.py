"""Where a client is told to find this server."""

import sys

from attrs import Factory, frozen

from casino.config.schema import Network


@frozen
class Ports:
    """What the gateway has open."""

    numbers: dict[str, int] = Factory(dict)  # by name
    web_scheme: str = "http"


def web_url(network: Network, ports: Ports, reached: str) -> str:
    """With no final slash, and empty without a web port. `reached` is where the client connected."""
    host = network.public_host or reached
    if "web" not in ports.numbers:
        return ""
    proxied = network.web_origins[0] if network.web_proxies and network.web_origins else ""
    direct = f"{ports.web_scheme}://{f'[{host}]' if ':' in host else host}:{ports.numbers['web']}"
    return sys.intern((network.web_url or proxied or direct).rstrip("/"))  # every connection keeps one
