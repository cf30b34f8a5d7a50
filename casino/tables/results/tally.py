"""Who is up and down in each private room, since it opened."""

from attrs import frozen

from casino.store.ledger import GOLD
from casino.store.tallies import Tallies
from casino.tables.results.stream import Fold, Result
from casino.tables.state import Seat
from casino.text.styled import Text, gold, listed, person

PRIVATE_SUFFIX = ".table"  # of a private room's id


@frozen
class Tally(Fold):
    _tallies: Tallies

    def count(self, result: Result, seat: Seat) -> None:
        if result.where.endswith(PRIVATE_SUFFIX) and result.asset == GOLD:
            self._tallies.add(result.where, seat.name, result.nets[seat.name])

    def of(self, room_id: str) -> dict[str, int]:
        return self._tallies.of(room_id) if room_id.endswith(PRIVATE_SUFFIX) else {}

    def describe(self, room_id: str, heading: str = "Tonight: ") -> Text | None:
        standings = [
            Text(person(name), " up " if net > 0 else " down ", gold(abs(net)))
            if net
            else Text(person(name), " even")
            for name, net in self.of(room_id).items()
        ]
        return Text(heading, listed(standings), ".") if standings else None

    def clear(self, room_id: str) -> None:
        self._tallies.clear(room_id)
