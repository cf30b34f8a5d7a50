"""Something notable that a player can do in one hand of a game."""

from collections.abc import Callable
from typing import Any

from attrs import field, frozen

from casino.kit.betting.events import Won
from casino.kit.hand import Hand


@frozen
class Achievement:
    id: str  # stored, so keep it. Games with one verb share an achievement by its id.
    name: str
    task: str  # one sentence: "Win with a royal flush."
    earned: Callable[[Any, str], bool]  # given the finished hand, and a person who gained by it
    reward: int = field(default=25, kw_only=True)
    title: str = field(default="", kw_only=True)


def won_showdown(hand: Hand[Any, Any], name: str) -> bool:
    """Whether they took a pot by having the best hand, in a game with betting."""
    return any(won.reason and name in won.names for won in hand.told(Won))
