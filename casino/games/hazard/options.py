"""The keys of a Hazard table in an area file."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import Factory, frozen

from casino.games.hazard.throws import USUAL_MAIN, Layout, kings_layout, old_layout
from casino.kit.options import TableOptions
from casino.text.readers import MOST_GOLD


@frozen(kw_only=True)
class HazardOptions(TableOptions):
    most_seats: ClassVar[int] = 16
    wordings: ClassVar[dict[str, str]] = {"wager {}": "min_bet {}", "any dice": "cheating on"}
    labels: ClassVar[dict[str, str]] = {
        "setter": "Who bets against the caster",
        "cheating": "Crooked dice allowed",
    }
    choices: ClassVar[dict[str, tuple[str, ...]]] = {"setter": ("one", "all")}

    seats: int = 8
    setter: str = "one"
    cheating: bool = False
    dice_price: int = Factory(lambda self: self.min_bet, takes_self=True)  # for splitting a clean pair

    def layout(self, main: int = USUAL_MAIN) -> Layout:
        raise NotImplementedError

    def faults(self) -> Iterator[tuple[str, str]]:
        yield from super().faults()
        if self.setter not in ("one", "all"):
            yield "setter", 'must be "one" or "all"'
        if self.min_bet > 0 and not 1 <= self.dice_price <= MOST_GOLD:
            yield "dice_price", f"must be from 1 to {MOST_GOLD:,}"

    def describe_stakes(self, level: int = 0) -> str:
        return f"wager {self.min_bet:,}+" + (", any dice" if self.cheating else "")

    def least_stack(self) -> int:
        return self.min_bet

    def provable(self) -> bool:
        return not self.cheating

    def warning(self) -> str | None:
        if not self.cheating:
            return None
        return "Players may cheat at this table, and the house will not vouch for the dice. See RULES."


@frozen(kw_only=True)
class KingsOptions(HazardOptions):
    crabs_lose: bool = True

    def layout(self, main: int = USUAL_MAIN) -> Layout:
        return kings_layout(self.crabs_lose)


@frozen(kw_only=True)
class OldOptions(HazardOptions):
    def layout(self, main: int = USUAL_MAIN) -> Layout:
        return old_layout(main)
