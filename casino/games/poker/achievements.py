"""Poker's achievements. Each needs a showdown, so the hand is one that the table has seen."""

from functools import partial
from math import inf

from casino.games.poker import evaluator
from casino.games.poker.events import Discarded
from casino.games.poker.hand import PokerHand
from casino.games.poker.ranking import strength
from casino.kit.achievements import Achievement, won_showdown


def _won_with(least: int, below: float, hand: PokerHand, name: str) -> bool:
    return won_showdown(hand, name) and least <= strength(hand.cards[name] + hand.board) < below


def _seven_deuce(hand: PokerHand, name: str) -> bool:
    return {card[0] for card in hand.cards[name]} == {"7", "2"} and won_showdown(hand, name)


def _stood_pat(hand: PokerHand, name: str) -> bool:
    return Discarded(name, 0) in hand.told(Discarded) and won_showdown(hand, name)


_BOTH = (
    Achievement(
        "high-card",
        "Nothing to Declare",
        "Win a poker showdown without so much as a pair.",
        partial(_won_with, 0, evaluator.ONE_PAIR),
    ),
    Achievement(
        "full-house",
        "No Vacancies",
        "Win a poker showdown with a full house.",
        partial(_won_with, evaluator.FULL_HOUSE, evaluator.FOUR_OF_A_KIND),
    ),
    Achievement(
        "four",
        "The Complete Set",
        "Win a poker showdown with four of a kind.",
        partial(_won_with, evaluator.FOUR_OF_A_KIND, evaluator.STRAIGHT_FLUSH),
        reward=50,
    ),
    Achievement(
        "straight-flush",
        "All Present and Correct",
        "Win a poker showdown with a straight flush.",
        partial(_won_with, evaluator.STRAIGHT_FLUSH, inf),
        reward=100,
        title="the Well Connected",
    ),
)
AT_HOLDEM = (
    *_BOTH,
    Achievement(
        "seven-deuce", "Against Advice", "Win a Hold 'Em showdown with a seven and a two.", _seven_deuce
    ),
)
AT_DRAW = (
    *_BOTH,
    Achievement("pat", "These Will Do", "Draw no cards at Draw Poker, and win the showdown.", _stood_pat),
)
