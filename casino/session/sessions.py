"""The front door: a session for each connection that may come in."""

import logging
from collections import Counter

from casino import __version__
from casino.app import Casino
from casino.commands.dispatch import Dispatcher
from casino.config.addresses import Addresses, address_group
from casino.config.rates import Rate
from casino.link.protocol import Link
from casino.runtime.scheduler import Scheduler
from casino.session.login import LoginLimits
from casino.session.session import Session
from casino.session.worker import Worker
from casino.text.styled import Text
from casino.world.bans import ban_notice, ban_on_address
from casino.world.client import Client

log = logging.getLogger(__name__)


class Sessions:
    def __init__(self, casino: Casino) -> None:
        limits, now = casino.config.limits, casino.world.clock.now
        self.casino = casino
        self.open: set[Session] = set()
        self.command_rate = Rate(limits.command_burst, limits.command_burst / limits.commands_per_second, now)
        self.scheduler = Scheduler(casino.world.steps, casino.world.clock)
        self.worker = Worker(casino.world.clock)
        self.dispatcher = Dispatcher(casino)
        self.counts: Counter[str] = Counter()  # of what happens at the door, for the metrics
        self.login_limits = LoginLimits(
            Rate(limits.new_accounts_per_day, 86400, now),
            Rate(limits.failed_logins_per_minute, 60, now),
            self.counts,
        )
        self._trusted = Addresses(limits.trusted)
        self._connections: Counter[str] = Counter()

    def connected(self, link: Link) -> Session:
        world, address = self.casino.world, link.address
        session = Session(self, link, Client(world.outbox, link.send, address, address in self._trusted))
        self.open.add(session)
        self._connections[address_group(address)] += 1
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
        self.counts["turned_away"] += client.closed

    def departed(self, session: Session) -> None:
        self.open.remove(session)
        self.command_rate.forget(session)
        if session.character:
            log.info("%s disconnected from %s.", session.character.name, session.client.address)
        address = address_group(session.client.address)
        self._connections[address] -= 1
        if not self._connections[address]:
            del self._connections[address]

    def status(self) -> dict[str, str]:
        casino = self.casino
        return {
            "NAME": casino.config.name,
            "PLAYERS": str(len(casino.world.people.online)),
            "UPTIME": str(int(casino.opened_at)),
            "CODEBASE": f"Lost Luck Casino {__version__}",
            "ROOMS": str(len(casino.world.rooms)),
        }
