"""The mind of a house player. It gets what a person in the seat gets, and answers as a person would."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from copy import copy
from random import Random
from typing import Generic, Literal, TypeAlias

from attrs import evolve, frozen

from casino.kit.events import Event
from casino.kit.hand import Options, View
from casino.kit.offers import Offer, find_offer
from casino.text.syntax import Command

PlayStyle: TypeAlias = Literal["tight", "wild", "watchful", "steady"]

# Yield at least every millisecond of work, so that the server can serve others; return the line to type.
Thought: TypeAlias = Generator[None, None, str]


@frozen
class Situation:
    name: str
    view: View  # as in Casino.Table
    offers: list[Offer]  # the turn's options; or, for `volunteer`, the extras

    @property
    def seat(self) -> View:
        seat: View = next(seat for seat in self.view["seats"] if seat["name"] == self.name)
        return seat

    def offer(self, kind: type[Command]) -> Offer | None:
        return find_offer(self.offers, kind)


@frozen
class Verdict:
    """What the sharp house makes of one move."""

    line: str  # what it would have typed
    chances: float | None  # of winning, from 0 to 1, as far as the player could tell
    why: str  # one plain sentence, addressed to the player
    mistake: bool = False  # only if the move was clearly worse than `line`
    as_good: bool = False  # the house would as soon have made this move, however it was typed


Judgement: TypeAlias = Generator[None, None, Verdict | None]


class HousePlayer(ABC, Generic[Options]):
    """Lives as long as the seat. After a restart a new one is told the open hand's events again."""

    def __init__(self, name: str, style: PlayStyle, options: Options, rng: Random) -> None:
        self.name = name
        self.style = style
        self.options = options
        self.rng = rng  # for mixing up its play; it never decides a card or a die

    def new_hand(self) -> None:
        """Called before the first event of each hand."""

    def observe(self, event: Event) -> None:
        """Called with every event that this seat may see."""

    @abstractmethod
    def decide(self, situation: Situation) -> Thought: ...

    def judge(self, situation: Situation, move: Command) -> Judgement:
        """Weighs the move that this seat made, whatever the table's `house_skill`.

        The same situation and observed events always give the same verdict. It is None for a move that it
        has no opinion of. A move out of turn comes with no offers.
        """
        if not situation.offers:
            return None
        sharp = copy(self)
        sharp.options, sharp.rng = evolve(self.options, house_skill="sharp"), Random(0)
        line = yield from sharp.decide(situation)
        return Verdict(line, None, "That is how the house would have played it.")

    def volunteer(self, situation: Situation) -> str | None:
        """A line to type out of turn, if any. Asked after each change while there are extras; be quick."""
        return None
