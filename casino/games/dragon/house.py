"""A house player at Dragon-Deck weighs its own chances against what its rivals' bets say of theirs."""

import math
from collections import defaultdict
from collections.abc import Generator
from random import Random
from statistics import fmean

from attrs import define, frozen

from casino.games.dragon.chances import Draw, best_draw, standing
from casino.games.dragon.commands import Discard
from casino.games.dragon.events import StageOpened
from casino.games.dragon.hand import ANTE, DRAW, SECOND_BETS
from casino.games.dragon.options import DragonOptions
from casino.games.dragon.scoring import BITS, bits_of
from casino.kit.bet_events import Called, Checked, Folded, Raised
from casino.kit.bets import Call, Check, Fold, RaiseTo
from casino.kit.events import Event
from casino.kit.house import HousePlayer, PlayStyle, Situation, Thought
from casino.kit.offers import Offer


@frozen
class Temper:
    caution: float  # how much better than the pot's odds a call must look
    bluffs: float  # how often it bets a poor hand when rivals may well fold
    bet_size: float  # in pots
    largest_ante: float  # as a share of its kitty
    memory: float  # how much of what it knows of a rival's habit survives each new sight of it


_TEMPERS: dict[PlayStyle, Temper] = {
    "tight": Temper(caution=0.06, bluffs=0.05, bet_size=0.6, largest_ante=0.06, memory=0.97),
    "steady": Temper(caution=0.03, bluffs=0.15, bet_size=0.7, largest_ante=0.12, memory=0.97),
    "watchful": Temper(caution=0.03, bluffs=0.25, bet_size=0.7, largest_ante=0.10, memory=0.93),
    "wild": Temper(caution=-0.01, bluffs=0.45, bet_size=1.0, largest_ante=0.35, memory=0.97),
}
_TOKEN_BET, _HUGE_BET = 0.15, 1.5  # in pots; a token bet says nothing of the cards behind it
_DOUBT = 0.12  # the chance that a rival's bets are no guide to their hand


@define
class Habit:
    """How often a rival does something when they could, starting from a guess."""

    rate: float
    weight: float = 5

    def note(self, did: bool, memory: float) -> None:
        self.weight = self.weight * memory + 1
        self.rate += (did - self.rate) / self.weight


class Rival:
    def __init__(self) -> None:
        self.bets, self.bets_hugely, self.stays = Habit(0.3), Habit(0.08), Habit(0.55)
        self.top_share = 1.0  # this hand's play puts their cards in this top share of all hands

    def beaten_by(self, place: float) -> float:
        above_their_floor = max(0.0, 1 - (1 - place) / self.top_share)
        return _DOUBT * place + (1 - _DOUBT) * above_their_floor


class DragonPlayer(HousePlayer[DragonOptions]):
    def __init__(self, name: str, style: PlayStyle, options: DragonOptions, rng: Random) -> None:
        super().__init__(name, style, options, rng)
        self.temper = _TEMPERS[style]
        self.rivals: defaultdict[str, Rival] = defaultdict(Rival)
        self.draw: Draw | None = None
        self.pot = self.level = 0

    def new_hand(self) -> None:
        self.draw = None
        for rival in self.rivals.values():
            rival.top_share = 1.0

    def observe(self, event: Event) -> None:
        match event:
            case StageOpened():
                self.pot, self.level = event.pot, 0
            case Raised():
                self._note_bet(self.rivals[event.name], (event.to - self.level) / self.pot)
                self.pot, self.level = self.pot + event.cost, event.to
            case Checked():
                self._note_bet(self.rivals[event.name], 0)
            case Called() | Folded():
                self._note_answer(self.rivals[event.name], stayed=isinstance(event, Called))
                self.pot += event.cost if isinstance(event, Called) else 0

    def _note_bet(self, rival: Rival, pots: float) -> None:
        rival.bets.note(pots > _TOKEN_BET, self.temper.memory)
        rival.bets_hugely.note(pots > _HUGE_BET, self.temper.memory)
        if pots > _TOKEN_BET:
            habit = rival.bets_hugely if pots > _HUGE_BET else rival.bets
            rival.top_share = min(habit.rate, rival.top_share * math.sqrt(habit.rate))

    def _note_answer(self, rival: Rival, *, stayed: bool) -> None:
        self._note_bet(rival, 0)
        if self.level > _TOKEN_BET * self.pot:
            rival.stays.note(stayed, self.temper.memory)
            rival.top_share = min(rival.top_share, max(rival.stays.rate, 0.1))

    def decide(self, situation: Situation) -> Thought:
        stage, seat = situation.view["stage"], situation.seat
        if stage == ANTE:
            affordable = situation.view["ante"] <= self.temper.largest_ante * seat["stack"]
            return (Call if affordable else Fold).syntax.name
        names = [each["name"] for each in situation.view["seats"] if not each["folded"]]
        rivals = [self.rivals[name] for name in names if name != self.name]
        if stage == SECOND_BETS:
            places = [standing(bits_of(seat["cards"]), self.options.weapons_reach_cross)]
            return self._wager(situation, rivals, places)
        draw = yield from self._plan(seat["cards"], len(rivals))
        if stage == DRAW:
            positions = [place for place, card in enumerate(seat["cards"], 1) if BITS[card] & draw.discards]
            return Offer(Discard, "" if positions else "NONE").line(*positions)
        return self._wager(situation, rivals, draw.standings)

    def _plan(self, cards: list[str], rivals: int) -> Generator[None, None, Draw]:
        if self.draw is None:
            self.draw = yield from best_draw(cards, rivals, self.options.weapons_reach_cross, self.rng)
        return self.draw

    def _wager(self, situation: Situation, rivals: list[Rival], places: list[float]) -> str:
        """`places` are where this hand may stand at the showdown."""
        chance = fmean(math.prod(rival.beaten_by(place) for rival in rivals) for place in places)
        pot, level = situation.view["pot"], situation.view["to_match"]
        call, bet = situation.offer(Call), situation.offer(RaiseTo)
        cost = call.cost if call and call.cost else 0
        if bet and bet.min and bet.max and (pots := self._bet_size(chance, rivals, level > _TOKEN_BET * pot)):
            return bet.line(max(bet.min, min(bet.max, level + round(pots * (pot + cost)))))
        if call:
            odds = cost / (pot + cost)
            return call.line() if chance > odds * (1 + 3 * self.temper.caution) else Fold.syntax.name
        if check := situation.offer(Check):
            return check.line()
        assert bet and bet.min
        return bet.line(bet.min)

    def _bet_size(self, chance: float, rivals: list[Rival], facing_a_bet: bool) -> float:
        """In pots; 0 not to bet or raise."""
        fair_share = 1 / (len(rivals) + 1)
        lead = (chance - fair_share) / (1 - fair_share)
        size = self.temper.bet_size * self.rng.uniform(0.7, 1.3)
        if lead > (0.4 if facing_a_bet else 0.2) + self.temper.caution:
            will_be_paid = max(rival.stays.rate for rival in rivals) > 0.8
            return size * (2 if will_be_paid and lead > 0.6 else 1)
        all_fold = math.prod(1 - rival.stays.rate for rival in rivals)
        if (
            not facing_a_bet
            and all_fold > 0.3
            and self.rng.random() < max(self.temper.bluffs, 3 * all_fold - 1.5)
        ):
            return size
        return 0
