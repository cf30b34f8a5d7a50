"""The keys of a Dragon-Deck table in an area file."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import Factory, frozen

from casino.kit.options import TableOptions, rise
from casino.text.readers import MOST_GOLD


@frozen(kw_only=True)
class DragonOptions(TableOptions):
    most_seats: ClassVar[int] = 8  # eight hands and all their draws take 80 of the 81 cards

    seats: int = 8
    min_bet: int = 1
    ante: int = 10
    min_buyin: int = Factory(lambda self: 20 * max(self.ante, self.min_bet), takes_self=True)
    max_buyin: int = Factory(lambda self: max(5 * self.min_buyin, 1000), takes_self=True)
    freezeout: bool = True
    # Fewer players get through more hands in half an hour.
    hands_per_level: int = Factory(lambda self: max(2, 17 // max(self.seats, 2)), takes_self=True)
    weapons_reach_cross: bool = False

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        if not 1 <= self.ante <= MOST_GOLD:
            yield "ante", f"must be from 1 to {MOST_GOLD:,}"

    def least_ante(self, level: int) -> int:
        return rise(level)

    def usual_ante(self, level: int) -> int:
        return max(self.ante, self.least_ante(level))

    def describe_stakes(self, level: int = 0) -> str:
        usual, least = self.usual_ante(level), self.least_ante(level)
        return f"ante {usual:,}" + (f", at least {least:,}" if 1 < least < usual else "")

    def plays_to_one_winner(self) -> bool:
        return True
