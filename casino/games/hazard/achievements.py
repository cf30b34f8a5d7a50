"""Hazard's achievements."""

from casino.games.hazard.events import SidePaid, Thrown
from casino.games.hazard.hand import HazardHand
from casino.kit.achievements import Achievement

_LONG_CAST = 8


def _verdicts(hand: HazardHand, name: str) -> list[str]:
    return [throw.verdict for throw in hand.told(Thrown) if throw.caster == name]


def _long_cast(hand: HazardHand, name: str) -> bool:
    verdicts = _verdicts(hand, name)
    return len(verdicts) >= _LONG_CAST and "made" in verdicts


ACHIEVEMENTS = (
    Achievement(
        "nick",
        "In the Nick",
        "Win a cast at Hazard with a nick.",
        lambda hand, name: "nick" in _verdicts(hand, name),
    ),
    Achievement(
        "side",
        "An Interested Party",
        "Come out ahead at Hazard by a side wager.",
        lambda hand, name: any(paid.winner == name for paid in hand.told(SidePaid)),
    ),
)
AT_OLD_HAZARD = (
    *ACHIEVEMENTS,
    Achievement(
        "long",
        "The Scenic Route",
        f"Win a cast at Old Hazard that takes {_LONG_CAST} throws or more.",
        _long_cast,
    ),
)
