"""The solver's own view of the cards: what to keep, and which bucket a hand is in."""

from bisect import bisect
from collections import defaultdict
from functools import cache, lru_cache
from itertools import combinations
from random import Random
from statistics import fmean, quantiles

from casino.games.dragon.deck import DRAGON
from casino.games.dragon.scoring import BITS, ROYALS, faces, score

BUCKETS = 16
_CARDS = list(BITS.values())
_ARMOR = [faces(face) for face in ("Knight", "Squire", "Page", "Shield")]
_WEAPONS = [faces(face) for face in ("Sword", "Spear", "Axe")]


def _strength(hand):
    return score(hand, False).strength


def _traits(kept):
    kings, queens, princes = (kept & ROYALS).to_bytes(3, "little")
    return (
        kept.bit_count(),
        kept & BITS[DRAGON] > 0,
        sum(kept & face > 0 for face in _ARMOR),
        sum(kept & face > 0 for face in _WEAPONS),
        (kept & ROYALS).bit_count(),
        (kings & queens | kings & princes | queens & princes).bit_count(),
        kings > 0,
    )


def _floors(values):
    """The buckets narrow toward the top, where the large pots are played."""
    cuts = quantiles(values, n=1000)
    return [cuts[round(998 * (1 - (1 - number / BUCKETS) ** 1.7))] for number in range(1, BUCKETS)]


class Cards:
    def __init__(self, rng):
        self._strengths = sorted(_strength(sum(rng.sample(_CARDS, 7))) for _ in range(20_000))
        ends = defaultdict(list)
        for _ in range(300_000):
            seven = rng.sample(_CARDS, 7)
            ends[_traits(sum(seven[: rng.choice((4, 4, 4, 5))]))].append(self._place(sum(seven)) ** 3)
        self._hopes = {traits: fmean(places) for traits, places in ends.items() if len(places) >= 20}
        self.best_keep = lru_cache(maxsize=8)(self._best_keep)
        firsts, finals = [], []
        for _ in range(20_000):
            ten = rng.sample(_CARDS, 10)
            worth, kept = self.best_keep(sum(ten[:7]))
            firsts.append(worth)
            finals.append(self._place(kept + sum(ten[7 : 14 - kept.bit_count()])))
        self._first_floors, self._final_floors = _floors(firsts), _floors(finals)
        self.examples = [
            (bisect(self._first_floors, first), bisect(self._final_floors, final))
            for first, final in zip(firsts, finals, strict=True)
        ]

    def _place(self, hand):
        return bisect(self._strengths, _strength(hand)) / len(self._strengths)

    def _best_keep(self, hand):
        """Its worth, and the cards. Only four are kept, unless more are needed for what the hand makes."""
        cards, made = [card for card in _CARDS if card & hand], _strength(hand)
        best = (0, 0)
        for size in range(4, 8):
            is_whole = False
            for kept in map(sum, combinations(cards, size)):
                hope, sure = self._hopes.get(_traits(kept), 0), self._place(kept) ** 3
                best = max(best, (max(hope, sure) + 0.1 * min(hope, sure), kept))
                is_whole = is_whole or _strength(kept)[:2] == made[:2]
            if is_whole:
                break
        return best

    def bucket(self, hand, drawn):
        if drawn:
            return bisect(self._final_floors, self._place(hand))
        return bisect(self._first_floors, self.best_keep(hand)[0])


@cache
def cards(seed):
    return Cards(Random(seed))
