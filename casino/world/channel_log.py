"""The latest lines of each channel."""

from attrs import frozen

from casino.store.database import Database
from casino.store.records import ListRecords

_LINES_KEPT = 20


@frozen
class Remark:
    speaker: str
    words: str
    at: float


class ChannelLog:
    def __init__(self, database: Database) -> None:
        self._histories = ListRecords(database, "channel", "remarks", Remark)

    def latest(self, channel: str) -> list[Remark]:
        return self._histories.get(channel)

    def add(self, channel: str, remark: Remark) -> None:
        self._histories.put(channel, [*self.latest(channel), remark][-_LINES_KEPT:])

    def clear(self, channel: str, speaker: str, words: str) -> int:
        """Removes this speaker's lines that hold these words, and returns how many there were."""
        remarks = self.latest(channel)
        kept = [
            each for each in remarks if each.speaker != speaker or words.lower() not in each.words.lower()
        ]
        self._histories.put(channel, kept)
        return len(remarks) - len(kept)
