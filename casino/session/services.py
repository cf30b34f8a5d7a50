"""What all sessions share."""

from collections import Counter

from casino.app import Casino
from casino.commands.dispatch import Dispatcher
from casino.config.rates import Rate
from casino.runtime.worker import Worker
from casino.session.public_address import Ports


class Services:
    def __init__(self, casino: Casino, ports: Ports) -> None:
        limits, clock = casino.config.limits, casino.world.clock
        self.casino = casino
        self.ports = ports
        self.dispatcher = Dispatcher(casino)
        self.worker = Worker(clock)
        burst = limits.command_burst
        self.command_rate = Rate(burst, burst / limits.commands_per_second, clock.now)
        # These two are by address.
        self.new_accounts = casino.world.rate("new accounts", limits.new_accounts_per_day, 86400)
        self.failed_logins = casino.world.rate("failed logins", limits.failed_logins_per_minute, 60)
        self.counts: Counter[str] = Counter()  # of logins and refusals, for the metrics
