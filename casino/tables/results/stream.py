"""The one stream of results. Scores, boards and whatever else remembers play are folds over it.

A table's accounts and a finishing tournament feed it, in the step that moves the gold.
"""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from attrs import field, frozen

from casino.kit.hand import Hand
from casino.tables.state import Seat

# "limit" is gold that went back to the house, as over the day's limit for its losses.
Kind: TypeAlias = Literal[
    "hand", "void hand", "forfeit", "stalemate", "abandoned game", "limit", "tournament"
]


@frozen
class Result:
    """Amounts are by name, and negative for a loss."""

    kind: Kind
    game: str
    where: str  # a table's room, or a tournament's source
    official: bool  # at one of the house's own tables or tournaments, and not a gentle one
    asset: str  # gold, or a tournament's chips
    nets: Mapping[str, int]  # of the people
    house_nets: Mapping[str, int]  # of the house players
    from_house: Mapping[str, int]  # the part of a person's net that is known to be the house's, if any
    unaided: Mapping[str, int]  # the part of that which no other person could have arranged, if any
    places: Mapping[str, int] = field(factory=dict)  # in a tournament
    hand: Hand[Any, Any] | None = field(default=None, kw_only=True)  # the engine of one that has ended
    group: str = ""  # whose members it was held for


class Fold:
    def count(self, result: Result, seat: Seat) -> None:
        """Called for each person in each result. Their name is the seat's.

        A write here would cost each player a page a hand. To count every hand, gather figures in a field
        of the seat, which is stored anyway, and write them in `store`.
        """
        raise NotImplementedError

    def store(self, seat: Seat, game: str) -> None:
        """Called every few hands, and when the seat is given up."""


class Results:
    def __init__(self, *folds: Fold) -> None:
        self._folds = folds

    def publish(self, result: Result, seats: Mapping[str, Seat]) -> None:
        for name in result.nets:
            seat = seats.get(name) or Seat(name, 0)
            for fold in self._folds:
                fold.count(result, seat)
            if name not in seats:
                self.store(seat, result.game)

    def store(self, seat: Seat, game: str) -> None:
        for fold in self._folds:
            fold.store(seat, game)
