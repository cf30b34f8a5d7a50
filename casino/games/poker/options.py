"""A poker table's options. `min_bet` is the big blind, and the other forced bets follow it unless set."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import Factory, frozen

from casino.kit.options import TableOptions, rise
from casino.text.readers import MOST_GOLD


@frozen(kw_only=True)
class PokerOptions(TableOptions):
    remembers_stacks: ClassVar[bool] = True
    wordings: ClassVar[dict[str, str]] = {
        "blinds {}/{}": "small_blind {} min_bet {}",
        "blinds {}-{}": "small_blind {} min_bet {}",
        "big blind {}": "min_bet {}",
        "no ante": "ante 0",
    }
    labels: ClassVar[dict[str, str]] = {"min_bet": "Big blind"}

    small_blind: int = Factory(lambda self: max(self.min_bet // 2, 1), takes_self=True)
    ante: int = Factory(lambda self: self.min_bet // 10, takes_self=True)

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        if not 1 <= self.min_bet <= MOST_GOLD:
            return
        if not 1 <= self.small_blind <= self.min_bet:
            yield "small_blind", f"must be from 1 to the big blind, which is min_bet ({self.min_bet:,})"
        if not 0 <= self.ante <= MOST_GOLD:
            yield "ante", f"must be from 0 to {MOST_GOLD:,}"

    def small_blind_at(self, level: int) -> int:
        return self.small_blind * rise(level)

    def ante_at(self, level: int) -> int:
        return self.ante * rise(level)

    def describe_stakes(self, level: int = 0) -> str:
        ante = f"ante {self.ante_at(level):,}" if self.ante else "no ante"
        return f"blinds {self.small_blind_at(level):,}/{self.min_bet * rise(level):,}, {ante}"

    def plays_to_one_winner(self) -> bool:
        return True


@frozen(kw_only=True)
class HoldemOptions(PokerOptions):
    most_seats: ClassVar[int] = 9
