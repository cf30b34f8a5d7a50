"""A house player: it bets on the worth of its pieces and its place in the order, and searches the board."""

import math
from collections import Counter
from random import Random
from statistics import fmean

from attrs import frozen

from casino.games.chess.board import Board
from casino.games.chess.commands import Place, offer_move
from casino.games.chess.hand import CARD_STAGES, MOVING, PLACING
from casino.games.chess.options import ChessOptions
from casino.games.chess.search import WORTH, Search
from casino.kit.bet_events import Called, Checked, Folded, Raised
from casino.kit.bets import Call, Check, Fold, RaiseTo
from casino.kit.events import Event
from casino.kit.hand import View
from casino.kit.house import HousePlayer, PlayStyle, Situation, Thought
from casino.kit.offers import Offer


@frozen
class Temper:
    caution: float  # how much more than the bare odds it wants for a call
    raises_at: float  # how far from an even share toward certainty it must be to raise
    bluffs: float
    size: float  # of a raise, in pots
    heed: float  # how much it reads into a rival's raise


_TEMPERS = {
    "tight": Temper(caution=0.04, raises_at=0.24, bluffs=0.02, size=0.7, heed=1.0),
    "wild": Temper(caution=-0.02, raises_at=0.08, bluffs=0.18, size=1.0, heed=0.6),
    "watchful": Temper(caution=0.02, raises_at=0.18, bluffs=0.06, size=0.6, heed=1.3),
    "steady": Temper(caution=0.01, raises_at=0.15, bluffs=0.07, size=0.7, heed=1.0),
}
# How quickly an edge in pieces becomes an edge in the pot, and what each later place in the order is worth.
# Alone with one rival, pieces decide and it is best to go first; in a crowd it is best to go last.
_DUEL, _CROWD = (1.8, -0.65), (0.7, 0.2)
_RAISE_TELLS = 0.5  # the extra worth that a raise suggests, from one who seldom raises


class ChessHousePlayer(HousePlayer[ChessOptions]):
    def __init__(self, name: str, style: PlayStyle, options: ChessOptions, rng: Random) -> None:
        super().__init__(name, style, options, rng)
        self.temper = _TEMPERS[style]
        self.turns: Counter[str] = Counter()
        self.raises: Counter[str] = Counter()
        self.bets_faced: Counter[str] = Counter()
        self.folds: Counter[str] = Counter()
        self.raised_this_hand: Counter[str] = Counter()

    def new_hand(self) -> None:
        self.raised_this_hand.clear()

    def observe(self, event: Event) -> None:
        if isinstance(event, Checked | Called | Raised | Folded):
            self.turns[event.name] += 1
        if isinstance(event, Called | Folded):
            self.bets_faced[event.name] += 1
            self.folds[event.name] += isinstance(event, Folded)
        if isinstance(event, Raised):
            self.raises[event.name] += 1
            self.raised_this_hand[event.name] += 1

    def decide(self, situation: Situation) -> Thought:
        view = situation.view
        search = Search(self.name, view["order"], self.rng)
        if view["stage"] == PLACING:
            unplaced = {
                seat["name"]: seat["unplaced"] for seat in view["seats"] if seat["name"] in view["order"]
            }
            kind, square = yield from search.best_placing(Board.from_view(view), unplaced)
            return Offer(Place, f"{kind} {square}").line()
        if view["stage"] == MOVING:
            return offer_move((yield from search.best_move(Board.from_view(view)))).line()
        return self._bet(situation)

    def _bet(self, situation: Situation) -> str:
        view, temper = situation.view, self.temper
        share, even = self._share(view), 1 / len(view["order"])
        call, lift = situation.offer(Call), situation.offer(RaiseTo)
        cost = call.cost or 0 if call else 0
        if lift and lift.min and lift.max:
            # Each raise already made asks for a better hand, so that two house players do not raise for ever.
            bar = temper.raises_at * (1 + self.raised_this_hand[self.name] * bool(cost) + bool(cost))
            if share > even + bar * (1 - even) or (not cost and self._bluffs(view["order"])):
                wanted = view["to_match"] + round(temper.size * (view["pot"] + cost))
                return lift.line(min(max(wanted, lift.min), lift.max))
        if not cost:
            return Offer(Check).line()
        stake = situation.seat["paid"] + cost
        beyond_reach = sum(max(seat["paid"] - stake, 0) for seat in view["seats"])
        odds = cost / (view["pot"] - beyond_reach + cost)
        return Offer(Call if self._share(view, stake) > odds + temper.caution else Fold).line()

    def _bluffs(self, order: list[str]) -> bool:
        """Often, if these rivals fold enough for any bet to pay; otherwise less, the less they fold."""
        all_fold = math.prod(
            (self.folds[name] + 1) / (self.bets_faced[name] + 3) for name in order if name != self.name
        )
        breaks_even = self.temper.size / (1 + self.temper.size)
        return self.rng.random() < (all_fold if all_fold > breaks_even else self.temper.bluffs * 3 * all_fold)

    def _share(self, view: View, stake: int = 0) -> float:
        """The part of the pot to expect against those who have put in at least `stake`, or are all in."""
        average = fmean(WORTH[kind] for kind in view["ranks"].values())
        seats = {seat["name"]: seat for seat in view["seats"]}
        spread, lateness = _DUEL if len(view["order"]) == 2 else _CROWD
        weights = {}
        for place, name in enumerate(view["order"]):
            seat = seats[name]
            known = [*seat.get("pieces", ()), *view["community_pieces"]]
            worth = sum(WORTH[kind] for kind in known) + average * (len(CARD_STAGES) - len(known))
            if name != self.name:
                candour = max(0.0, 1 - 1.5 * (self.raises[name] + 1) / (self.turns[name] + 5))
                worth += _RAISE_TELLS * self.temper.heed * candour * math.sqrt(self.raised_this_hand[name])
            if name == self.name or seat["paid"] >= stake or not seat["stack"]:
                weights[name] = math.exp(spread * worth + lateness * place)
        return weights[self.name] / sum(weights.values())
