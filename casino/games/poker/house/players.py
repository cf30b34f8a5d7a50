"""How the house plays poker: it looks up balanced play, and leans from it as far as it has cause."""

from abc import abstractmethod
from collections import defaultdict
from random import Random
from typing import ClassVar

from casino.games.poker.commands import Discard
from casino.games.poker.events import ButtonPlaced, Revealed
from casino.games.poker.house import leaning, spots
from casino.games.poker.house.book import Book
from casino.games.poker.house.grades import draw_grade, holdem_grade
from casino.games.poker.house.guesses import Cards
from casino.games.poker.house.habits import Habits
from casino.games.poker.house.judge import judge_bet, judge_draw, showdowns
from casino.games.poker.house.lines import bet_line, draw_line
from casino.games.poker.house.spots import ALL_IN, CALL, FOLD, LARGE, MEDIUM, MOVES
from casino.games.poker.house.story import Act, Story
from casino.games.poker.options import PokerOptions
from casino.kit.events import Event
from casino.kit.house import HousePlayer, Judgement, PlayStyle, Situation, Thought
from casino.text.syntax import Command

_MOST_REMEMBERED = 64
_DEEPEST_ALL_IN = 10  # in pots


class PokerPlayer(HousePlayer[PokerOptions]):
    book: ClassVar[Book]
    last_stage: ClassVar[int]
    story: Story

    def __init__(self, name: str, style: PlayStyle, options: PokerOptions, rng: Random) -> None:
        super().__init__(name, style, options, rng)
        self.temper = leaning.TEMPERS[style]
        self.events: list[Event] = []  # of this hand
        self.habits: dict[str, Habits] = {}  # of people; the house's own players are balanced
        self.stacks: defaultdict[str, int] = defaultdict(lambda: options.max_buyin)  # as last seen

    @abstractmethod
    def grade(self, cards: Cards, board: Cards) -> int: ...

    def observe(self, event: Event) -> None:
        if isinstance(event, ButtonPlaced):
            self._forget_all_but(event.order)
            self.story, self.events = Story(event, self.stacks), [event]
        elif self.events:  # or else it sat down in the middle of a hand
            if isinstance(event, Act | Revealed) and event.name in self.habits:
                self._note(event, self.habits[event.name])
            self.events.append(event)
            self.story.follow(event)

    def _forget_all_but(self, names: tuple[str, ...]) -> None:
        while len(self.stacks) > _MOST_REMEMBERED:
            oldest = next(name for name in self.stacks if name not in names)
            del self.stacks[oldest]
            self.habits.pop(oldest, None)

    def _note(self, event: Act | Revealed, habits: Habits) -> None:
        story = self.story
        if not isinstance(event, Revealed):
            balanced = self.book.overall(story.stage, story.spot(event.name, 0.5))
            habits.note_move(story, story.move_of(event), balanced, story.depth(event.name))
        elif story.stage == self.last_stage and story.raiser == event.name and len(story.live) > 1:
            habits.note_shown(story, leaning.is_weak(self.grade(event.cards, event.board)))

    def _look(self, situation: Situation) -> int:
        """Takes the stacks from the table, and returns its own hand's grade."""
        for seat in situation.view["seats"]:
            self.stacks[seat["name"]] = seat["stack"] + self.story.paid[seat["name"]]
        return self.grade(situation.seat["cards"], situation.view.get("community", ()))

    def _odds(self, grade: int, luck: float) -> list[float]:
        """Balanced play, carried on to bets and stacks beyond those that it learned."""
        story = self.story
        spot, (cost, pot) = story.spot(self.name, luck), story.price(self.name)
        if story.drawing:
            return self.book.odds(story.stage, spot, grade)
        if cost > spots.MOST_PRICE * (pot - cost) > 0:
            grade = leaning.overrated(grade, spots.MOST_PRICE * (pot - cost) / cost)
        odds = self.book.odds(story.stage, spot, grade)
        if cost < spots.LEAST_PRICE * pot:
            leaning.shift(odds, (FOLD,), CALL, 1 - cost / (spots.LEAST_PRICE * pot))
        if odds[ALL_IN] and story.depth(self.name) > _DEEPEST_ALL_IN:
            leaning.shift(odds, (ALL_IN,), LARGE, 1)
        return odds

    def decide(self, situation: Situation) -> Thought:
        yield from ()  # it is too quick to need slices
        grade, story = self._look(situation), self.story
        if story.drawing:
            return draw_line(situation, self.rng.choices(MOVES, self._ways(grade))[0])
        if self.options.house_skill == "gentle":
            odds = self._styled(grade, self.rng.lognormvariate(0.3, 0.4))
            leaning.soften(odds, grade, story)
        else:
            odds = self._sharp(situation, grade)
        return bet_line(situation, story, self.rng.choices(MOVES, odds)[0])

    def _ways(self, grade: int) -> list[float]:
        """How often it draws in each way."""
        story, odds = self.story, self._odds(grade, 0)
        rival, *others = story.rivals(self.name)
        if rival in self.habits and not others and not story.stood_pat(rival) and story.depth(self.name) > 1:
            leaning.feign_pat(odds, grade, story, self.habits[rival])
        return odds

    def _styled(self, grade: int, hope: float) -> list[float]:
        if not self.story.stage and not self.story.raises:
            hope *= self.temper.hope
        odds = self._odds(leaning.overrated(grade, hope), self.rng.random())
        return [each * taste for each, taste in zip(odds, self.temper.taste, strict=True)]

    def _sharp(self, situation: Situation, grade: int) -> list[float]:
        story, hope = self.story, 1.0
        for seat in situation.view["seats"]:
            if not seat["house"] and seat["name"] not in self.habits and seat["name"] != self.name:
                self.habits[seat["name"]] = Habits(self.temper.doubt)
        if story.raiser in self.habits:
            looseness = self.habits[story.raiser].looseness(story)
            # A call of an all-in ends the hand, so the hands that call can follow the raiser's fully.
            hope = min(max(looseness, 0.25), 16) ** (1 if story.size == ALL_IN else 0.7)
        odds = self._styled(grade, hope)
        rivals = story.rivals(self.name)
        people = [self.habits[name] for name in rivals if name in self.habits]
        if len(people) == len(rivals) and all(story.reach(name) > 3 * story.level for name in rivals):
            leaning.press(odds, grade, story, people)
        if story.stood_pat(self.name) and leaning.is_weak(grade) and not story.raises:
            leaning.shift(odds, (CALL,), MEDIUM, 1)  # it kept these cards only to bluff
        return odds

    def judge(self, situation: Situation, move: Command) -> Judgement:
        grade = self._look(situation)
        # A bet between two known sizes is taken for both.
        odds = [sum(pair) / 2 for pair in zip(self._odds(grade, 0.25), self._odds(grade, 0.75), strict=True)]
        imagined = yield from showdowns(self.book, self.events, self.story, situation)
        if isinstance(move, Discard):
            return (yield from judge_draw(move, situation, odds, imagined))
        return (yield from judge_bet(move, situation, odds, imagined, self.story))


class HoldemPlayer(PokerPlayer):
    book = Book("holdem")
    last_stage = 3

    def grade(self, cards: Cards, board: Cards) -> int:
        return holdem_grade(cards, board, self.book)


class DrawPlayer(PokerPlayer):
    book = Book("draw")
    last_stage = 2

    def grade(self, cards: Cards, board: Cards) -> int:
        return draw_grade(cards, self.story.stage == self.last_stage, self.book)
