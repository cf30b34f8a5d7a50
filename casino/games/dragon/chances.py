"""How good a hand is, and which discards give it the best chances."""

from collections.abc import Generator, Iterator, Sequence
from random import Random

from attrs import frozen

from casino.games.dragon.deck import DECK, DRAGON, MOST_DISCARDS, SUITS
from casino.games.dragon.scoring import BITS, ROYALS, WEAPONS, Row, bits_of, faces, score

# The share of hands that end below each row, and then all of them, when played as `best_draw` plays them.
SHARE_BELOW = (0.0, 0.523, 0.799, 0.951, 0.965, 0.971, 0.9988, 0.99996, 0.999999, 1.0)
# Within a row, hands crowd toward the top, since the best of several cards counts. Fitted to the same play.
_BEST_CARD_SKEW, _BEST_SUIT_SKEW = 12, 1.5

_TRIAL_DRAWS = 100
_ONE_OF_EACH = (("Knight", "Squire", "Page", "Shield"), ("Sword", "Spear", "Axe"))
_FAMILY = sum(1 << len(SUITS) * face for face in range(3))  # of Cross; shift it for other suits


def standing(hand: int, weapons_reach_cross: bool) -> float:
    """Roughly what share of finished hands this one beats."""
    scored = score(hand, weapons_reach_cross)
    if scored.row is Row.PLAYERS:
        within_row = (1 - (scored.best_card + 0.5) / len(DECK)) ** _BEST_CARD_SKEW
    else:
        within_row = (1 - (scored.suit + 0.5) / len(SUITS)) ** _BEST_SUIT_SKEW
    floor, ceiling = SHARE_BELOW[scored.row : scored.row + 2]
    return floor + within_row * (ceiling - floor)


@frozen
class Draw:
    discards: int  # as bits
    standings: list[float]  # where the hand ended in each trial


def _aims(hand: int) -> Iterator[int]:
    """For each row that is within reach, the cards held toward it."""
    for recipe in _ONE_OF_EACH:
        held = [cards & -cards for face in recipe if (cards := hand & faces(face))]
        if len(held) >= len(recipe) - 2:
            yield sum(held)
    families = (hand & _FAMILY << suit for suit in range(len(SUITS)))
    if kin := sum(family for family in families if family.bit_count() >= 2):
        yield kin
    if (hand & ROYALS).bit_count() >= 4:
        yield hand & ROYALS


def _candidates(hand: int) -> set[int]:
    """Discards that spare all the cards of one aim, and as many as they can of another."""
    aims = [0, *_aims(hand)]
    worst_first = [bit for card, bit in reversed(BITS.items()) if bit & hand and card != DRAGON]
    candidates = set()
    for first in aims:
        for second in (*aims, WEAPONS):
            spare = sorted((bit for bit in worst_first if not bit & first), key=lambda bit: bit & second > 0)
            candidates.add(sum(spare[:MOST_DISCARDS]))
    return candidates | {0}


def best_draw(
    cards: Sequence[str], rivals: int, weapons_reach_cross: bool, rng: Random
) -> Generator[None, None, Draw]:
    """Tries each sensible discard against the same imagined draws."""
    hand = bits_of(cards)
    unseen = [bit for bit in BITS.values() if not bit & hand]
    trials = [rng.sample(unseen, MOST_DISCARDS) for _ in range(_TRIAL_DRAWS)]
    draws = []
    for discards in sorted(_candidates(hand)):
        yield
        kept, count = hand - discards, discards.bit_count()
        draws.append(
            Draw(discards, [standing(kept + sum(each[:count]), weapons_reach_cross) for each in trials])
        )
    return max(draws, key=lambda draw: sum(place**rivals for place in draw.standings))
