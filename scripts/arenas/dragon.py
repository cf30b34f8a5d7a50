"""How the arena's simple players judge a Dragon-Deck hand."""

import random

from casino.games.dragon.chances import best_draw
from casino.games.dragon.scoring import BITS, Row, bits_of, score
from casino.kit.testing.play import think

OPTIONS = {"dragon": {"freezeout": False}}


def is_premium(situation):
    """The Weaponry or better before the draw, and Suit of Armor or better after it."""
    least = Row.SUIT_OF_ARMOR if "replaced" in situation.seat else Row.WEAPONRY
    return score(bits_of(situation.seat["cards"]), False).row >= least


def plain_move(situation):
    """They draw as soundly as the house does, so that only the betting differs."""
    cards = situation.seat["cards"]
    draw = think(best_draw(cards, 1, False, random.Random(" ".join(cards))))
    return "discard " + (" ".join(card for card in cards if BITS[card] & draw.discards) or "none")
