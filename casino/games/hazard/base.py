"""What a hand of Hazard shows to its parts: the commands, and the back room."""

from abc import abstractmethod

from casino.games.hazard.options import HazardOptions
from casino.games.hazard.throws import Layout
from casino.games.hazard.turn_order import Carry
from casino.kit.hand import Hand


class BaseHand(Hand[HazardOptions, Carry]):
    caster: str  # who throws the dice
    layout: Layout
    chance: int | None  # the total that the caster must throw again, once the first throw has set one

    @abstractmethod
    def forfeit(self) -> None:
        """Ends the cast of a caught cheat."""
