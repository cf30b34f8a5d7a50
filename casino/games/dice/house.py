"""The house's dice players. They reroll and bet by the exact chances; style decides how much and how thin."""

from collections import Counter
from random import Random
from typing import ClassVar

from attrs import frozen

from casino.games.dice.commands import Pass, Reroll, Roll
from casino.games.dice.events import AllRolled, Rolled
from casino.games.dice.odds import InTurn, Odds, Together, Work, best_keep
from casino.games.dice.options import DiceOptions
from casino.games.dice.ranking import Dice
from casino.kit.bet_events import Called, Folded
from casino.kit.bets import Bet, Call, Check, Fold, RaiseTo
from casino.kit.events import Event
from casino.kit.house import HousePlayer, PlayStyle, Situation, Thought
from casino.kit.offers import Offer
from casino.kit.pots import Stakes

_MOST_POTS_WEIGHED = 3  # the largest; it bounds the work when many are all in


@frozen
class Temper:
    opening: int  # the most that it names as a blind stake, in minimum bets
    comfort: int  # the blind stake that it always accepts, in minimum bets
    nerve: float  # how often it accepts a larger one, when it will reroll last
    edge: float  # how far above an even share its chance must be for a raise
    size: float  # a raise, in pots, before its edge is counted
    price: float  # what a call must be worth for each gold that it costs
    cheek: float  # how often it raises a little without an edge
    memory: float  # how far it suits its raises to how the others have answered raises


TEMPERS: dict[PlayStyle, Temper] = {
    "tight": Temper(opening=1, comfort=4, nerve=0.5, edge=0.12, size=0.6, price=1.08, cheek=0, memory=0.3),
    "steady": Temper(opening=2, comfort=6, nerve=0.8, edge=0.06, size=0.7, price=1, cheek=0.03, memory=0.5),
    "watchful": Temper(opening=2, comfort=5, nerve=0.7, edge=0.06, size=0.7, price=1, cheek=0.05, memory=1),
    "wild": Temper(opening=4, comfort=12, nerve=1, edge=0.02, size=1.1, price=0.9, cheek=0.15, memory=0.3),
}


@frozen
class _Prize:
    """A pot that the player could win, and the dice of those who contest it."""

    size: int
    hands: tuple[Dice, ...]
    me: int


