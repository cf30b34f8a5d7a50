"""Chances of winning from the dice on show. Every duel is solved beforehand, by scripts/training/dice.

`places` are the hands that contest a pot, in playing order, and `me` is an index into them.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from math import prod
from operator import mul

from casino.games.dice.house.hands import PLACES, Spread, endings, falls_short, keeps
from casino.kit.charts import chart

CERTAIN = 60_000  # a chance of 1, in the charts of duels
DRAWS = 8  # Leng's chart has this many keeps for each duel, to be picked among at random


class Odds(ABC):
    duels: str  # the chart of the earlier player's chance, for each two hands

    def duel(self, places: Sequence[int], me: int, rival: int) -> float:
        """The chance of winning if only these two stay in, and both reroll as well as can be."""
        if rival < me:
            return 1 - self.duel(places, rival, me)
        wins: int = chart(__package__, self.duels, "H")[places[me] * PLACES + places[rival]]
        return wins / CERTAIN

    def chance(self, places: Sequence[int], me: int) -> float:
        """Before anyone has rerolled. Exact between two players, and an estimate among more."""
        if len(places) <= 2:
            return self.duel(places, me, 1 - me) if len(places) == 2 else 1
        shares = self._shares(places)
        return shares[me] / sum(shares)

    def _shares(self, places: Sequence[int]) -> list[float]:
        """Each player's chance, if each rerolls as for a duel with the best of the others."""
        plans = [duel_keeps(places, player)[0] for player in range(len(places))]
        shares = []
        for player, plan in enumerate(plans):
            chances: Iterable[float] = endings(plan).values()
            for other in plans[:player] + plans[player + 1 :]:
                chances = map(mul, chances, map(falls_short(other).__getitem__, endings(plan)))
            shares.append(sum(chances))
        return shares

    @abstractmethod
    def worth(self, places: Sequence[int], me: int) -> Spread:
        """The chance that each final hand would win, when it is this player's time to reroll."""


class Together(Odds):
    """Leng, where nobody knows what the others will keep."""

    duels = "leng"

    def worth(self, places: Sequence[int], me: int) -> Spread:
        if len(places) == 2:
            spreads = map(falls_short, duel_keeps(places, 1 - me))
            return [total / DRAWS for total in map(sum, zip(*spreads, strict=True))]
        rivals = (rival for rival in range(len(places)) if rival != me)
        return _product(falls_short(duel_keeps(places, rival)[0]) for rival in rivals)


class InTurn(Odds):
    """Kaedreni, where each sees what they must beat."""

    duels = "kaedreni"

    def worth(self, places: Sequence[int], me: int) -> Spread:
        survival = chart(__package__, "survival", "f")
        worth = _product(survival[place * PLACES : (place + 1) * PLACES] for place in places[me + 1 :])
        if me:
            leader = max(places[:me])
            worth[: leader + 1] = [0.0] * leader + [worth[leader] / (1 + places[:me].count(leader))]
        return worth

    def _shares(self, places: Sequence[int]) -> list[float]:
        """As in Leng, but scaled by what rerolling sooner or later is worth against each rival."""
        players, blind = range(len(places)), Together()
        return [
            share
            * prod(
                (self.duel(places, me, rival) + 0.01) / (blind.duel(places, me, rival) + 0.01)
                for rival in players
                if rival != me
            )
            for me, share in enumerate(super()._shares(places))
        ]


def duel_keeps(places: Sequence[int], me: int) -> list[int]:
    """The balanced mix of keeps in Leng against the best of the other hands, the likeliest first."""
    start = DRAWS * (places[me] * PLACES + max((*places[:me], *places[me + 1 :])))
    return [keeps(places[me])[index] for index in chart(__package__, "keeps", "B")[start : start + DRAWS]]


def _product(spreads: Iterable[Spread]) -> list[float]:
    product: Iterable[float] = [1.0] * PLACES
    for spread in spreads:
        product = map(mul, product, spread)
    return list(product)
