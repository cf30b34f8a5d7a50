"""Ranks players, and divides the entry fees among them."""

from collections import Counter
from collections.abc import Mapping, Sequence


def prizes_by_place(pool: int, shares: Sequence[int], field: int) -> list[int]:
    """The shares of places that a small field leaves empty are spread over the rest."""
    shares = shares[:field]
    prizes = [pool * share // sum(shares) for share in shares]
    prizes[0] += pool - sum(prizes)
    return prizes


def divide(pool: int, shares: Sequence[int], places: Mapping[str, int]) -> dict[str, int]:
    """Those who tie for a place share the prizes of the places that they cover. The winner has odd coins."""
    by_place, tied = prizes_by_place(pool, shares, len(places)), Counter(places.values())
    prizes = {
        name: sum(by_place[place - 1 : place - 1 + tied[place]]) // tied[place]
        for name, place in places.items()
    }
    prizes[min(places, key=places.__getitem__)] += pool - sum(prizes.values())
    return prizes


def places_by(measures: Mapping[str, int], ahead: int) -> dict[str, int]:
    """The greatest first, behind `ahead` others. Equals share a place."""
    return {
        name: ahead + 1 + sum(other > measure for other in measures.values())
        for name, measure in measures.items()
    }
