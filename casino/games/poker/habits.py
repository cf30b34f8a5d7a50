"""What a house player has noticed of its opponents, and what their moves say about their cards."""

from typing import Literal, TypeAlias

from attrs import define

from casino.games.poker.events import BoardDealt, ButtonPlaced, Discarded, DrawBegan
from casino.kit.bet_events import Anted, Called, Checked, Folded, Posted, Raised
from casino.kit.events import Event

Spot: TypeAlias = Literal["unraised", "raised", "checked to", "bet into", "reraised", "drawing"]

# How often a stranger is taken to fold, to check or call, and to raise. To stand pat counts as a raise.
_STRANGER: dict[Spot, tuple[float, float, float]] = {
    "unraised": (0.45, 0.32, 0.23),
    "raised": (0.55, 0.35, 0.10),
    "checked to": (0.0, 0.65, 0.35),
    "bet into": (0.42, 0.46, 0.12),
    "reraised": (0.30, 0.52, 0.18),
    "drawing": (0.0, 0.98, 0.02),
}
_FOLD, _STAY, _RAISE = range(3)
_FADING = 0.98  # of older moves at each new one, so that a change of gear is noticed
_MOST_REMEMBERED = 64


@define
class Read:
    """One opponent in one hand. Shares are of the hands that they could hold, counted from the best."""

    first_share: float = 1.0  # that would have played the first round as they did
    later_share: float = 1.0  # of those, that would have played the later rounds so
    drew: int | None = None


def by_size(share: float, pots: float) -> float:
    """A share of hands that is right for a bet of the usual size, for a bet of this many pots."""
    return float(share ** min(max(pots / 0.8, 0.3) ** 0.5, 3))


class Watcher:
    def __init__(self, prejudice: float) -> None:
        """`prejudice` is how many moves it takes to outweigh what is assumed of a stranger."""
        self._prejudice = prejudice
        self._counts: dict[str, dict[Spot, list[float]]] = {}
        self.reads: dict[str, Read] = {}
        self._first_round = True
        self._raisers: set[str] = set()
        self._pot = 0

    def observe(self, event: Event) -> None:
        match event:
            case ButtonPlaced():
                self.reads = {name: Read() for name in event.order}
                self._first_round, self._raisers, self._pot = True, set(), 0
                if len(self._counts) > _MOST_REMEMBERED:
                    self._counts = {name: self._counts.get(name, {}) for name in event.order}
            case Anted():
                self._pot += event.amount * len(self.reads)
            case Posted():
                self._pot += event.amount
            case BoardDealt() | DrawBegan():
                self._first_round, self._raisers, self._pot = False, set(), event.pot
            case Discarded():
                self.reads[event.name].drew = event.count
                self._count(event.name, "drawing", _STAY if event.count else _RAISE)
            case Folded():
                self._count(event.name, self.spot(event.name), _FOLD)
            case Checked() if not self._first_round:
                self._count(event.name, "checked to", _STAY)
            case Called():
                self._narrow(event.name, self.stays(event.name, self.spot(event.name)), event.cost)
                self._count(event.name, self.spot(event.name), _STAY)
            case Raised():
                self._narrow(event.name, self.raises(event.name, self.spot(event.name)), event.cost)
                self._count(event.name, self.spot(event.name), _RAISE)
                self._raisers.add(event.name)

    def spot(self, name: str, *, raised_again: bool = False) -> Spot:
        """What the player faces now, or would face after one more bet or raise."""
        if name in self._raisers:
            return "reraised"
        if self._raisers or raised_again:
            return "raised" if self._first_round else "bet into"
        return "unraised" if self._first_round else "checked to"

    def stays(self, name: str, spot: Spot) -> float:
        return 1 - self._rate(name, spot, _FOLD)

    def raises(self, name: str, spot: Spot) -> float:
        return self._rate(name, spot, _RAISE)

    def _rate(self, name: str, spot: Spot, move: int) -> float:
        seen = self._counts.get(name, {}).get(spot, [0.0] * 3)
        return (seen[move] + self._prejudice * _STRANGER[spot][move]) / (sum(seen) + self._prejudice)

    def _count(self, name: str, spot: Spot, move: int) -> None:
        habits = self._counts.setdefault(name, {})
        habits[spot] = [count * _FADING for count in habits.get(spot, [0.0] * 3)]
        habits[spot][move] += 1

    def _narrow(self, name: str, rate: float, cost: int) -> None:
        """Who makes a move one time in five is taken to make it with their best fifth."""
        share = by_size(rate, cost / self._pot)
        self._pot += cost
        if self._first_round:
            self.reads[name].first_share *= share
        else:
            self.reads[name].later_share *= share
