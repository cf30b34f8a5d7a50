"""Finished hands: finding a player's own, and forgetting those older than storage.history_days."""

import logging
from collections.abc import Iterator
from math import inf

from attrs import frozen

from casino.runtime.budgets import ENTRIES_A_SLICE, HANDS_A_SLICE
from casino.runtime.date_check import DAY
from casino.store.hands import Hands
from casino.tables.hands.record import Record
from casino.tables.state import Seat
from casino.text.words import counted
from casino.world.world import World

log = logging.getLogger(__name__)


@frozen
class PastHand:
    number: int
    ended: float
    record: Record
    name: str  # that its reader had in it; empty for a spectator


class History:
    def __init__(self, world: World, hands: Hands) -> None:
        self._world = world
        self._hands = hands
        if world.config.storage.history_days:
            world.sweep.add(self._sweep)

    def _dates_kept(self) -> tuple[float, float]:
        days = self._world.config.storage.history_days
        return self._world.dates.recent(days * DAY) if days else (-inf, inf)

    def of(self, name: str, seat: Seat | None, most: int, up_to: int | None) -> list[PastHand]:
        """The latest first. Hands that are past keeping are left out, swept yet or not."""
        first, last = self._dates_kept()
        rows = [
            (*row, name) for row in self._hands.played_by(name, most, up_to, seat.unlisted if seat else ())
        ]
        for former in self._world.people.former_names.of(name):
            rows += ((*row, former) for row in self._hands.played_by(former, most, up_to))
        return [
            PastHand(number, ended, Record.unpack(data), played_as)
            for number, ended, data, played_as in sorted(rows, reverse=True)[:most]
            if first <= ended <= last
        ]

    def as_watched(self, number: int) -> PastHand | None:
        first, last = self._dates_kept()
        row = self._hands.finished(number)
        return (
            PastHand(number, row[0], Record.unpack(row[1]), "") if row and first <= row[0] <= last else None
        )

    def _sweep(self) -> Iterator[None]:
        before, after = self._dates_kept()
        deleted = 0
        while old := self._hands.oldest(HANDS_A_SLICE, before, after):
            for number, data in old:
                self._hands.forget(number, Record.unpack(data).net)
            deleted += len(old)
            yield
        if deleted:
            log.info("Deleted %s older than storage.history_days.", counted(deleted, "hand"))
        while self._world.ledger.bring_forward(before, ENTRIES_A_SLICE, after):
            yield
