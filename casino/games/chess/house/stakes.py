"""What it is worth to bring one's bet to each amount, given what the rivals may hold and how they answer."""

from collections.abc import Mapping
from math import prod
from operator import mul
from typing import NamedTuple

from casino.games.chess.house.habits import Habits, usual_ways
from casino.games.chess.house.odds import Points, beats, points, variance
from casino.games.chess.house.spots import FOLD, STAY, raise_of
from casino.games.chess.house.story import Story
from casino.kit.house import Situation

_RERAISE = 0.8  # in pots: the size that a rival's raise is taken to be


class Answer(NamedTuple):
    """One way in which a rival may stay in the hand."""

    name: str
    chance: float
    hands: Points  # those that they would do it with; these add up to `chance`


class Stakes:
    """Amounts are bets in this round. It supposes that the betting ends after one more raise at most."""

    def __init__(
        self, situation: Situation, story: Story, habits: Mapping[str, Habits], hope: float = 0
    ) -> None:
        """`hope` is added to every estimate of its share of the pot."""
        view, self._seat = situation.view, situation.seat
        self._story, self._habits, self._hope = story, habits, hope
        self._order: list[str] = view["order"]
        self._seats = {seat["name"]: seat for seat in view["seats"]}
        self._rivals = [name for name in self._order if name != situation.name]
        self._holdings = {name: habits[name].holding(story, name) for name in self._rivals}
        self._grades = {name: story.grades(name) for name in self._rivals}
        self.strangeness = max(habits[name].strangeness for name in self._rivals)
        self._own = sum(map(points, self._seat["pieces"]))
        self._doubt = 2 * (story.most_cards - story.cards) * variance(story.any_card)
        self._level: int = view["to_match"]
        self._earlier = self._seat["paid"] - self._seat["bet"]
        self._dead: int = view["pot"] - sum(seat["paid"] for seat in view["seats"])  # left by leavers
        self.stay: int = min(self._level, self._reach(situation.name))
        self.most = min(
            self._reach(situation.name), max(map(self._reach, self._rivals))
        )  # that can be called

    def cost(self, to: float) -> float:
        return float(min(to, max(self.most, self.stay)) - self._seat["bet"])

    def pot(self, to: float) -> float:
        """What it could win once it has bet this much, if nobody put in more."""
        others = (seat["paid"] for seat in self._seats.values() if seat is not self._seat)
        return float(self._dead + self._earlier + to + sum(min(paid, self._earlier + to) for paid in others))

    def chances(self) -> float:
        """Its share of the pot against those who have matched the bet, as things stand."""
        matched = [name for name in self._rivals if not self._owed(name, self.stay)] or self._rivals
        return self._share([Answer(name, 1, self._holdings[name]) for name in matched], 1)

    def usually(self, to: int | None) -> float:
        """How often balanced play, with a hand of this grade, folds or brings its bet to about this much."""
        name, cost, pot = self._seat["name"], self.cost(self.stay), self.pot(self.stay)
        ways = usual_ways(self._story.spot(name, cost, pot - cost), self._story.grades(name)[self._own])
        return ways[FOLD if to is None else STAY if to <= self.stay else raise_of((to - self.stay) / pot)]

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
        hands, owed = self._holdings[name], self._owed(name, to)
        is_later = self._order.index(name) > self._order.index(self._seat["name"])
        if not owed and (to or not is_later or not self._reach(name)):
            return Answer(name, 1, hands), Answer(name, 0, ())
        ways = self._habits[name].ways(self._story.spot(name, owed, self.pot(to), raised=to > self._level))
        may_raise = min(self._reach(name), self.most) > to
        lifts = [(1 - way[FOLD] - way[STAY]) * may_raise for way in ways]
        stays = [1 - way[FOLD] * bool(owed) - lift for way, lift in zip(ways, lifts, strict=True)]
        calling, raising = (
            [chance * likely[grade] for chance, grade in zip(hands, self._grades[name], strict=True)]
            for likely in (stays, lifts)
        )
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
                    self._own, len(hands), (board.index(me), board.index(name)), len(board), self._doubt
                )
                against += chance / contested * (chance / sum(map(mul, hands, split)) - 1)
        return min(1 / (1 + against) + self._hope, 1)


def _given(answer: Answer, chance: float) -> Answer:
    return Answer(answer.name, answer.chance / chance, [each / chance for each in answer.hands])
