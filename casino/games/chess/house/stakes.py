"""What it is worth to bring one's bet to each amount, given what the rivals may hold and how they answer."""

from collections.abc import Mapping
from math import prod
from operator import mul
from typing import NamedTuple

from casino.games.chess.house.habits import Rival
from casino.games.chess.house.odds import Spread, beats
from casino.games.chess.house.spots import FOLD, STAY, number
from casino.games.chess.house.story import Story
from casino.kit.house import Situation

_RERAISE = 0.8  # in pots: the size that a rival's raise is taken to be


class Answer(NamedTuple):
    """One way in which a rival may stay in the hand."""

    name: str
    chance: float
    hands: Spread  # those that they would do it with; these add up to `chance`


class Stakes:
    """Amounts are bets in this round. It supposes that the betting ends after one more raise at most."""

    def __init__(self, situation: Situation, story: Story, grade: int, rivals: Mapping[str, Rival]) -> None:
        """`grade` is of its own hand."""
        view, self._seat = situation.view, situation.seat
        self._story, self._grade, self._rivals = story, grade, rivals
        self._order: list[str] = view["order"]
        self._seats = {seat["name"]: seat for seat in view["seats"]}
        self._level: int = view["to_match"]
        self._earlier = self._seat["paid"] - self._seat["bet"]
        self._dead: int = view["pot"] - sum(seat["paid"] for seat in view["seats"])  # left by leavers
        self.stay: int = min(self._level, self._reach(situation.name))
        self.most = min(self._reach(situation.name), max(map(self._reach, rivals)))  # that can be called

    def cost(self, to: float) -> float:
        return float(min(to, max(self.most, self.stay)) - self._seat["bet"])

    def pot(self, to: float) -> float:
        """What it could win once it has bet this much, if nobody put in more."""
        others = (seat["paid"] for seat in self._seats.values() if seat is not self._seat)
        return float(self._dead + self._earlier + to + sum(min(paid, self._earlier + to) for paid in others))

    def chances(self) -> float:
        """Its share of the pot against those who have matched the bet, as things stand."""
        matched = [name for name in self._rivals if not self._owed(name, self.stay)] or self._rivals
        return self._share([Answer(name, 1, self._rivals[name].holding) for name in matched], 1)

    def worth(self, to: int) -> float:
        """In gold, over folding."""
        to = min(to, max(self.most, self.stay))
        calls, raises = zip(*(self._answers(name, to) for name in self._rivals), strict=True)
        raised = 1 - prod(1 - each.chance for each in raises)
        calm = [_given(call, 1 - lift.chance) for call, lift in zip(calls, raises, strict=True)]
        worth = (1 - raised) * self._showdown(calm, to)
        if raised > 1e-6:
            pot = self.pot(to) + max(self._owed(name, to) for name in self._rivals)
            more = min(to + _RERAISE * pot, self.most)
            worth += raised * max(self._showdown(list(raises), more, called=True), -self.cost(to))
        return worth

    def _reach(self, name: str) -> int:
        return int(self._seats[name]["bet"] + self._seats[name]["stack"])

    def _owed(self, name: str, to: float) -> float:
        return float(max(min(to, self._reach(name)) - self._seats[name]["bet"], 0))

    def _answers(self, name: str, to: int) -> tuple[Answer, Answer]:
        """How a rival checks or calls, and how they raise."""
        (habits, hands, handicap), owed = self._rivals[name], self._owed(name, to)
        is_later = self._order.index(name) > self._order.index(self._seat["name"])
        if not owed and (to or not is_later or not self._reach(name)):
            return Answer(name, 1, hands), Answer(name, 0, ())
        ways = habits.ways(number(*self._story.spot(name, max(to - self._level, 0))), handicap)
        may_raise = min(self._reach(name), self.most) > to
        chances = list(zip(hands, ways[FOLD], ways[STAY], strict=True))
        raising = [held * (1 - fold - stay) for held, fold, stay in chances] if may_raise else []
        calling = [held * (stay if may_raise else 1 - fold) for held, fold, stay in chances]
        return Answer(name, sum(calling), calling), Answer(name, sum(raising), raising)

    def _showdown(self, answers: list[Answer], to: float, *, called: bool = False) -> float:
        """`called` supposes that at least one of the answers is given."""
        contested = 1 - prod(1 - each.chance for each in answers)
        if contested < 1e-6:
            return self.pot(to) - self.cost(to)
        pot = self.pot(to) + sum(each.chance * self._owed(each.name, to) for each in answers) / contested
        taken = self._share(answers, contested) * pot
        return (taken if called else contested * taken + (1 - contested) * self.pot(to)) - self.cost(to)

    def _share(self, answers: list[Answer], contested: float) -> float:
        me, against = self._seat["name"], 0.0
        likely = {each.name for each in answers if each.chance > contested / 2}
        for name, chance, hands in answers:
            if chance > 1e-9:
                board = [each for each in self._order if each in likely or each in (me, name)]
                split = beats(
                    self._story.round, self._grade, (board.index(me), board.index(name)), len(board)
                )
                against += chance / contested * (chance / sum(map(mul, hands, split)) - 1)
        return 1 / (1 + against)


def _given(answer: Answer, chance: float) -> Answer:
    return Answer(answer.name, answer.chance / chance, [each / chance for each in answer.hands])
