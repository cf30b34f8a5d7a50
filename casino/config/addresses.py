"""Addresses and networks, as an operator writes them."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

_IPV4_WITHIN_IPV6 = bytes(10) + b"\xff\xff"


def is_address(words: str) -> bool:
    try:
        ip_address(words)
    except ValueError:
        return False
    return True


def read_network(words: str) -> IPv4Network | IPv6Network | None:
    """One address is a network of one."""
    try:
        return ip_network(words, strict=False)
    except ValueError:
        return None


def spelled(words: str) -> str:
    """The one spelling of an address or network. Other words are left as they are."""
    network = read_network(words)
    if network is None:
        return words
    return str(network.network_address if network.num_addresses == 1 else network)


def sortable(address: IPv4Address | IPv6Address) -> bytes:
    return _IPV4_WITHIN_IPV6 + address.packed if address.version == 4 else address.packed


def address_group(address: str) -> str:
    """What the limits count as one address. With IPv6, one subscriber has a whole /64."""
    if ":" not in address or "." in address:
        return address
    return spelled(f"{address}/64")


class Addresses:
    def __init__(self, entries: Iterable[str]) -> None:
        self._networks = [ip_network(entry, strict=False) for entry in entries]

    def __contains__(self, address: str) -> bool:
        return any(is_address(address) and ip_address(address) in network for network in self._networks)
