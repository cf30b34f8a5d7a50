"""Dragon-Deck's achievements."""

from casino.games.dragon.deck import DRAGON
from casino.games.dragon.hand import DragonHand
from casino.games.dragon.scoring import Row
from casino.kit.achievements import Achievement, won_showdown


def _row(hand: DragonHand, name: str) -> int:
    """That they won the showdown with, or less than any."""
    return hand.score_of(name).row if won_showdown(hand, name) else -1


ACHIEVEMENTS = (
    Achievement(
        "dragon",
        "Not Strictly a Pet",
        "Win a Dragon-Deck showdown with the Dragon in hand.",
        lambda hand, name: won_showdown(hand, name) and DRAGON in hand.cards[name],
    ),
    Achievement(
        "players",
        "Amateur Dramatics",
        "Win a Dragon-Deck showdown with only The Players.",
        lambda hand, name: _row(hand, name) == Row.PLAYERS,
    ),
    Achievement(
        "castle",
        "Vacant Possession",
        "Win a Dragon-Deck showdown with a Castle Suit or better.",
        lambda hand, name: _row(hand, name) >= Row.CASTLE_SUIT,
        reward=75,
        title="the Castellan",
    ),
)
