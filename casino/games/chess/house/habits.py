"""How one rival bets, and so what they are likely to hold.

A stranger is taken to bet in a balanced way. That gives way to what they are seen to do.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from math import exp, inf
from operator import mul
from typing import NamedTuple

from casino.games.chess.house.odds import ANY_CARD, GRADES, Card, Draw, Spread, draws, played_as
from casino.games.chess.house.spots import CHOICES, PRICES, as_chances, usual_ways
from casino.games.chess.house.story import Choice, Story

_BAND = 8  # grades that share a habit
_FADE = 0.99  # at each choice, so that a change of ways is noticed


class _Lean:
    """How much likelier each choice is than in balanced play: logistic regression, a sighting at a time."""

    def __init__(self) -> None:
        self.logarithms = [0.0] * CHOICES
        self._evidence = [0.0] * CHOICES

    def note(self, made: int, expected: list[float], doubt: float) -> None:
        """`expected` adds up to the chance that this lean applied."""
        if weight := sum(expected):
            for choice, due in enumerate(expected):
                self._evidence[choice] = self._evidence[choice] * _FADE**weight + due * (1 - due / weight)
                self.logarithms[choice] += (weight * (choice == made) - due) / (
                    doubt + self._evidence[choice]
                )


class Habits:
    def __init__(self, doubt: float = inf) -> None:
        """`doubt` is how much evidence weighs as much as the belief that they bet in a balanced way."""
        self._doubt = doubt
        # By kind of price: a lean with any hand, and one for each band of grades.
        self._leans: dict[int, list[_Lean]] = defaultdict(
            lambda: [_Lean() for _ in range(1 + GRADES // _BAND)]
        )
        self._ways: dict[int, list[Spread]] = {}

    def ways(self, spot: int, handicap: int) -> list[Spread]:
        """How likely each choice is, by grade of hand."""
        if handicap:
            grades = [played_as(grade, handicap) for grade in range(GRADES)]
            return [[way[grade] for grade in grades] for way in self.ways(spot, 0)]
        if _price(spot) not in self._leans:
            return usual_ways(spot)
        if spot not in self._ways:
            (general, *bands), leaning = self._leans[_price(spot)], []
            for choice, usual in enumerate(usual_ways(spot)):
                leans = [exp(general.logarithms[choice] + band.logarithms[choice]) for band in bands]
                leaning.append([often * leans[grade // _BAND] for grade, often in enumerate(usual)])
            self._ways[spot] = as_chances(leaning)
        return self._ways[spot]

    def holding(self, cards: tuple[Card, ...], choices: list[Choice]) -> Spread:
        """How likely each grade is, given how they have bet."""
        return self._after_each_card(cards, choices)[-1]

    def learn(self, cards: tuple[Card, ...], choices: list[Choice]) -> Generator[None, None, None]:
        """After a hand. A choice made with cards that were never shown counts for each that they might be."""
        for choice, hand in list(self._in_hindsight(cards, choices)):
            yield
            expected = [list(map(mul, way, hand)) for way in self.ways(choice.spot, choice.handicap)]
            general, *bands = self._leans[_price(choice.spot)]
            general.note(choice.choice, list(map(sum, expected)), self._doubt)
            for start, band in zip(range(0, GRADES, _BAND), bands, strict=True):
                band.note(choice.choice, [sum(each[start : start + _BAND]) for each in expected], self._doubt)
        self._ways.clear()
        yield

    def _given(self, hand: Spread, choices: list[Choice], round: int) -> Spread:
        for choice in choices:
            if choice.round == round:
                hand = _scaled(list(map(mul, hand, self.ways(choice.spot, choice.handicap)[choice.choice])))
        return hand

    def _after_each_card(self, cards: tuple[Card, ...], choices: list[Choice]) -> list[Spread]:
        hands: list[Spread] = [[1.0]]
        for round, draw in enumerate(draws(cards)):
            hands.append(self._given(_carried(hands[-1], draw), choices, round))
        return hands[1:]

    def _in_hindsight(
        self, cards: tuple[Card, ...], choices: list[Choice]
    ) -> Iterator[tuple[Choice, Spread]]:
        """What they held at each choice, given the later choices and cards too: a forward-backward pass."""
        later: Spread = [1.0] * GRADES
        for round, hand in reversed(list(enumerate(self._after_each_card(cards, choices)))):
            held = _scaled(list(map(mul, hand, later)))
            yield from ((choice, held) for choice in choices if choice.round == round)
            back = [(new, old, chance) for old, new, chance in draws(cards)[round]]
            later = _carried(self._given(later, choices, round), back)


class Rival(NamedTuple):
    """What is believed of one player, at one turn."""

    habits: Habits
    holding: Spread
    handicap: int

    @classmethod
    def read(cls, story: Story, name: str, habits: Habits) -> "Rival":
        return cls(habits, habits.holding(story.cards_of(name), story.choices[name]), story.handicap(name))

    @classmethod
    def as_usual(cls, story: Story, name: str) -> "Rival":
        """As balanced play takes them to be: a stranger, with face-down cards from the usual deck."""
        habits, choices = Habits(), [choice._replace(handicap=0) for choice in story.choices[name]]
        return cls(habits, habits.holding((ANY_CARD,) * (story.round + 1), choices), 0)


def _price(spot: int) -> int:
    """Neighbouring prices share a habit."""
    return (spot % PRICES + 1) // 2


def _scaled(weights: Spread) -> Spread:
    total = sum(weights)
    return [each / total for each in weights]


def _carried(hand: Spread, draw: Draw) -> Spread:
    after = [0.0] * GRADES
    for old, new, chance in draw:
        after[new] += hand[old] * chance
    return after
