"""A player's chances at a showdown, against the hands that would have played as their rivals did.

This is too slow for the house's own turns, and serves its verdicts.
"""

import math
from collections.abc import Generator, Sequence
from itertools import accumulate
from random import Random
from typing import TypeAlias, TypeVar

from attrs import frozen

from casino.games.poker.house.book import Book
from casino.games.poker.house.discards import USUAL, WAYS, keep
from casino.games.poker.house.grades import draw_grade, holdem_grade
from casino.games.poker.house.leaning import better_share
from casino.games.poker.house.spots import CALL, SMALL
from casino.games.poker.ranking import strength
from casino.kit.cards import DECK

T = TypeVar("T")
Slices: TypeAlias = Generator[None, None, T]
Cards: TypeAlias = tuple[str, ...]

_CANDIDATES = 1000
_SHOWDOWNS = 800
_SLICE = 20  # hands between two yields
_STRAY = 0.02  # anyone may make any move with anything
_BLUFF = 0.004  # the charts leave out bluffs that are spread thinly over many grades
_NERVE = (0, 1, 1, 2, 4, 12)  # by move


@frozen
class Deed:
    """A rival's move; at the draw, how many cards they threw."""

    stage: int
    spot: int
    move: int


def nerve(move: int, grade: int) -> float:
    """How likely a stray move is with this grade, from 0 to 1: the larger a bet, the better the hand."""
    return 0.01 + math.pow(1 - better_share(grade), _NERVE[move])


def _likelihood(book: Book, deed: Deed, grade: int) -> float:
    odds = book.odds(deed.stage, deed.spot, grade)
    if deed.move <= CALL:
        return odds[deed.move] + _STRAY
    alike = odds[deed.move] + (0.3 * odds[deed.move - 1] if deed.move > SMALL else 0)
    return alike + _BLUFF + nerve(deed.move, grade) * (_STRAY + 0.2 * sum(odds[SMALL:]))


def holdem_candidate(
    book: Book, deeds: list[Deed], board: Cards, unseen: Cards, rng: Random
) -> tuple[Cards, float]:
    """Two cards, and how well they fit the deeds."""
    cards, fit = tuple(rng.sample(unseen, 2)), 1.0
    for deed in deeds:
        seen = board[: deed.stage + 2] if deed.stage else ()
        fit *= _likelihood(book, deed, holdem_grade(cards, seen, book))
    return cards, fit


def draw_candidate(book: Book, deeds: list[Deed], unseen: Cards, rng: Random) -> tuple[Cards, float]:
    """The cards that a rival has or would keep, and how well they fit the deeds."""
    stock, fit = tuple(rng.sample(unseen, 10)), 1.0
    cards = stock[:5]
    grade = draw_grade(cards, False, book)
    for deed in deeds:
        if deed.stage == 1:
            odds, kept = book.odds(1, deed.spot, grade), 5 - deed.move
            fit *= _STRAY / 10 + sum(odds[way] for way in WAYS if len(keep(cards, way)) == kept)
            best_first = dict.fromkeys((*keep(cards, USUAL), *cards))
            cards = (*tuple(best_first)[:kept], *stock[5 : 5 + deed.move])
            grade = draw_grade(cards, True, book)
        else:
            fit *= _likelihood(book, deed, grade)
    return cards if any(deed.stage for deed in deeds) else keep(cards, USUAL), fit


class Showdowns:
    """`board` is None in Draw."""

    def __init__(self, book: Book, cards: Sequence[str], board: Cards | None) -> None:
        self._book, self._board = book, board
        self._unseen = tuple(card for card in DECK if card not in (*cards, *(board or ())))
        self._rivals: list[list[Cards]] = []

    def add_rival(self, deeds: list[Deed]) -> Slices[None]:
        rng, candidates = Random(len(self._rivals)), []
        for count in range(_CANDIDATES):
            if not count % _SLICE:
                yield
            if self._board is None:
                candidates.append(draw_candidate(self._book, deeds, self._unseen, rng))
            else:
                candidates.append(holdem_candidate(self._book, deeds, self._board, self._unseen, rng))
        hands, fits = zip(*candidates, strict=True)
        self._rivals.append(rng.choices(hands, cum_weights=list(accumulate(fits)), k=_SHOWDOWNS))

    def chances(self, kept: Cards) -> Slices[float]:
        """The share of the pot that these cards win, once every hand is complete."""
        rng, won = Random(0), 0.0
        for count, rivals in enumerate(zip(*self._rivals, strict=True)):
            if not count % _SLICE:
                yield
            taken = {card for cards in rivals for card in cards}
            stock = [card for card in self._unseen if card not in taken]
            if self._board is None:
                hands = [(*each, *rng.sample(stock, 5 - len(each))) for each in (kept, *rivals)]
            else:
                board = (*self._board, *rng.sample(stock, 5 - len(self._board)))
                hands = [each + board for each in (kept, *rivals)]
            own, *others = map(strength, hands)
            won += (own >= max(others)) / (1 + others.count(own))
        return won / _SHOWDOWNS
