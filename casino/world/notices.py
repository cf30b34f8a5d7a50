"""Lines such as "Ann arrives", which one player causes on other screens. They obey IGNORE and a rate."""

from collections.abc import Callable, Iterable

from casino.config.rates import Rate
from casino.runtime.outbox import Outbox
from casino.text.styled import Text
from casino.world.character import Character

_HOUSE = "the house"  # no player's name has a space


class Notices:
    def __init__(self, outbox: Outbox, now: Callable[[], float]) -> None:
        self._outbox = outbox
        self._by_name = Rate(10, 60, now)
        self._by_address = Rate(40, 60, now)

    def post(self, about: Character | None, place: object, people: Iterable[Character], text: Text) -> None:
        """To all but its subject, who is None for a house player. Each place has its own rate limit."""
        name, address = (about.name, about.profile.address) if about else (_HOUSE, "")
        hearers = [each.client for each in people if each.name != name and name not in each.profile.ignoring]
        if not hearers or self._by_name.take((name, place)):
            return
        if not (address and self._by_address.take((address, place))):
            self._outbox.post(hearers, text)
