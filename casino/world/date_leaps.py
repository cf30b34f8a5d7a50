"""Mends stored deadlines after a leap in the machine's date. Tournaments and history see to their own."""

import logging

from casino.runtime.date_check import DAY
from casino.world import tickets
from casino.world.world import World

log = logging.getLogger(__name__)

_PAST_TIMES = ("staked_at", "gave_at", "last_seen")  # in a profile


def follow_leap(world: World) -> None:
    """Call once, in the turn that opens the casino."""
    leap, now = world.dates.leap, world.clock.now()
    if not leap:
        return
    log.warning(
        "This machine's date has %s by %d days since the casino was last open. In case either date is wrong, "
        "bans and mutes keep the time that they had left, and history is no older than it was.",
        "moved on" if leap > 0 else "gone back",
        abs(leap) // DAY,
    )
    world.sanctions.postpone(leap)
    if leap < 0:  # whatever was to end soon would now last for as long as the leap
        tickets.revoke_all(world)
        for name in world.people.accounts.names():
            character = world.people.named(name)
            times = {key: min(getattr(character.profile, key), now) for key in _PAST_TIMES}
            world.people.change(character, barred={}, **times)
