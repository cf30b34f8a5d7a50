"""The keys of a blackjack table in an area file."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import Factory, frozen

from casino.kit.options import TableOptions
from casino.text.readers import MOST_GOLD


@frozen(kw_only=True)
class BlackjackOptions(TableOptions):
    fewest_players: ClassVar[int] = 1
    wordings: ClassVar[dict[str, str]] = {"bets {}-{}": "min_bet {} max_bet {}"}
    labels: ClassVar[dict[str, str]] = {"max_bet": "Largest bet"}

    max_bet: int = Factory(lambda self: min(50 * self.min_bet, MOST_GOLD), takes_self=True)

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        if self.min_bet > 0 and not self.min_bet <= self.max_bet <= MOST_GOLD:
            yield "max_bet", f"must be from min_bet ({self.min_bet:,}) to {MOST_GOLD:,}"

    def describe_stakes(self, level: int = 0) -> str:
        return f"bets {self.min_bet:,}-{self.max_bet:,}"

    def least_stack(self) -> int:
        return self.min_bet
