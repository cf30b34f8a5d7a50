"""The operator's settings. Every key has a default; docs/running.md describes them."""

from attrs import field, frozen
from attrs.validators import ge, le

from casino.text.readers import MOST_GOLD


def _whole(default: int, least: int = 1, most: int = MOST_GOLD) -> int:
    return field(default=default, validator=[ge(least), le(most)])


@frozen(kw_only=True)
class Economy:
    starting_gold: int = _whole(1000, least=0)


@frozen(kw_only=True)
class Limits:
    trusted: tuple[str, ...] = ()  # addresses or networks exempt from rates and counts, never from sizes

    line_bytes: int = _whole(2048, least=128, most=16384)
    subnegotiation_bytes: int = _whole(8192, least=1024)
    websocket_message_bytes: int = _whole(16384, least=1024)
    unread_output_bytes: int = _whole(262144, least=16384)
    input_bytes_per_second: int = _whole(32768, least=1024)


@frozen(kw_only=True)
class Network:
    keepalive_seconds: int = _whole(60, least=0, most=86400)
    tls_port: int | None = None  # two above the telnet port, if there is a certificate
    tls_certificate: str | None = None
    tls_key: str | None = None
    web: bool = True
    web_port: int | None = None  # one above the telnet port
    web_origins: tuple[str, ...] = ()  # pages that may connect besides the server's own
    web_proxies: tuple[str, ...] = ()  # addresses whose X-Forwarded-For is believed
    metrics_port: int | None = None  # three above the telnet port; always on loopback


@frozen(kw_only=True)
class Config:
    name: str = "Lost Luck Casino"
    economy: Economy = Economy()
    limits: Limits = Limits()
    network: Network = Network()
