"""The strength of five to seven cards, as one number.

A set of ranks is 13 bits, the ace highest, so that of two sets of one size the greater number is the better.
A strength is a kind of hand, then the ranks that make it, then its kickers.
"""

from casino.kit.cards import DECK, RANKS, SUITS

# A set of cards is the sum of these: a set of ranks for each suit.
CARD_BITS = {card: 1 << 13 * SUITS.index(card[1]) + RANKS.index(card[0]) for card in DECK}

(
    HIGH_CARD,
    ONE_PAIR,
    TWO_PAIR,
    THREE_OF_A_KIND,
    STRAIGHT,
    FLUSH,
    FULL_HOUSE,
    FOUR_OF_A_KIND,
    STRAIGHT_FLUSH,
) = (kind << 26 for kind in range(9))
ROYAL_FLUSH = STRAIGHT_FLUSH | 14

_EVERY_RANK = (1 << 13) - 1


def _straights() -> bytes:
    """For each set of ranks, how high its best straight is, from 5 to 14, or 0."""
    heights = bytearray(_EVERY_RANK + 1)
    for height in range(5, 15):
        ranks = run = 0b11111 << height - 6 if height > 5 else 0b1_0000_0000_1111
        while ranks <= _EVERY_RANK:
            heights[ranks] = height
            ranks = ranks + 1 | run  # the next set that holds the run
    return bytes(heights)


_STRAIGHTS = _straights()


def strength_of_bits(bits: int) -> int:
    """The higher wins."""
    clubs, diamonds = bits & _EVERY_RANK, bits >> 13 & _EVERY_RANK
    hearts, spades = bits >> 26 & _EVERY_RANK, bits >> 39
    # Seven cards that make a flush or a straight have too few left for a full house or four of a kind.
    for suit in (clubs, diamonds, hearts, spades):
        if suit.bit_count() >= 5:
            return STRAIGHT_FLUSH | _STRAIGHTS[suit] if _STRAIGHTS[suit] else FLUSH | _highest(5, suit)
    ranks = clubs | diamonds | hearts | spades
    if _STRAIGHTS[ranks]:
        return STRAIGHT | _STRAIGHTS[ranks]

    spare = bits.bit_count() - ranks.bit_count()
    if not spare:
        return HIGH_CARD | _highest(5, ranks)
    even = ranks ^ clubs ^ diamonds ^ hearts ^ spades  # held twice, or four times
    if spare == 1:
        return ONE_PAIR | even << 13 | _highest(3, ranks ^ even)
    if spare == even.bit_count():
        pairs = _highest(2, even)
        return TWO_PAIR | pairs << 13 | _highest(1, ranks ^ pairs)
    if four := clubs & diamonds & hearts & spades:
        return FOUR_OF_A_KIND | four << 13 | _highest(1, ranks ^ four)
    threes = (clubs & diamonds | hearts & spades) & ~even
    three = _highest(1, threes)
    if pairs := even | threes ^ three:
        return FULL_HOUSE | three << 13 | _highest(1, pairs)
    return THREE_OF_A_KIND | three << 13 | _highest(2, ranks ^ three)


def _highest(count: int, ranks: int) -> int:
    while ranks.bit_count() > count:
        ranks &= ranks - 1
    return ranks
