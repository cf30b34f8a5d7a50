"""Who won what in a finished hand, and why. Everyone in the room may know all of it."""

from typing import Any

from attrs import field, frozen

from casino.kit.events import Event, Voice
from casino.text.layout import plain
from casino.text.styled import terminal

_WORDS_ALONE = terminal(width=0, pictures=False)


@frozen
class Payout:
    """One pot, wager or prize, as Casino.Result gives it."""

    name: str  # "the main pot", "side wager 2"
    amount: int
    winners: tuple[str, ...]  # none if it went to the house, or back to its owners
    reason: str  # whole sentences
    shown: dict[str, dict[str, Any]] = field(factory=dict)  # the cards or dice that decided it, by owner


def in_words(event: Event, listener: str | None = None) -> str:
    return plain(event.narrate(Voice(listener)), _WORDS_ALONE)
