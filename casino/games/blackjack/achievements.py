"""Blackjack's achievements."""

from casino.games.blackjack.events import Drew, Settled
from casino.games.blackjack.hand import BlackjackHand
from casino.kit.achievements import Achievement


def _wins(hand: BlackjackHand, name: str) -> dict[int, str]:
    """How each of their winning hands won, by its number."""
    return {each.box: each.outcome for each in hand.told(Settled) if each.name == name and each.winnings > 0}


def _five_cards(hand: BlackjackHand, name: str) -> bool:
    long = (each.box for each in hand.told(Drew) if each.name == name and len(each.cards) >= 5)
    return any(box in _wins(hand, name) for box in long)


ACHIEVEMENTS = (
    Achievement(
        "natural",
        "Correct Change",
        "Win at blackjack with a natural.",
        lambda hand, name: "natural" in _wins(hand, name).values(),
    ),
    Achievement(
        "split",
        "In Duplicate",
        "Split a pair at blackjack, and win with both.",
        lambda hand, name: len(_wins(hand, name)) >= 2,
    ),
    Achievement("five", "By Instalments", "Win at blackjack with five cards or more.", _five_cards),
)
