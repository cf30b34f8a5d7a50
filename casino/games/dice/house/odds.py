"""Chances of winning from the dice on show. Every duel is solved beforehand, by scripts/training/dice.

`places` are the hands that contest a pot, in playing order, and `me` is an index into them.
"""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Generator, Iterable, Sequence
from functools import cache
from itertools import accumulate
from operator import mul
from typing import TypeAlias, TypeVar

from casino.games.dice.house.hands import (
    PLACES,
    Spread,
    best_keep,
    endings,
    falls_short,
    keeps,
    worth_of_keeps,
)
from casino.kit.charts import chart

T = TypeVar("T")
Sliced: TypeAlias = Generator[None, None, T]  # yields after each piece of work

CERTAIN = 60_000  # a chance of 1, in the charts of duels
_MOST_RIVALS = 5  # the best; it bounds the work, and worse dice than theirs seldom matter
_LAPS = 4  # in which a crowd at Leng answer each other's plans
_REMEMBERED = 500  # crowds
MIXED, WHOLE = 5, 255  # Leng's chart has so many keeps for each duel, with weights that add up to so much


class Odds(ABC):
    duels: str  # the chart of the earlier player's chance, for each two hands

    def __init__(self) -> None:
        self._recent: dict[tuple[int, ...], list[float]] = {}  # all at a table weigh the same crowds

    def duel(self, places: Sequence[int], me: int, rival: int) -> float:
        """The chance of winning if only these two stay in, and both reroll as well as can be."""
        if rival < me:
            return 1 - self.duel(places, rival, me)
        wins: int = chart(__package__, self.duels, "H")[places[me] * PLACES + places[rival]]
        return wins / CERTAIN

    def chance(self, places: Sequence[int], me: int) -> Sliced[float]:
        """Before anyone has rerolled."""
        if len(places) <= 2:
            return self.duel(places, me, 1 - me) if len(places) == 2 else 1
        players = _contenders(places, me)
        crowd = tuple(places[player] for player in players)
        if (shares := self._recent.get(crowd)) is None:
            if len(self._recent) >= _REMEMBERED:
                self._recent.clear()
            shares = self._recent[crowd] = yield from self._shares(crowd)
        return shares[players.index(me)] / sum(shares)

    @abstractmethod
    def _shares(self, places: Sequence[int]) -> Sliced[list[float]]:
        """Each player's chance among three or more."""

    @abstractmethod
    def worth(self, places: Sequence[int], me: int) -> Sliced[Spread]:
        """The chance that each final hand would win, when it is this player's time to reroll."""


class Together(Odds):
    """Leng, where nobody knows what the others will keep."""

    duels = "leng"

    def worth(self, places: Sequence[int], me: int) -> Sliced[Spread]:
        if len(places) == 1:
            return _product(())
        if len(places) == 2:
            mix = duel_keeps(places, 1 - me)
            spreads = ([share * each for each in falls_short(keep)] for keep, share in mix.items())
            return list(map(sum, zip(*spreads, strict=True)))
        players = _contenders(places, me)
        _, plans = yield from _settle([places[player] for player in players])
        return _product(plan for player, plan in zip(players, plans, strict=True) if player != me)

    def _shares(self, places: Sequence[int]) -> Sliced[list[float]]:
        return (yield from _settle(places))[0]


def _settle(places: Sequence[int]) -> Sliced[tuple[list[float], list[list[float]]]]:
    """Each player's chance in a crowd at Leng, and how often their mix of keeps falls short of each hand.

    By fictitious play: they start as for a duel, and each in turn moves toward the best answer to the rest.
    """
    plans = [list(falls_short(next(iter(duel_keeps(places, at))))) for at in range(len(places))]
    shares = [0.0] * len(places)
    for lap in range(_LAPS):
        before, inertia = list(plans), lap / (lap + 2)
        for player, place in enumerate(places):
            yield
            means = worth_of_keeps(_product(plans[:player] + plans[player + 1 :]))
            keep = best_keep(place, means)
            pairs = zip(plans[player], falls_short(keep), strict=True)
            shares[player], plans[player] = means[keep], [new + inertia * (old - new) for old, new in pairs]
        if plans == before:
            break
    return shares, plans