class DicePlayer(HousePlayer[DiceOptions]):
    reckoning: ClassVar[type[Odds]]

    def __init__(self, name: str, style: PlayStyle, options: DiceOptions, rng: Random) -> None:
        super().__init__(name, style, options, rng)
        self.temper = TEMPERS[style]
        self.odds = self.reckoning()
        self.calls: Counter[str] = Counter()
        self.folds: Counter[str] = Counter()
        self.dice_are_out = False

    def new_hand(self) -> None:
        self.odds = self.reckoning()
        self.dice_are_out = False

    def observe(self, event: Event) -> None:
        match event:
            case Rolled() | AllRolled():
                self.dice_are_out = True
            case Called() if self.dice_are_out:
                self.calls[event.name] += 1
            case Folded():
                self.folds[event.name] += 1

    def decide(self, situation: Situation) -> Thought:
        match situation.view["stage"]:
            case "stake":
                return self._bet_blind(situation)
            case "roll":
                return Offer(Roll).line()
            case "betting":
                return (yield from self._bet_on_the_dice(situation))
            case "reroll":
                return (yield from self._reroll(situation))
        return Offer(Pass).line()  # it owns no item to play for

    def _bet_blind(self, situation: Situation) -> str:
        """Before the roll the only edge is to reroll last, so a large stake is taken from no other seat."""
        min_bet, stake = situation.view["min_bet"], situation.view["to_match"]
        if bet := situation.offer(Bet):
            return _within(bet, min_bet * self.rng.randint(1, self.temper.opening))
        boldness = self.temper.nerve if situation.view["order"][-1] == self.name else 0
        if stake > self.temper.comfort * min_bet and self.rng.random() >= boldness:
            return _take(situation, Fold)
        raising = situation.offer(RaiseTo)
        if raising and stake <= self.temper.opening * min_bet and self.rng.random() < boldness / 3:
            return _within(raising, 2 * stake)
        return _take(situation, Call)

    def _bet_on_the_dice(self, situation: Situation) -> Thought:
        call = situation.offer(Call)
        cost = (call.cost or 0) if call else 0
        prizes = self._prizes(situation, cost)
        value = 0.0
        for prize in prizes:
            value += prize.size * (yield from self.odds.chance(prize.hands, prize.me))
        if (raising := situation.offer(RaiseTo)) and (by := (yield from self._raise_by(situation, cost))):
            return _within(raising, situation.view["to_match"] + by)
        if not cost:
            return _take(situation, Check)
        return _take(situation, Call if value >= cost * self.temper.price else Fold)

    def _raise_by(self, situation: Situation, cost: int) -> Work[int]:
        """0 for no raise. New gold is contested only by those who could match it."""
        view, temper = situation.view, self.temper
        seats = {seat["name"]: seat for seat in view["seats"]}
        able = [
            name for name in view["order"] if seats[name]["paid"] + seats[name]["stack"] > view["to_match"]
        ]
        if len(able) < 2:
            return 0
        hands = tuple(tuple(seats[name]["dice"]) for name in able)
        chance = yield from self.odds.chance(hands, able.index(self.name))
        edge, pot = chance - 1 / len(able), view["pot"] + cost
        rivals = [name for name in able if name != self.name]
        stubborn = temper.memory * (2 * max(map(self._call_rate, rivals)) - 1)  # from -1 to 1
        if edge > temper.edge:
            size = temper.size * (0.5 + 2 * edge) * 2**stubborn * self.rng.uniform(0.8, 1.2)
            return _rounded(pot * size, view["min_bet"])
        if not cost and edge > -0.2 and self.rng.random() < temper.cheek - stubborn / 2:
            return _rounded(pot / 3, view["min_bet"])
        return 0

    def _call_rate(self, name: str) -> float:
        """Starts at a half, and moves as the evidence comes in."""
        return (self.calls[name] + 2) / (self.calls[name] + self.folds[name] + 4)

    def _reroll(self, situation: Situation) -> Thought:
        dice = tuple(situation.seat["dice"])
        worths = []
        for prize in self._prizes(situation, 0):
            worth = yield from self.odds.worth(prize.hands, prize.me)
            worths.append([prize.size * chance for chance in worth])
        kept, _ = yield from best_keep(dice, list(map(sum, zip(*worths, strict=True))))
        thrown = list(range(len(dice)))
        for face in kept:
            thrown.remove(next(index for index in thrown if dice[index] == face))
        return (
            Offer(Reroll).line(*(index + 1 for index in thrown)) if thrown else Offer(Reroll, "NONE").line()
        )

    def _prizes(self, situation: Situation, cost: int) -> list[_Prize]:
        """The pots as they would stand after a call of this much. Honour counts as a pot of one."""
        view = situation.view
        seats = {seat["name"]: seat for seat in view["seats"]}
        stakes = Stakes(seats)
        stakes.paid.update({name: seat["paid"] for name, seat in seats.items()})
        stakes.dead = view["pot"] - stakes.total if view["pot"] else 1
        stakes.paid[self.name] += cost
        behind = {name: seats[name]["stack"] for name in view["order"]}
        behind[self.name] -= cost
        prizes = [
            _Prize(
                pot.size,
                tuple(tuple(seats[name]["dice"]) for name in pot.contenders),
                pot.contenders.index(self.name),
            )
            for pot in stakes.pots(behind)
            if self.name in pot.contenders
        ]
        return sorted(prizes, key=lambda prize: -prize.size)[:_MOST_POTS_WEIGHED]


class KaedreniPlayer(DicePlayer):
    reckoning = InTurn


class LengPlayer(DicePlayer):
    reckoning = Together


def _take(situation: Situation, kind: type[Call | Check | Fold]) -> str:
    offer = situation.offer(kind)
    assert offer is not None
    return offer.line()


def _within(offer: Offer, amount: int) -> str:
    assert offer.min is not None and offer.max is not None
    return offer.line(min(max(amount, offer.min), offer.max))


def _rounded(amount: float, min_bet: int) -> int:
    """To a sum that a person would name."""
    step = max(min_bet // 2, 1)
    return step * max(round(amount / step), 1)
