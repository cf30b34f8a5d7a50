"""How much a house player in the back room doubts each caster, from what everyone at the table can see."""

from collections import Counter

from casino.games.hazard.back_room_events import Caught
from casino.games.hazard.events import Covered, CupTaken, SideTaken, Thrown
from casino.games.hazard.throws import DECIDING, WINNING
from casino.kit.events import Event

PROVEN = 40  # the most doubt there is, and what a caught cheat starts from
FORGIVEN = 2  # for each cast that goes the watcher's way


class Suspicion:
    def __init__(self, watcher: str, min_bet: int) -> None:
        self.stung = False  # the latest deciding throw went against the watcher
        self.same_dice = False  # and showed the faces that did so last time
        self._watcher = watcher
        self._min_bet = min_bet
        self._doubt: Counter[str] = Counter()
        self._stinging_faces: dict[str, frozenset[int]] = {}
        self._at_risk: Counter[str] = Counter()  # in this cast, by whether the caster should "win" or "lose"

    def of(self, caster: str) -> int:
        return self._doubt[caster]

    def observe(self, event: Event) -> None:
        match event:
            case CupTaken():
                self._at_risk = Counter(win=event.duties.get(self._watcher, 0))
            case Covered() if event.name == self._watcher:
                self._at_risk["win"] += event.amount
            case SideTaken() if event.taker == self._watcher:
                self._at_risk[event.on] += event.asks
            case Thrown() if event.verdict in DECIDING and event.caster != self._watcher:
                self._weigh(event)
            case Caught():
                self._doubt[event.caster] = PROVEN

    def _weigh(self, throw: Thrown) -> None:
        loss = self._at_risk["win" if throw.verdict in WINNING else "lose"]
        faces = frozenset(throw.dice)
        self.stung = loss > 0
        self.same_dice = self.stung and self._stinging_faces.get(throw.caster) == faces
        if self.stung:
            self._stinging_faces[throw.caster] = faces
            change = 1 + (loss > self._min_bet) + 3 * self.same_dice
        else:
            change = -FORGIVEN if self._at_risk.total() else 0
        self._doubt[throw.caster] = max(0, min(self._doubt[throw.caster] + change, PROVEN))
