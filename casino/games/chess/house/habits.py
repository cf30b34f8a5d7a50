"""How one rival bets, and so what they are likely to hold.

A stranger is taken to bet in a balanced way. That gives way to what they are seen to do.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import mul

from casino.games.chess.house.odds import MOST_POINTS, Points, with_card
from casino.games.chess.house.spots import CHOICES, GRADES, PRICES
from casino.games.chess.house.story import Choice, Story
from casino.kit.charts import chart

_FIRST_IMPRESSION = 2  # how many of a choice must be seen, or missed, before its frequency is half believed
_ACQUAINTANCE = 60  # choices seen, after which a rival is half a stranger
_FADE = 0.99  # at each choice, so that a change of ways is noticed


def _scaled(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [each / total for each in weights]


def usual_ways(spot: int, grade: int) -> Sequence[float]:
    """How likely each choice is in balanced play."""
    start = (spot * GRADES + grade) * CHOICES
    return chart(__package__, "bets", "f")[start : start + CHOICES]


class Habits:
    def __init__(self, doubt: float) -> None:
        """`doubt` is how many choices with one grade of hand weigh as much as what was believed before."""
        self._doubt = doubt
        # By price: the choices made, and those of balanced play in the same spots. Then by grade too.
        self._made: dict[int, list[float]] = defaultdict(lambda: [0.0] * CHOICES)
        self._expected: dict[int, list[float]] = defaultdict(lambda: [0.0] * CHOICES)
        self._made_with: dict[tuple[int, int], list[float]] = defaultdict(lambda: [0.0] * CHOICES)
        self._ways: dict[int, list[Sequence[float]]] = {}

    @property
    def strangeness(self) -> float:
        """From 1, for a newcomer, toward 0."""
        return _ACQUAINTANCE / (_ACQUAINTANCE + sum(map(sum, self._made.values())))

    def ways(self, spot: int) -> list[Sequence[float]]:
        """How likely each choice is, by grade of hand."""
        if spot not in self._ways:
            lean = self._leaning if spot % PRICES in self._made else usual_ways
            self._ways[spot] = [lean(spot, grade) for grade in range(GRADES)]
        return self._ways[spot]

    def _leaning(self, spot: int, grade: int) -> list[float]:
        price = spot % PRICES
        evidence = zip(usual_ways(spot, grade), self._made[price], self._expected[price], strict=True)
        guess = _scaled(
            [usual * (made + _FIRST_IMPRESSION) / (due + _FIRST_IMPRESSION) for usual, made, due in evidence]
        )
        seen = self._made_with[price, grade]
        return _scaled([self._doubt * likely + made for likely, made in zip(guess, seen, strict=True)])

    def holding(self, story: Story, name: str) -> Points:
        """What the rival's cards come to, given how they have bet."""
        hand: Points = [1.0]
        for card, choices in _rounds(story, name):
            hand = with_card(hand, card)
            for choice in choices:
                hand = _scaled(list(map(mul, hand, self._likelihood(choice))))
        return hand

    def learn(self, story: Story, name: str) -> None:
        """After a hand. A choice made with cards that were never shown counts for each that it might be."""
        for choice, hand in list(self._in_hindsight(story, name)):
            price, by_grade = choice.spot % PRICES, [0.0] * GRADES
            for grade, chance in zip(choice.grades, hand, strict=True):
                by_grade[grade] += chance
            made, expected = self._made[price], self._expected[price]
            made[:] = [each * _FADE for each in made]
            expected[:] = [each * _FADE for each in expected]
            made[choice.choice] += 1
            for grade, chance in enumerate(by_grade):
                if chance:
                    usual, seen = usual_ways(choice.spot, grade), self._made_with[price, grade]
                    expected[:] = [due + chance * more for due, more in zip(expected, usual, strict=True)]
                    seen[:] = [each * _FADE**chance for each in seen]
                    seen[choice.choice] += chance
        self._ways.clear()

    def _likelihood(self, choice: Choice) -> list[float]:
        ways = self.ways(choice.spot)
        return [ways[grade][choice.choice] for grade in choice.grades]

    def _in_hindsight(self, story: Story, name: str) -> Iterator[tuple[Choice, Points]]:
        """What they held at each choice, given the later choices and cards too: a forward-backward pass."""
        hand: Points = [1.0]
        forward = []
        for card, choices in _rounds(story, name):
            hand = with_card(hand, card)
            forward.append((hand, card, choices))
            for choice in choices:
                hand = _scaled(list(map(mul, hand, self._likelihood(choice))))
        later = [1.0] * len(hand)
        for hand, card, choices in reversed(forward):
            for choice in choices:
                later = _scaled(list(map(mul, later, self._likelihood(choice))))
            yield from ((choice, _scaled(list(map(mul, hand, later)))) for choice in choices)
            later = [sum(map(mul, card, later[held:])) for held in range(len(later) - MOST_POINTS)]


def _rounds(story: Story, name: str) -> Iterator[tuple[Points, list[Choice]]]:
    """Each of a player's cards, with the choices that they made on getting it."""
    for held, card in enumerate(story.cards_of(name), 1):
        yield card, [each for each in story.choices if each.name == name and each.cards == held]
