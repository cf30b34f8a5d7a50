"""The keys that every table takes in an area file. A game's own options subclass these."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from attrs import Factory, frozen

from casino.text.readers import MOST_GOLD

_RISE = (1, 2, 3, 4, 6, 8, 12, 16, 25, 40, 60, 100)


def rise(level: int) -> int:
    """How many times their first size the stakes are at this level of a game played to one winner."""
    return _RISE[level] if level < len(_RISE) else _RISE[-1] << min(level - len(_RISE) + 1, 40)


@frozen(kw_only=True)
class TableOptions:
    fewest_players: ClassVar[int] = 2
    most_seats: ClassVar[int] = 6
    remembers_stacks: ClassVar[bool] = False  # who returns within an hour brings back what they left with
    # How the words of `describe_stakes` are typed back, and the keys that they stand for. {} is an amount.
    wordings: ClassVar[dict[str, str]] = {}
    # For the host's form: what a key is called, where its name will not do, and the values of a str.
    # An entry of a dict is `key.name`, and its first value is the usual one.
    labels: ClassVar[dict[str, str]] = {}
    choices: ClassVar[dict[str, tuple[str, ...]]] = {}

    seats: int = 6
    min_bet: int = 10
    min_buyin: int = Factory(lambda self: 20 * self.min_bet, takes_self=True)
    max_buyin: int = Factory(lambda self: max(100 * self.min_bet, self.min_buyin), takes_self=True)
    house_players: int = 0
    house_skill: Literal["sharp", "gentle"] = "sharp"
    turn_seconds: float = 30
    bank_seconds: float = 60
    pause_seconds: float = 3
    freezeout: bool = False
    hands_per_level: int = 6

    def faults(self) -> Iterator[tuple[str, str]]:
        """The key and cause of everything wrong with these values."""
        if not self.fewest_players <= self.seats <= self.most_seats:
            yield "seats", f"must be from {self.fewest_players} to {self.most_seats} for this game"
        for key in ("min_bet", "min_buyin", "max_buyin", "hands_per_level"):
            if not 1 <= getattr(self, key) <= MOST_GOLD:
                yield key, f"must be from 1 to {MOST_GOLD:,}"
        if 0 < self.min_buyin < self.least_stack():
            yield "min_buyin", f"must be at least {self.least_stack():,}, or nobody could be dealt in"
        if self.max_buyin < self.min_buyin:
            yield "max_buyin", f"must be at least min_buyin ({self.min_buyin:,})"
        if not 0 <= self.house_players <= self.most_seats:
            yield "house_players", f"must be from 0 to {self.most_seats}"
        if not 0 < self.turn_seconds <= 86400:
            yield "turn_seconds", "must be more than 0 and at most 86400"
        for key in ("bank_seconds", "pause_seconds"):
            if not 0 <= getattr(self, key) <= 86400:
                yield key, "must be from 0 to 86400"
        if self.freezeout and not self.plays_to_one_winner():
            yield "freezeout", "this game cannot be played to one winner"

    def describe_stakes(self, level: int = 0) -> str:
        """A few words for the list of tables: "blinds 5/10"."""
        return f"min bet {self.min_bet * rise(level):,}"

    @property
    def is_gentle(self) -> bool:
        return self.house_skill == "gentle"

    def least_stack(self) -> int:
        """Who has less is not dealt in. 0 means that the game is not played for gold."""
        return 1

    def plays_to_one_winner(self) -> bool:
        """Whether forced bets alone will bring the game to an end, as freezeouts and tournaments need."""
        return False

    def provable(self) -> bool:
        """Whether every card and die comes straight from the table's chance."""
        return True

    def warning(self) -> str | None:
        """Said at the door, and again at buy-in."""
        return None
