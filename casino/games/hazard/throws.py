"""What each throw does. The engine judges by this, and every odds figure is counted from the same judge."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Literal, TypeAlias

from attrs import frozen

Dice: TypeAlias = tuple[int, int]

# A first throw is a "nick", is "out", or sets the "chance". Then it is "made", "lost" or thrown "again".
Verdict: TypeAlias = Literal["nick", "out", "chance", "made", "lost", "again"]
DECIDING = ("nick", "out", "made", "lost")
WINNING = ("nick", "made")

MAINS = range(5, 10)
USUAL_MAIN = 7
CRABS = (2, 3, 12)

_WAYS = Counter(map(sum, product(range(1, 7), repeat=2)))


@frozen
class Layout:
    """The meaning of every total, for one game and one main."""

    main: int
    nicks: tuple[int, ...]
    outs: tuple[int, ...]
    losers: tuple[int, ...]  # once a chance is set
    chance_pays: bool

    def judge(self, total: int, chance: int | None) -> Verdict:
        if chance is None:
            return "nick" if total in self.nicks else "out" if total in self.outs else "chance"
        return "made" if total == chance else "lost" if total in self.losers else "again"

    def gain(self, verdict: Verdict) -> int:
        """What a deciding throw brings the caster, in wagers."""
        if verdict == "made":
            return 1 if self.chance_pays else 0
        return 1 if verdict == "nick" else -1

    def chances(self) -> list[int]:
        return [total for total in _WAYS if self.judge(total, None) == "chance"]


def kings_layout(crabs_lose: bool) -> Layout:
    return Layout(7, (7, 11), CRABS, (2, 3, 7, 12) if crabs_lose else (7,), chance_pays=False)


def old_layout(main: int) -> Layout:
    nicks = {6: (6, 12), 7: (7, 11), 8: (8, 12)}.get(main, (main,))
    outs = tuple(total for total in (2, 3, 11, 12) if total not in nicks)
    return Layout(main, nicks, outs, (main,), chance_pays=True)


def _ways(layout: Layout, chance: int | None, verdict: Verdict) -> int:
    return sum(ways for total, ways in _WAYS.items() if layout.judge(total, chance) == verdict)


@cache
def true_odds(layout: Layout, chance: int) -> Fraction:
    """Against the chance."""
    return Fraction(_ways(layout, chance, "lost"), _ways(layout, chance, "made"))


def customary_odds(layout: Layout, chance: int) -> Fraction:
    """Against the chance, as if only the main could lose."""
    return Fraction(_WAYS[layout.main], _WAYS[chance])


def endings(layout: Layout) -> dict[Verdict, Fraction]:
    """How likely a cast is to end each way."""
    nick, out = (Fraction(_ways(layout, None, verdict), 36) for verdict in ("nick", "out"))
    made = sum(Fraction(_WAYS[chance], 36) / (1 + true_odds(layout, chance)) for chance in layout.chances())
    return {"nick": nick, "out": out, "made": Fraction(made), "lost": 1 - nick - out - made}


def winning_share(layout: Layout) -> Fraction:
    return Fraction(sum(share for verdict, share in endings(layout).items() if verdict in WINNING))


def expected_loss(layout: Layout) -> Fraction:
    """The caster's, as a part of the wager."""
    return -Fraction(sum(share * layout.gain(verdict) for verdict, share in endings(layout).items()))
