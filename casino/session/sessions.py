"""A session for each connection, and the limits on who may connect."""

import logging
from collections import Counter

from casino.app import Casino
from casino.config.addresses import Addresses, address_group
from casino.link.protocol import Link
from casino.session.public_address import Ports
from casino.session.services import Services
from casino.session.session import Session
from casino.text.styled import Text
from casino.world.bans import ban_notice, ban_on_address
from casino.world.client import Client

log = logging.getLogger(__name__)


class Sessions:
    def __init__(self, casino: Casino, ports: Ports) -> None:
        self.casino = casino
        self.services = Services(casino, ports)
        self.open: set[Session] = set()
        self._trusted = Addresses(casino.config.limits.trusted)
        self._connections: Counter[str] = Counter()

    def connected(self, link: Link, *, is_new: bool = True) -> Session:
        """Whoever an earlier game has let in stays, though the limits may be lower now."""
        world, address = self.casino.world, link.caller.address
        client = Client(world.outbox, link.send, address, address in self._trusted, link.caller.ssh_key)
        session = Session(self.services, link, client, self._departed)
        self.open.add(session)
        self._connections[address_group(address)] += 1
        if is_new:
            world.steps.run_unattended(self._vet, session.client)
        return session

    def _vet(self, client: Client) -> None:
        world, most = self.casino.world, self.casino.config.limits.connections_per_address
        if ban := ban_on_address(world.sanctions, client.address):
            client.close(ban_notice(ban, world.clock.now()))
        elif self._connections[address_group(client.address)] > most and not client.trusted:
            client.close(
                Text(f"There are already {most} connections from your address. Close one, and try again.")
            )
        self.services.counts["turned_away"] += client.closed

    def _departed(self, session: Session) -> None:
        self.open.remove(session)
        if session.character:
            log.info("%s disconnected from %s.", session.character.name, session.client.address)
        address = address_group(session.client.address)
        self._connections[address] -= 1
        if not self._connections[address]:
            del self._connections[address]
