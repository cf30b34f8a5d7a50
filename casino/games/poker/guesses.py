"""Imagined showdowns: a house player's cards against those that its opponents are likely to hold."""

from collections.abc import Generator, Sequence
from functools import cache, reduce
from itertools import combinations
from operator import or_
from random import Random
from typing import TypeAlias, TypeVar

from attrs import frozen

from casino.games.poker.discards import worth_keeping
from casino.games.poker.evaluator import CARD_BITS, strength_of_bits
from casino.games.poker.habits import Read
from casino.games.poker.ranking import arranged, strength
from casino.kit.cards import DECK, read_cards

T = TypeVar("T")
Slices: TypeAlias = Generator[None, None, T]

TRIALS = 240
_SLICE = 40  # hands between two yields
_CANDIDATES = 200
_FEWEST_CANDIDATES = 8
# Straights, flushes and a full house, about as often as each is dealt.
_PAT_HANDS = [
    read_cards(hand)
    for hand in (
        "6c5d4s3h2c",
        "9c8d7s6h5c",
        "JcTd9s8h7c",
        "KcQdJsTh9c",
        "Qc9c7c4c2c",
        "AcJc8c5c3c",
        "8c8d8s4h4c",
    )
]


@frozen
class Guess:
    """An opponent's hand in one trial."""

    standing: float  # how it looks to them now, among the hands they could hold: 0 is the best, 1 the worst
    final: int  # its strength at the showdown


@frozen
class Trials:
    own: list[int]  # the final strength in each trial
    others: dict[str, list[Guess]]


def _likely(best_first: Sequence[T], share: float, read: Read, rng: Random) -> list[T]:
    """The top share, and after it a few others, for bluffs."""
    count = max(round(share * len(best_first)), _FEWEST_CANDIDATES)
    rest = best_first[count:]
    return [*best_first[:count], *rng.sample(rest, min(len(rest), round(read.bluffs * count)))]


# Hold 'Em, with each set of cards as the evaluator's bits.


def _promise(hole: tuple[int, ...]) -> float:
    """Roughly, the percentage of showdowns that two cards win against any two."""
    (low, low_suit), (high, high_suit) = divmod(hole[0], 4), divmod(hole[1], 4)
    if low == high:
        return 54 + 2.6 * high
    return 30 + 2.05 * high + 0.9 * low + 3 * (low_suit == high_suit) + max(3 - (high - low), 0) / 2


@cache
def _starting_hands() -> list[int]:
    best_first = sorted(combinations(range(len(DECK)), 2), key=_promise, reverse=True)
    return [CARD_BITS[DECK[low]] | CARD_BITS[DECK[high]] for low, high in best_first]


def _likely_holes(read: Read, hole: int, board: int, rng: Random) -> Slices[list[int]]:
    seen = hole | board
    possible = [cards for cards in _starting_hands() if not cards & seen]
    yield
    holes = _likely(possible, max(read.first_share, 0.025), read, rng)
    if not board:
        return holes
    holes = rng.choices(holes, k=_CANDIDATES)
    holes.sort(key=lambda cards: strength_of_bits(cards | board), reverse=True)
    yield
    return _likely(holes, max(read.later_share, 0.08), read, rng)


def holdem_trials(
    cards: Sequence[str], community: Sequence[str], reads: dict[str, Read], rng: Random
) -> Slices[Trials]:
    hole, board = sum(CARD_BITS[card] for card in cards), sum(CARD_BITS[card] for card in community)
    unseen = [card for card in CARD_BITS.values() if not card & (hole | board)]
    ranges = {}
    for name, read in reads.items():
        ranges[name] = yield from _likely_holes(read, hole, board, rng)
    trials = Trials([], {name: [] for name in reads})
    for trial in range(TRIALS):
        if trial * len(reads) % _SLICE < len(reads):
            yield
        standings = {name: rng.random() for name in reads}
        held = {name: ranges[name][int(standings[name] * len(ranges[name]))] for name in reads}
        taken = reduce(or_, held.values(), 0)
        full_board = board
        while full_board.bit_count() < 5:
            full_board |= rng.choice(unseen) & ~taken
        trials.own.append(strength_of_bits(hole | full_board))
        for name, guesses in trials.others.items():
            guesses.append(Guess(standings[name], strength_of_bits(held[name] | full_board)))
    return trials


# Draw.


def _after_drawing(kept: Sequence[str], unseen: Sequence[str], rng: Random) -> int:
    cards = set(kept)
    while len(cards) < 5:
        cards.add(rng.choice(unseen))
    return strength(tuple(cards))


def _likely_keeps(dealt: list[list[str]], read: Read, rng: Random) -> Slices[list[tuple[str, ...]]]:
    hands = _likely(dealt, read.first_share, read, rng)
    keeps = []
    for index, hand in enumerate(hands):
        if not index % _SLICE:
            yield
        keeps.append(worth_keeping(hand))
    if read.drew is None:
        return keeps
    fitting = [kept for kept in keeps if len(kept) == 5 - read.drew]
    return fitting if len(fitting) > 2 else [arranged(hand)[: 5 - read.drew] for hand in hands]


def _guess_draws(
    keeps: list[tuple[str, ...]], read: Read, honest: float, unseen: list[str], rng: Random
) -> Slices[list[Guess]]:
    guesses = []
    for trial in range(TRIALS):
        if not trial % _SLICE:
            yield
        standing, kept = trial / TRIALS, keeps[trial * len(keeps) // TRIALS]
        if read.drew == 0 and rng.random() < honest:
            kept = rng.choice(_PAT_HANDS)
        guesses.append(Guess(standing, _after_drawing(kept, unseen, rng)))
    yield
    if read.drew is None:
        rng.shuffle(guesses)
        return guesses
    finals = _likely(
        sorted((guess.final for guess in guesses), reverse=True), max(read.later_share, 0.08), read, rng
    )
    return [Guess(place / len(finals), finals[place]) for place in rng.choices(range(len(finals)), k=TRIALS)]


def draw_trials(
    cards: Sequence[str], drawn: bool, reads: dict[str, Read], honesty: dict[str, float], rng: Random
) -> Slices[Trials]:
    """`honesty` is the chance that an opponent who kept all five cards has a straight or better."""
    unseen = [card for card in DECK if card not in cards]
    kept = cards if drawn else worth_keeping(cards)
    trials, dealt = Trials([], {}), []
    for trial in range(TRIALS):
        if not trial % _SLICE:
            yield
        trials.own.append(_after_drawing(kept, unseen, rng))
        dealt.append(rng.sample(unseen, 5))
    yield
    dealt.sort(key=strength, reverse=True)
    for name, read in reads.items():
        keeps = yield from _likely_keeps(dealt, read, rng)
        trials.others[name] = yield from _guess_draws(keeps, read, honesty[name], unseen, rng)
    return trials
