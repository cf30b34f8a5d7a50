"""The dice player in its seat: what it remembers, and the line that it types."""

from collections import defaultdict
from random import Random
from typing import ClassVar

from casino.games.dice.commands import Pass, Roll
from casino.games.dice.events import AllRolled, Forfeited, Rolled
from casino.games.dice.house import betting, gentle, judging
from casino.games.dice.house.hands import best_keep, number_of, reroll_line
from casino.games.dice.house.odds import InTurn, Odds, Together, duel_keeps
from casino.games.dice.house.rivals import Rival
from casino.games.dice.house.spot import Spot
from casino.games.dice.house.styles import TEMPERS
from casino.games.dice.options import DiceOptions
from casino.kit.betting.commands import Bet, RaiseTo
from casino.kit.betting.events import Called, Checked, Folded, Raised
from casino.kit.events import Event
from casino.kit.house import HousePlayer, Judgement, PlayStyle, Situation, Thought, Verdict
from casino.kit.offers import Offer
from casino.kit.wagers import fold_line, raise_line, stay_line
from casino.text.syntax import Command

_CLEAR_LEAD = 0.56


class DicePlayer(HousePlayer[DiceOptions]):
    odds: ClassVar[Odds]

    def __init__(self, name: str, style: PlayStyle, options: DiceOptions, rng: Random) -> None:
        super().__init__(name, style, options, rng)
        self.temper = TEMPERS[style]
        self.rivals: defaultdict[str, Rival] = defaultdict(Rival)
        self.new_hand()

    def new_hand(self) -> None:
        self.places: dict[str, int] = {}  # of those still in, in playing order
        self.stake_setter = ""
        self.have_raised: set[str] = set()  # since the roll
        self.asked: dict[str, tuple[float, float]] = {}  # each rival's chance against its raise, and the size

    def observe(self, event: Event) -> None:
        if isinstance(event, Raised | Called | Checked | Folded):
            self._note_bet(event)
        elif isinstance(event, Rolled):
            self.places[event.name] = number_of(event.dice)
        elif isinstance(event, AllRolled):
            self.places = {name: number_of(dice) for name, dice in event.hands.items()}
        elif isinstance(event, Forfeited):
            self.places.pop(event.name, None)

    def _note_bet(self, event: Raised | Called | Checked | Folded) -> None:
        name, raised = event.name, isinstance(event, Raised)
        if not self.places:
            self.stake_setter = name if raised else self.stake_setter
            return
        if name in self.asked:
            self.rivals[name].note_answer(*self.asked.pop(name), stayed=not isinstance(event, Folded))
        if name != self.name and name not in self.have_raised:
            if self._clearly_leads(name):
                self.rivals[name].presses.note(raised)
            elif isinstance(event, Raised):
                pot = (event.to - event.cost) * len(self.places)
                self.rivals[name].plunges |= event.cost > 2 * betting.PLUNGE * pot and not self.have_raised
        if isinstance(event, Folded):
            del self.places[name]
        elif raised:
            self.have_raised.add(name)
            if name != self.name:
                self.asked = {}

    def _clearly_leads(self, name: str) -> bool:
        places, index = list(self.places.values()), list(self.places).index(name)
        others = (other for other in range(len(places)) if other != index)
        return all(self.odds.duel(places, index, other) > _CLEAR_LEAD for other in others)

    def decide(self, situation: Situation) -> Thought:
        yield from ()  # it is too quick to need slices
        match situation.view["stage"]:
            case "stake":
                return self._bet_blind(situation)
            case "roll":
                return Offer(Roll).line()
            case "betting":
                return self._bet(situation, Spot(situation, self.odds))
            case "reroll":
                return reroll_line(situation.seat["dice"], self._keep(Spot(situation, self.odds)))
        return Offer(Pass).line()  # it owns no item to play for

    def judge(self, situation: Situation, move: Command) -> Judgement:
        match situation.view["stage"]:
            case "stake":
                return judging.judge_stake(situation)
            case "roll":
                return Verdict(Offer(Roll).line(), None, "There was nothing to choose.")
            case "betting":
                return judging.judge_bet(situation, Spot(situation, self.odds), move, self.have_raised)
            case "reroll":
                return judging.judge_reroll(situation, Spot(situation, self.odds), move)
        return (yield from super().judge(situation, move))

    @property
    def _is_gentle(self) -> bool:
        return self.options.house_skill == "gentle"

    def _bet_blind(self, situation: Situation) -> str:
        """Before the roll the only edges are to reroll later than a rival, and to bet better."""
        view, temper = situation.view, self.temper
        min_bet, stake, order = view["min_bet"], view["to_match"], view["order"]
        if situation.offer(Bet):
            bold = self._is_gentle or all(self.rivals[name].is_soft for name in order if name != self.name)
            return raise_line(situation, min_bet * self.rng.randint(1, temper.opening if bold else 1))
        if order[-1] == self.name and not self._is_gentle:
            if stake <= temper.opening * min_bet and self.rng.random() < temper.doubles:
                return raise_line(situation, 2 * stake)
            return stay_line(situation)
        has_edge = (
            self.stake_setter in order[: order.index(self.name)] or self.rivals[self.stake_setter].is_soft
        )
        most = temper.comfort * min_bet if has_edge or self._is_gentle else min_bet
        return stay_line(situation) if stake <= most else fold_line(situation)

    def _bet(self, situation: Situation, spot: Spot) -> str:
        if situation.offer(RaiseTo) and spot.raisable() and (stake := self._raise_to(spot)):
            stake = _rounded_up(stake, situation.view["min_bet"])
            for name in spot.raisable():
                by = min(stake, spot.reach(name), spot.reach(self.name)) - spot.level
                self.asked[name] = spot.duel(name, self.name), by / (spot.pot + spot.cost)
            return raise_line(situation, stake)
        return stay_line(situation) if not spot.cost or self._calls(spot) else fold_line(situation)

    def _raise_to(self, spot: Spot) -> int:
        """0 for no raise."""
        if self._is_gentle:
            return gentle.raise_to(spot, self.temper.cheek, self.rng)
        if betting.is_favourite(spot):
            return betting.best_raise(spot, self.rivals, self.temper.daring)
        if spot.cost or min(spot.duel(self.name, name) for name in spot.raisable()) < 0.25:
            return 0
        if len(spot.order) == 2 and self.rng.random() < self.temper.cheek:
            return spot.level + 1
        return betting.best_bluff(spot, self.rivals)

    def _calls(self, spot: Spot) -> bool:
        if self._is_gentle:
            return gentle.calls(spot)
        return betting.worth_of_calling(spot, self.rivals, self.have_raised) >= spot.cost

    def _keep(self, spot: Spot) -> int:
        if self._is_gentle:
            return gentle.keep(spot)
        return best_keep(spot.places[self.name], spot.worth_of_keeps())


class KaedreniPlayer(DicePlayer):
    odds = InTurn()


class LengPlayer(DicePlayer):
    odds = Together()

    def _keep(self, spot: Spot) -> int:
        """In a duel it mixes its choices, since a rival who could foresee them would gain."""
        if len(spot.order) > 2 or self._is_gentle:
            return super()._keep(spot)
        return self.rng.choice(
            duel_keeps([spot.places[name] for name in spot.order], spot.order.index(self.name))
        )


def _rounded_up(amount: int, min_bet: int) -> int:
    """To a sum that a person would name."""
    step = max(min_bet // 5, 1) if amount < 2 * min_bet else max(min_bet // 2, 1)
    return -(-amount // step) * step
