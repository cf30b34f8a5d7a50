"""The operator's settings. Every key has a default; docs/operators/config.md describes them."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal

from attrs import Factory, asdict, evolve, field, frozen
from attrs.validators import ge, le

from casino.config.addresses import is_address, read_network
from casino.config.key_checks import Faults, one_line, whole
from casino.config.toml_files import BadFiles, TomlFile
from casino.text.readers import MOST_GOLD
from casino.text.refusal import objection
from casino.text.times import read_zone

_PROXY_PORTS = ("proxy_port", "proxy_tls_port", "proxy_ssh_port")
_MOST_REFUSED = 5000

_HOST = re.compile(r"[\w.-]+")
_URL = re.compile(r"https?://[\w.:\[\]-]+(/[\w./~%-]*)?", re.IGNORECASE)


def _purses(count: float) -> int:
    """An amount whose default scales with the starting purse."""
    default = Factory(lambda self: min(int(count * self.starting_gold), MOST_GOLD), takes_self=True)
    return field(default=default, validator=[ge(0), le(MOST_GOLD)])


@frozen(kw_only=True)
class Economy:
    starting_gold: int = whole(1000, least=0)
    cashier_stake: int = _purses(0.2)
    cashier_hours: int = whole(20)
    house_loss_each: int = _purses(5)  # a day, to one person
    house_loss_overall: int = _purses(100)  # a day, to everyone
    gentle_loss_each: int = _purses(1)  # a day, to one person, by gentle house players
    rewards_each_address: int = _purses(0.3)  # a day, for achievements and errands
    smallest_bet: int = whole(10)  # tables with no higher min_bet keep their house players past a limit


@frozen(kw_only=True)
class Limits:
    trusted: tuple[str, ...] = ()  # addresses or networks exempt from rates and counts, never from sizes

    line_bytes: int = whole(2048, least=128, most=16384)
    subnegotiation_bytes: int = whole(8192, least=1024)
    websocket_message_bytes: int = whole(16384, least=1024)
    unread_output_bytes: int = whole(262144, least=16384)
    input_bytes_per_second: int = whole(32768, least=1024)

    commands_per_second: int = whole(30)
    command_burst: int = whole(150)
    connections_per_address: int = whole(32)
    new_accounts_per_day: int = whole(30)  # each brings a starting purse, which a table can pass on
    login_seconds: int = whole(300, most=86400)
    failed_logins_per_minute: int = whole(10)
    chat_lines_per_minute: int = whole(60)
    aliases: int = whole(100, least=0, most=1000)
    stored_messages: int = whole(50, least=0, most=1000)
    private_tables: int = whole(200, least=0)


@frozen(kw_only=True)
class Network:
    public_host: str | None = None  # the name that players connect to
    keepalive_seconds: int = whole(60, least=0, most=86400)
    tls_port: int | None = None  # two above the telnet port, if there is a certificate
    tls_certificate: str | None = None
    tls_key: str | None = None
    web: bool = True
    web_port: int | None = None  # one above the telnet port
    web_url: str | None = None  # where players find the web port, if a proxy stands before it
    web_origins: tuple[str, ...] = ()  # pages that may connect besides the server's own
    web_proxies: tuple[str, ...] = ()  # addresses whose X-Forwarded-For is believed
    ssh: bool = True
    ssh_port: int | None = None  # 22 above the telnet port
    proxies: tuple[str, ...] = ()  # addresses whose PROXY header is believed, on the three ports below
    proxy_port: int | None = None
    proxy_tls_port: int | None = None
    proxy_ssh_port: int | None = None
    metrics: bool = True
    metrics_port: int | None = None  # three above the telnet port; always on loopback


@frozen(kw_only=True)
class Listing:
    """What MUD listings are told. Each key is the MSSP variable of its name."""

    contact: str = ""
    website: str = ""
    discord: str = ""
    icon: str = ""
    description: str = ""
    location: str = ""
    language: str = "English"
    status: str = "Live"
    created: int = whole(0, least=0, most=9999)
    minimum_age: int = whole(0, least=0, most=150)


@frozen(kw_only=True)
class Players:
    registration: Literal["open", "invitation", "closed"] = "open"
    refused_names: tuple[str, ...] = ()
    refused_words: tuple[str, ...] = ()  # in names too


@frozen(kw_only=True)
class Storage:
    history_days: int = whole(365, least=0, most=36500)  # 0 keeps finished hands for ever


@frozen(kw_only=True)
class Config:
    name: str = "Lost Luck Casino"
    timezone: str = "UTC"  # where days, weeks and seasons begin
    economy: Economy = Economy()
    limits: Limits = Limits()
    network: Network = Network()
    listing: Listing = Listing()
    players: Players = Players()
    storage: Storage = Storage()

    def faults(self) -> Faults:
        yield from one_line("name", self.name)
        if self.timezone != "UTC" and (unknown := objection(read_zone, self.timezone)):
            yield "timezone", unknown
        for key, value in asdict(self.listing).items():
            if not str(value).isprintable():
                yield f"listing.{key}", "must be one line of text"
        for key in ("refused_names", "refused_words"):
            if len(entries := getattr(self.players, key)) > _MOST_REFUSED:
                yield f"players.{key}", f"may list at most {_MOST_REFUSED:,}"
            for entry in entries:
                if not any(map(str.isalpha, entry)) or "*" in entry.strip().strip("*"):
                    yield f"players.{key}", f'"{entry}" must have a letter, and a star only at either end'
        host, url = self.network.public_host, self.network.web_url
        if host is not None and not (_HOST.fullmatch(host) or is_address(host)):
            yield "network.public_host", 'must be a name or address alone, such as "casino.example.org"'
        if url is not None and not _URL.fullmatch(url):
            yield "network.web_url", 'must be a URL, such as "https://casino.example.org"'
        addresses = {
            "limits.trusted": self.limits.trusted,
            "network.web_proxies": self.network.web_proxies,
            "network.proxies": self.network.proxies,
        }
        for key, listed in addresses.items():
            for address in listed:
                if read_network(address) is None:
                    yield key, f'"{address}" is not an address or network, such as 127.0.0.1 or 10.0.0.0/8'
        proxy_ports = [key for key in _PROXY_PORTS if getattr(self.network, key) is not None]
        if proxy_ports and not self.network.proxies:
            yield f"network.{proxy_ports[0]}", "needs the proxies' addresses in network.proxies"
        if self.network.proxies and not proxy_ports:
            yield "network.proxies", f"needs a port of their own: one of {', '.join(_PROXY_PORTS)}"
        if "proxy_ssh_port" in proxy_ports and not self.network.ssh:
            yield "network.proxy_ssh_port", "needs network.ssh to be true"
        for key in ("tls_port", "web_port", "ssh_port", "metrics_port", *proxy_ports):
            if not 0 <= (getattr(self.network, key) or 0) <= 65535:
                yield f"network.{key}", "must be from 0 to 65535"


def load_config(
    path: Path | None, check_further: Callable[[Config], Iterable[tuple[str, str]]] = lambda config: ()
) -> Config:
    """`check_further` adds faults that only a higher layer can see, so that all come in one round."""
    if path is None:
        return Config()
    file = TomlFile(path)
    data = file.load()
    config = None if data is None else file.read("", data, Config)
    if config is None:
        raise BadFiles(file.report())
    # A certificate is found beside the file that names it, wherever the server is started from.
    network = config.network
    certificate, key = (
        name and str(path.parent / name) for name in (network.tls_certificate, network.tls_key)
    )
    config = evolve(config, network=evolve(network, tls_certificate=certificate, tls_key=key))
    for fault in check_further(config):
        file.fault(*fault)
    if file.faults:
        raise BadFiles(file.report())
    return config
