"""Each player's latest tells (private messages), and which may have gone down a silently dropped link."""

from collections import Counter

from attrs import define

from casino.store.database import Database
from casino.store.records import ListRecords

_KEPT = 30


@define
class KeptTell:
    """A stored format: add fields with defaults."""

    sender: str
    receiver: str
    words: str
    at: float
    in_doubt: bool = False  # the receiver has typed nothing since


class TellLog:
    def __init__(self, database: Database) -> None:
        self._logs = ListRecords(database, "tells", "tells", KeptTell)  # the oldest first
        self._awaited: set[str] = set()  # who may have a tell in doubt, so that other commands read nothing

    def latest(self, name: str) -> list[KeptTell]:
        return self._logs.get(name)

    def add(self, name: str, tell: KeptTell) -> None:
        tells = self.latest(name)
        if len(tells) >= _KEPT:
            tells.remove(_least_missed(tells))
        self._logs.put(name, [*tells, tell])
        if tell.in_doubt:
            self._awaited.add(name)

    def in_doubt(self, name: str) -> list[KeptTell]:
        if tells := [tell for tell in self.latest(name) if tell.in_doubt]:
            self._awaited.add(name)
        return tells

    def heard_from(self, name: str) -> None:
        """A command shows that the link works, and so that what was sent before it has arrived."""
        if name in self._awaited:
            self._awaited.remove(name)
            tells = self.latest(name)
            for tell in tells:
                tell.in_doubt = False
            self._logs.put(name, tells)


def _least_missed(tells: list[KeptTell]) -> KeptTell:
    """The oldest that has arrived, or else the busiest sender's, so that a flood pushes out only itself."""
    sent = Counter(tell.sender for tell in tells)
    return min(tells, key=lambda tell: (tell.in_doubt, -sent[tell.sender] if tell.in_doubt else 0))
