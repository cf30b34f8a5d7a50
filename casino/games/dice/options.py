"""The keys of a dice poker table in an area file."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import frozen

from casino.kit.options import TableOptions, rise
from casino.text.words import did_you_mean

_STAKES = ("gold", "none", "item")


@frozen(kw_only=True)
class DiceOptions(TableOptions):
    most_seats: ClassVar[int] = 16

    seats: int = 4


@frozen(kw_only=True)
class LengOptions(DiceOptions):
    wordings: ClassVar[dict[str, str]] = {"ante {}": "min_bet {}"}
    labels: ClassVar[dict[str, str]] = {"min_bet": "Ante"}

    def describe_stakes(self, level: int = 0) -> str:
        return f"ante {self.min_bet * rise(level):,}"

    def plays_to_one_winner(self) -> bool:
        return True


@frozen(kw_only=True)
class KaedreniOptions(DiceOptions):
    wordings: ClassVar[dict[str, str]] = {"for honour": "stakes none", "for items": "stakes item"}
    choices: ClassVar[dict[str, tuple[str, ...]]] = {"stakes": _STAKES}

    stakes: str = "gold"

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        if self.stakes not in _STAKES:
            yield "stakes", f'must be "gold", "none" or "item".{did_you_mean(self.stakes, _STAKES)}'
        if self.stakes == "item" and self.house_players:
            yield "house_players", 'must be 0 where stakes = "item": house players carry nothing to stake'

    def describe_stakes(self, level: int = 0) -> str:
        return {"none": "for honour", "item": "for items"}.get(self.stakes) or super().describe_stakes(level)

    def least_stack(self) -> int:
        return self.min_bet if self.stakes == "gold" else 0
