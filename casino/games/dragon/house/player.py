"""The Dragon-Deck player in its seat."""

from random import Random

from casino.games.dragon.commands import Discard
from casino.games.dragon.hand import ANTE, DRAW
from casino.games.dragon.house import betting, gentle, judging
from casino.games.dragon.house.duels import RIVALS_KEEP
from casino.games.dragon.house.hands import best_keep, discard_line, final_grade, first_grade
from casino.games.dragon.house.story import Story
from casino.games.dragon.house.strategy import advice_for
from casino.games.dragon.house.styles import TEMPERS
from casino.games.dragon.options import DragonOptions
from casino.games.dragon.scoring import bits_of
from casino.kit.events import Event
from casino.kit.house import HousePlayer, Judgement, PlayStyle, Situation, Thought, Verdict
from casino.kit.wagers import fold_line, stay_line
from casino.text.syntax import Command

_LARGEST_ANTE = 0.15  # as a share of its kitty


class DragonPlayer(HousePlayer[DragonOptions]):
    def __init__(self, name: str, style: PlayStyle, options: DragonOptions, rng: Random) -> None:
        super().__init__(name, style, options, rng)
        self.temper = TEMPERS[style]
        self.story = Story(name, options.min_bet, self.temper.doubt)
        self._dealt = self._kept = 0
        self._luck = 0.5

    def new_hand(self) -> None:
        self._luck = self.rng.random()  # once, so that a bet is read the same way for the rest of the hand

    def observe(self, event: Event) -> None:
        self.story.observe(event)

    def decide(self, situation: Situation) -> Thought:
        yield from ()  # it is too quick to need slices
        view, is_gentle = situation.view, self.options.house_skill == "gentle"
        if view["stage"] == ANTE:
            return self._answer_ante(situation)
        hand = bits_of(cards := situation.seat["cards"])
        if view["stage"] == DRAW:
            return discard_line(cards, gentle.keep(hand) if is_gentle else self._best_keep(hand))
        turn = self.story.turn(situation)
        if is_gentle:
            return betting.line_for(situation, gentle.choose(turn, hand, self.temper, self.rng))
        rivals = [self.story.habits(name) for name in view["order"] if name != self.name]
        advice = advice_for(self.story, situation, turn, self._luck)
        move = betting.choose(turn, advice, self._grade(hand), self.story, rivals, self.temper, self.rng)
        return betting.line_for(situation, move)

    def judge(self, situation: Situation, move: Command) -> Judgement:
        if situation.view["stage"] == ANTE:
            why = "The dealer acts last, so a large ante favours them a little, and declining is free."
            return Verdict(self._answer_ante(situation), None, why)
        cards = situation.seat["cards"]
        if isinstance(move, Discard):
            discards = [cards[index] for index in move.indices(cards)]
            return (yield from judging.judge_discard(situation, discards, self.options.weapons_reach_cross))
        turn = self.story.turn(situation)
        advice = advice_for(self.story, situation, turn, 0.5)
        return judging.judge_bet(situation, turn, advice, self._grade(bits_of(cards)), move)

    def _answer_ante(self, situation: Situation) -> str:
        usual = max(self.options.ante, situation.view["least_ante"])
        most = min(self.temper.largest_ante * usual, _LARGEST_ANTE * situation.seat["stack"])
        return stay_line(situation) if situation.view["ante"] <= most else fold_line(situation)

    def _best_keep(self, hand: int) -> int:
        if hand != self._dealt:
            self._dealt, self._kept = hand, best_keep(hand)
        return self._kept

    def _grade(self, hand: int) -> int:
        if self.story.drawn:
            # Only the charts for two know of the draws.
            wary = self.story.dealt > 2 and bool(self.story.kept_more & RIVALS_KEEP)
            return final_grade(hand, self.options.weapons_reach_cross, wary=wary)
        return first_grade(self._best_keep(hand))
