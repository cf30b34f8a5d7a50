"""One hand of cards, and the bet that rides on it. Splitting gives a player more boxes."""

from typing import Literal, TypeAlias

from attrs import define

from casino.games.blackjack.counting import ACE, BLACKJACK, count, value

MOST_BOXES = 4

Outcome: TypeAlias = Literal["natural", "win", "tie", "loss", "bust"]


@define(eq=False)
class Box:
    bet: int
    cards: tuple[str, ...] = ()
    split: bool = False
    standing: bool = False
    outcome: Outcome | None = None  # once it has been paid or taken

    @property
    def total(self) -> int:
        return count(self.cards).total

    @property
    def is_natural(self) -> bool:
        return len(self.cards) == 2 and not self.split and self.total == BLACKJACK

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and value(self.cards[0]) == value(self.cards[1])

    @property
    def is_finished(self) -> bool:
        split_ace = self.split and value(self.cards[0]) == ACE
        return self.standing or split_ace or self.total >= BLACKJACK

    def against(self, dealer: "Box") -> Outcome:
        ours, theirs = self.total, dealer.total
        if ours > BLACKJACK:
            return "bust"
        if self.is_natural != dealer.is_natural:
            return "natural" if self.is_natural else "loss"
        if ours == theirs:
            return "tie"
        return "win" if ours > theirs or theirs > BLACKJACK else "loss"

    def winnings(self, outcome: Outcome) -> int:
        """On top of the bet; negative if the bet is lost."""
        match outcome:
            case "natural":
                return self.bet * 3 // 2
            case "win":
                return self.bet
            case "tie":
                return 0
            case "loss" | "bust":
                return -self.bet
