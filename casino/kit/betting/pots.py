"""The one pot builder: table stakes, side pots, and bets that nobody called."""

from collections.abc import Iterable, Mapping

from attrs import frozen


@frozen
class Pot:
    size: int
    contenders: tuple[str, ...]


class Stakes:
    """What each player has put into a hand and not yet been paid back."""

    def __init__(self, names: Iterable[str]) -> None:
        self.paid = dict.fromkeys(names, 0)
        self.dead = 0  # belongs to the main pot without being anyone's stake

    @property
    def total(self) -> int:
        return self.dead + sum(self.paid.values())

    def skim(self, level: int) -> dict[str, int]:
        """Removes and returns whatever each player has put in above this level."""
        excess = {name: paid - level for name, paid in self.paid.items() if paid > level}
        for name in excess:
            self.paid[name] = level
        return excess

    def pots(self, stacks_behind: Mapping[str, int]) -> list[Pot]:
        """The main pot, then the side pots, among the players still in and what they have left to bet."""
        top = max(self.paid.values())
        claims = {name: top if behind else self.paid[name] for name, behind in stacks_behind.items()}
        pots, floor, dead = [], 0, self.dead
        for level in sorted(set(claims.values())):
            size = dead + sum(min(paid, level) - floor for paid in self.paid.values() if paid > floor)
            if size:
                pots.append(Pot(size, tuple(name for name, claim in claims.items() if claim >= level)))
            floor, dead = level, 0
        return pots

    def clear(self) -> None:
        self.skim(0)
        self.dead = 0
