"""Counts sockets as they are accepted, before anything is spent on a handshake or a request."""

import logging
import math
import resource
import time
from collections import Counter

from casino.config.addresses import Addresses, address_group
from casino.config.rates import Rate
from casino.config.schema import Config

# A browser opens several sockets to fetch the page, and one more for each further file.
_SOCKETS_A_CONNECTION = 4
_ARRIVALS_A_CONNECTION, _ARRIVAL_SECONDS = 20, 60
# For starting a new game, late imports, and telling people that there is no room.
_SPARE_DESCRIPTORS = 64

log = logging.getLogger(__name__)


def _most_sockets() -> float:
    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return math.inf if allowed == resource.RLIM_INFINITY else max(allowed - _SPARE_DESCRIPTORS, allowed // 2)


class Admission:
    def __init__(self, config: Config) -> None:
        self._most = _most_sockets()
        self._most_each = 0
        self._warnings = Rate(1, 60, time.monotonic)
        self._inside: dict[object, str] = {}
        self._counts: Counter[str] = Counter()
        self.adopt(config)

    def adopt(self, config: Config) -> None:
        connections = config.limits.connections_per_address
        network = config.network
        self._exempt = Addresses((*config.limits.trusted, *network.web_proxies, *network.proxies))
        if self._most_each != _SOCKETS_A_CONNECTION * connections:
            self._most_each = _SOCKETS_A_CONNECTION * connections
            self._arrivals = Rate(_ARRIVALS_A_CONNECTION * connections, _ARRIVAL_SECONDS, time.monotonic)

    def refusal(self, address: str) -> str | None:
        """Why a socket from there may not come in, if it may not."""
        home = address_group(address)
        if len(self._inside) >= self._most:
            if not self._warnings.take("full"):
                log.warning(
                    "Turning people away at %d connections. Raise the limit on open files.", self._most
                )
            return "The casino is full. Please try again in a few minutes."
        if address not in self._exempt:
            if self._counts[home] >= self._most_each:
                return "There are too many connections from your address. Close some, and try again."
            if self._arrivals.take(home):
                return "Your address is connecting too often. Wait a moment, and try again."
        return None

    def enter(self, connection: object, address: str) -> None:
        home = self._inside[connection] = address_group(address)
        self._counts[home] += 1

    def leave(self, connection: object) -> None:
        if (home := self._inside.pop(connection, None)) is not None:
            self._counts[home] -= 1
            if not self._counts[home]:
                del self._counts[home]
