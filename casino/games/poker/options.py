"""A poker table's options. Every forced bet follows from `min_bet`."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import frozen

from casino.kit.options import TableOptions, rise


def ante(min_bet: int) -> int:
    return min_bet // 10


def small_blind(min_bet: int) -> int:
    return min_bet // 2


@frozen(kw_only=True)
class PokerOptions(TableOptions):
    remembers_stacks: ClassVar[bool] = True

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        if self.min_bet % 10:
            yield "min_bet", "must be a multiple of 10, because the ante is a tenth of it"

    def describe_stakes(self, level: int = 0) -> str:
        big = self.min_bet * rise(level)
        return f"blinds {small_blind(big):,}/{big:,}, ante {ante(big):,}"

    def plays_to_one_winner(self) -> bool:
        return True
