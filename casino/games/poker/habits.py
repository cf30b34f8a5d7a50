"""What a house player has noticed of its opponents, and what their moves say about their cards."""

from collections import defaultdict
from typing import Literal, TypeAlias

from attrs import define, field

from casino.games.poker.events import BoardDealt, ButtonPlaced, Discarded, DrawBegan, Revealed
from casino.games.poker.ranking import LEAST_STRAIGHT, strength
from casino.kit.bet_events import Anted, Called, Checked, Folded, Posted, Raised
from casino.kit.events import Event

Spot: TypeAlias = Literal["unraised", "raised", "checked to", "bet into", "reraised", "drawing", "showing"]

# How often a stranger is taken to fold, to check or call, and to raise.
# In drawing, the last is to keep all five cards; in showing, to turn up nothing after having raised.
_STRANGER: dict[Spot, tuple[float, float, float]] = {
    "unraised": (0.45, 0.32, 0.23),
    "raised": (0.55, 0.35, 0.10),
    "checked to": (0.0, 0.65, 0.35),
    "bet into": (0.42, 0.46, 0.12),
    "reraised": (0.30, 0.52, 0.18),
    "drawing": (0.0, 0.98, 0.02),
    "showing": (0.0, 0.94, 0.06),
}
_FOLD, _STAY, _RAISE = range(3)
_FADING = 0.98  # of older moves at each new one, so that a change of gear is noticed
_MOST_REMEMBERED = 64
_USUAL_BET = 0.8  # in pots


@define
class Habits:
    counts: dict[Spot, list[float]] = field(factory=dict)
    usual_bet: float = _USUAL_BET


@define
class Read:
    """One opponent in one hand. Shares are of the hands that they could hold, counted from the best."""

    bluffs: float  # hands that are not what they claim to be, for each one that is
    first_share: float = 1.0  # that would have played the first round as they did
    later_share: float = 1.0  # of those, that would have played the later rounds so
    drew: int | None = None
    raised: bool = False


def by_size(share: float, pots: float, usual: float = _USUAL_BET) -> float:
    """A share of hands that is right for a bet of the usual size, for a bet of this many pots."""
    return float(share ** min(max(pots / usual, 0.3) ** 0.5, 3))


def _is_nothing(cards: tuple[str, ...], board: tuple[str, ...]) -> bool:
    """No pair of one's own, nothing better, and in Hold 'Em no ace or king."""
    ranks = [card[0] for card in cards + board]
    if any(ranks.count(card[0]) > 1 or (len(cards) == 2 and card[0] in "AK") for card in cards):
        return False
    return len(ranks) < 5 or strength(cards + board) < LEAST_STRAIGHT


class Watcher:
    def __init__(self, prejudice: float) -> None:
        """`prejudice` is how many moves it takes to outweigh what is assumed of a stranger."""
        self._prejudice = prejudice
        self._habits: defaultdict[str, Habits] = defaultdict(Habits)
        self.reads: dict[str, Read] = {}
        self._first_round = True
        self._raisers: set[str] = set()
        self._pot = 0

    def observe(self, event: Event) -> None:
        match event:
            case ButtonPlaced():
                self.reads = {name: Read(self._bluffs(name)) for name in event.order}
                self._first_round, self._raisers, self._pot = True, set(), 0
                while len(self._habits) > _MOST_REMEMBERED:
                    del self._habits[next(name for name in self._habits if name not in self.reads)]
            case _ if not self.reads:
                pass  # it sat down in the middle of a hand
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
                self._note_raise(event.name, event.cost)
            case Revealed() if event.name in self.reads and self.reads[event.name].raised:
                self.reads[event.name].raised = False  # an all-in hand is shown twice
                self._count(event.name, "showing", _RAISE if _is_nothing(event.cards, event.board) else _STAY)

    def _note_raise(self, name: str, cost: int) -> None:
        spot, pots, habits = self.spot(name), cost / self._pot, self._habits[name]
        self._narrow(name, self.raises(name, spot), cost)
        self._count(name, spot, _RAISE)
        habits.usual_bet += (pots - habits.usual_bet) / (2 * self._prejudice)
        self._raisers.add(name)
        self.reads[name].raised = True

    def _bluffs(self, name: str) -> float:
        """About half of all bluffs have turned into something by the showdown."""
        share = min(2 * self.raises(name, "showing"), 0.9)
        return share / (1 - share)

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
        seen = self._habits[name].counts.get(spot, [0.0] * 3)
        return (seen[move] + self._prejudice * _STRANGER[spot][move]) / (sum(seen) + self._prejudice)

    def _count(self, name: str, spot: Spot, move: int) -> None:
        counts = self._habits[name].counts
        counts[spot] = [count * _FADING for count in counts.get(spot, [0.0] * 3)]
        counts[spot][move] += 1

    def _narrow(self, name: str, rate: float, cost: int) -> None:
        """Who makes a move one time in five is taken to make it with their best fifth."""
        share = by_size(rate, cost / self._pot, self._habits[name].usual_bet)
        self._pot += cost
        if self._first_round:
            self.reads[name].first_share *= share
        else:
            self.reads[name].later_share *= share
