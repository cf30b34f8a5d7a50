"""The mind in the seat: it keeps the hand's story and its rivals' habits, and takes each turn."""

from collections import defaultdict
from collections.abc import Generator
from functools import partial
from math import exp
from random import Random

from casino.games.chess.hand import CARD_STAGES
from casino.games.chess.house.betting import weigh_bets
from casino.games.chess.house.habits import Habits
from casino.games.chess.house.position import PLACING, Position, Step
from casino.games.chess.house.prospects import likeliest
from casino.games.chess.house.search import Search
from casino.games.chess.house.story import Story
from casino.games.chess.house.tempers import TEMPERS, softened
from casino.games.chess.house.turns import line_for
from casino.games.chess.house.verdicts import judge_bet, judge_turn
from casino.games.chess.options import ChessOptions
from casino.kit.events import Event
from casino.kit.hand import View
from casino.kit.house import HousePlayer, Judgement, PlayStyle, Situation, Thought
from casino.text.syntax import Command

EFFORT = 2200  # for one turn on the board, shared among the house players who are still on it
_SLIPS = 0.4  # how often a gentle player overlooks the obvious move


class ChessHousePlayer(HousePlayer[ChessOptions]):
    def __init__(self, name: str, style: PlayStyle, options: ChessOptions, rng: Random) -> None:
        super().__init__(name, style, options, rng)
        self._gentle = options.house_skill == "gentle"
        self._temper = softened(TEMPERS[style]) if self._gentle else TEMPERS[style]
        self._habits: dict[str, Habits] = defaultdict(partial(Habits, self._temper.doubt))
        self._events: list[Event] = []
        self._view: View | None = None  # its first of this hand
        self._last_hand: tuple[View, list[Event]] | None = None  # until it has been learnt from

    def new_hand(self) -> None:
        if self._view and not self._gentle:
            self._last_hand = self._view, self._events
        self._events, self._view = [], None

    def observe(self, event: Event) -> None:
        self._events.append(event)

    def decide(self, situation: Situation) -> Thought:
        view = situation.view
        self._view = self._view or view
        if view["stage"] not in CARD_STAGES:
            position = Position.from_view(view)
            step = self._hasty_step(position) if self._gentle else (yield from _search(position, view))
            return line_for(step, position, situation)
        yield from self._learn()
        _, appeal = yield from weigh_bets(situation, self._events, self._habits, self._temper)
        best = max(appeal.values())
        weights = [exp((each - best) / self._temper.blur) for each in appeal.values()]
        return self.rng.choices(list(appeal), weights)[0]

    def judge(self, situation: Situation, move: Command) -> Judgement:
        if situation.view["stage"] not in CARD_STAGES:
            return (yield from judge_turn(situation, move))
        stakes, appeal = yield from weigh_bets(
            situation, self._events, defaultdict(Habits), TEMPERS["steady"]
        )
        return judge_bet(situation, move, stakes, appeal)

    def _learn(self) -> Generator[None, None, None]:
        if self._last_hand:
            (view, events), self._last_hand = self._last_hand, None
            story = Story(view, self.name)
            yield from story.hear(events)
            for name in {seat["name"] for seat in view["seats"] if not seat["house"]} - {self.name}:
                yield from self._habits[name].learn(story.cards_of(name), story.choices[name])

    def _hasty_step(self, position: Position) -> Step:
        """A beginner grabs what can be taken and heads for the centre, with no thought for the reply."""
        steps = likeliest(position)
        slips = position.round == PLACING or self.rng.random() < _SLIPS
        return self.rng.choice(steps[:6]) if slips else steps[0]


def _search(position: Position, view: View) -> Generator[None, None, Step]:
    """Once only the house is left, it cannot matter which of its players wins, so a glance will do."""
    house = sum(seat["house"] for seat in view["seats"] if seat["name"] in view["order"])
    effort = EFFORT // max(house, 1) if house < len(view["order"]) else 0
    return Search(position, effort).best(likeliest(position))
