"""The dice player in its seat: what it remembers, and the line that it types."""

from collections import defaultdict
from random import Random
from typing import ClassVar

from casino.games.dice.commands import Pass, Roll
from casino.games.dice.house import betting, gentle, judging
from casino.games.dice.house.hands import best_keep, reroll_line
from casino.games.dice.house.lookahead import Lookahead
from casino.games.dice.house.odds import InTurn, Odds, Sliced, Together, duel_keeps
from casino.games.dice.house.rivals import Rival
from casino.games.dice.house.spot import Spot
from casino.games.dice.house.styles import TEMPERS
from casino.games.dice.house.watching import Watch
from casino.games.dice.options import DiceOptions
from casino.kit.betting.commands import Bet, RaiseTo
from casino.kit.events import Event
from casino.kit.house import HousePlayer, Judgement, PlayStyle, Situation, Thought
from casino.kit.offers import Offer
from casino.kit.wagers import fold_line, raise_line, stay_line
from casino.text.syntax import Command

_WORTH_THE_WORSE_SEAT = 2  # stakes that a rival's mistakes must have come to
_WORTH_A_MIDDLE_SEAT = 0.5  # likewise; such a seat costs a few hundredths of the stake


class DicePlayer(HousePlayer[DiceOptions]):
    odds: ClassVar[Odds]

    def __init__(self, name: str, style: PlayStyle, options: DiceOptions, rng: Random) -> None:
        super().__init__(name, style, options, rng)
        self.temper = TEMPERS[style]
        self.rivals: defaultdict[str, Rival] = defaultdict(Rival)
        self.new_hand()

    def new_hand(self) -> None:
        self.watch = Watch(self.name, self.odds, self.rivals)
        for rival in self.rivals.values():
            rival.new_hand()

    def observe(self, event: Event) -> None:
        self.watch.observe(event)

    def decide(self, situation: Situation) -> Thought:
        match situation.view["stage"]:
            case "stake":
                return self._bet_blind(situation)
            case "roll":
                return Offer(Roll).line()
            case "betting":
                return (yield from self._bet(situation, Spot(situation, self.odds)))
            case "reroll":
                return reroll_line(
                    situation.seat["dice"], (yield from self._keep(Spot(situation, self.odds)))
                )
        return Offer(Pass).line()  # it owns no item to play for

    def judge(self, situation: Situation, move: Command) -> Judgement:
        match situation.view["stage"]:
            case "stake":
                return judging.judge_stake(situation)
            case "roll":
                return None  # there was nothing to choose
            case "betting":
                spot = Spot(situation, self.odds)
                return (yield from judging.judge_bet(situation, spot, move, self.watch.raisers))
            case "reroll":
                return (yield from judging.judge_reroll(situation, Spot(situation, self.odds), move))
        return (yield from super().judge(situation, move))

    @property
    def _is_gentle(self) -> bool:
        return self.options.house_skill == "gentle"

    def _bet_blind(self, situation: Situation) -> str:
        """Before the roll the only edges are to reroll later than a rival, and to bet better."""
        view, temper = situation.view, self.temper
        min_bet, stake, order = view["min_bet"], view["to_match"], view["order"]
        rivals = {name: self.rivals[name] for name in order if name != self.name}
        if situation.offer(Bet):
            named = min_bet * self.rng.randint(1, temper.opening)
            bold = self._is_gentle or all(_pays_for_the_seat(rival, named) for rival in rivals.values())
            return raise_line(situation, named if bold else min_bet)
        if self._is_gentle:
            return stay_line(situation) if stake <= temper.comfort * min_bet else fold_line(situation)
        if view["first"] not in order and all(seat["house"] for seat in view["seats"] if not seat["folded"]):
            return fold_line(situation)  # a game would give the last seat to someone who ducked the first
        if order[-1] == self.name:
            taken = max(rival.takes_doubles.value * rival.slips(min_bet) for rival in rivals.values())
            if stake <= temper.opening * min_bet and self.rng.random() < temper.doubles * taken:
                return raise_line(situation, 2 * stake)
            return stay_line(situation)
        plays = stake <= temper.comfort * min_bet and self._has_edge(order, stake)
        return stay_line(situation) if plays else fold_line(situation)

    def _has_edge(self, order: list[str], stake: int) -> bool:
        """At this blind stake, in a seat that is not the last."""
        if (setter := self.watch.stake_setter) in order[order.index(self.name) + 1 :]:
            return _pays_for_the_seat(self.rivals[setter], stake)
        given = max(self.rivals[name].given for name in order if name != self.name)
        return betting.is_late(self.name, order) or given > _WORTH_A_MIDDLE_SEAT * stake

    def _bet(self, situation: Situation, spot: Spot) -> Thought:
        ahead = Lookahead(spot, self.watch.raisers)
        slipping = [name for name in spot.raisable() if self.rivals[name].slips(self.watch.stake)]
        may_raise = situation.offer(RaiseTo) and spot.raisable()
        if may_raise and (stake := (yield from self._raise_to(spot, ahead, slipping))):
            return raise_line(situation, stake)
        stays = not spot.cost or (yield from self._calls(spot, ahead, slipping))
        return stay_line(situation) if stays else fold_line(situation)

    def _raise_to(self, spot: Spot, ahead: Lookahead, slipping: list[str]) -> Sliced[int]:
        """0 for no raise."""
        if self._is_gentle:
            return gentle.raise_to(spot, self.temper.cheek, self.rng)
        if sound := (yield from betting.sound_raise(spot, ahead)):
            return betting.best_raise(spot, sound, self.rivals, slipping, self.temper.daring)
        stake = yield from betting.raise_from_behind(spot, self.rivals, slipping)
        if not stake and not spot.cost and len(spot.order) == 2 and slipping:
            is_close = spot.duel(self.name, slipping[0]) > 0.25
            return spot.level + 1 if is_close and self.rng.random() < self.temper.cheek else 0
        return stake

    def _calls(self, spot: Spot, ahead: Lookahead, slipping: list[str]) -> Sliced[bool]:
        if self._is_gentle:
            return gentle.calls(spot)
        mercy = {
            name: self.rivals[name].mercy(spot.look(name), facing_a_raise=True).value for name in slipping
        }
        return ahead.may_stay() and (yield from betting.gain_of_calling(spot, ahead, mercy)) >= 0

    def _keep(self, spot: Spot) -> Sliced[int]:
        if self._is_gentle:
            return gentle.keep(spot)
        return best_keep(spot.places[self.name], (yield from spot.worth_of_keeps()))


class KaedreniPlayer(DicePlayer):
    odds = InTurn()


class LengPlayer(DicePlayer):
    odds = Together()

    def _keep(self, spot: Spot) -> Sliced[int]:
        """In a duel it mixes its choices, since a rival who could foresee them would gain."""
        if len(spot.order) > 2 or self._is_gentle:
            return (yield from super()._keep(spot))
        mix = duel_keeps([spot.places[name] for name in spot.order], spot.order.index(self.name))
        return self.rng.choices(list(mix), list(mix.values()))[0]


def _pays_for_the_seat(rival: Rival, stake: int) -> bool:
    """Whether their mistakes are worth more than their advantage in rerolling later, at this blind stake."""
    return rival.given > _WORTH_THE_WORSE_SEAT * stake
