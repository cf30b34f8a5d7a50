"""Lists of addresses and networks, as an operator writes them."""

from collections.abc import Iterable
from ipaddress import ip_address, ip_network


def is_address(words: str) -> bool:
    try:
        ip_address(words)
    except ValueError:
        return False
    return True


class Addresses:
    def __init__(self, entries: Iterable[str]) -> None:
        self._networks = [ip_network(entry, strict=False) for entry in entries]

    def __contains__(self, address: str) -> bool:
        return any(is_address(address) and ip_address(address) in network for network in self._networks)