class InTurn(Odds):
    """Kaedreni, where each sees what they must beat."""

    duels = "kaedreni"

    def worth(self, places: Sequence[int], me: int) -> Sliced[Spread]:
        yield
        worth = _product(map(_survival, places[me + 1 :]))
        if me:
            leader = max(places[:me])
            worth[: leader + 1] = [0.0] * leader + [worth[leader] / (1 + places[:me].count(leader))]
        return worth

    def _shares(self, places: Sequence[int]) -> Sliced[list[float]]:
        """Follows the lead round the table, as each rerolls against what they then have to beat."""
        holds = [list(_survival(places[-1]))]  # the chance that each hand survives those still to come
        for place in places[-2:0:-1]:
            holds.append(_product([holds[-1], _survival(place)]))
        leads: list[dict[int, float]] = []  # each player's chance of being in the lead with each hand
        to_beat = {-1: 1.0}
        for place in places[:-1]:
            yield
            lead, stands = _reroll_against(to_beat, place, holds.pop())
            leads = [{hand: chance * stands[hand] for hand, chance in each.items()} for each in leads] + [
                lead
            ]
            to_beat = {hand: chance * stands[hand] for hand, chance in to_beat.items() if hand >= 0}
            for hand, chance in lead.items():
                to_beat[hand] = to_beat.get(hand, 0) + chance
        last = _survival(places[-1])
        shares = [sum(chance * last[hand] for hand, chance in each.items()) for each in leads]
        return [*shares, max(1 - sum(shares), 0)]


def _reroll_against(
    to_beat: dict[int, float], place: int, holds: Spread
) -> tuple[dict[int, float], dict[int, float]]:
    """The chance of taking the lead with each hand, and the chance that each leading hand stands."""
    leaders, worths = sorted(to_beat), []
    for keep in _replies(place):
        hands, chances = _in_order(keep)
        below = [0, *accumulate(map(mul, chances, map(holds.__getitem__, hands)))]
        lost = (below[bisect_left(hands, each)] + below[bisect_right(hands, each)] for each in leaders)
        worths.append([(2 * below[-1] - each, keep) for each in lost])
    answered: defaultdict[int, list[int]] = defaultdict(list)
    for leader, choices in zip(leaders, zip(*worths, strict=True), strict=True):
        answered[max(choices)[1]].append(leader)
    lead: defaultdict[int, float] = defaultdict(float)
    stands: dict[int, float] = {}
    for keep, beaten in answered.items():
        stands.update(zip(beaten, map(falls_short(keep).__getitem__, beaten), strict=True))
        below = [0, *accumulate(map(to_beat.__getitem__, beaten))]
        for hand, chance in endings(keep).items():
            if hand >= beaten[0]:
                lead[hand] += (
                    chance * (below[bisect_left(beaten, hand)] + below[bisect_right(beaten, hand)]) / 2
                )
    return lead, stands


@cache
def _in_order(keep: int) -> tuple[list[int], list[float]]:
    hands = sorted(endings(keep))
    return hands, [endings(keep)[hand] for hand in hands]


def _replies(place: int) -> set[int]:
    """The few keeps that are the best way to beat some hand."""
    row = chart(__package__, "replies", "B")[place * PLACES : (place + 1) * PLACES]
    return {keeps(place)[index] for index in set(row)}


def _survival(place: int) -> Spread:
    """The chance that each hand survives this one's best reroll."""
    return chart(__package__, "survival", "f")[place * PLACES : (place + 1) * PLACES]


def duel_keeps(places: Sequence[int], me: int) -> dict[int, float]:
    """How often to choose each keep in Leng against the best of the other hands, the likeliest first."""
    start = 2 * MIXED * (places[me] * PLACES + max((*places[:me], *places[me + 1 :])))
    row = chart(__package__, "keeps", "B")[start : start + 2 * MIXED]
    pairs = zip(row[:MIXED], row[MIXED:], strict=True)
    return {keeps(places[me])[index]: weight / WHOLE for index, weight in pairs if weight}


def _contenders(places: Sequence[int], me: int) -> list[int]:
    rivals = sorted((player for player in range(len(places)) if player != me), key=places.__getitem__)
    return sorted([me, *rivals[-_MOST_RIVALS:]])


def _product(spreads: Iterable[Spread]) -> list[float]:
    product: Iterable[float] = [1.0] * PLACES
    for spread in spreads:
        product = map(mul, product, spread)
    return list(product)
