"""Gives each house player what a person in the seat would get, and types what they decide."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from casino.kit.events import Event
from casino.kit.house import HousePlayer, Situation
from casino.kit.offers import Offer
from casino.kit.views import public_view, with_secrets
from casino.tables.hands.live import LiveHand
from casino.text.refusal import Refusal

if TYPE_CHECKING:
    from casino.tables.table import Table

_THINKING_BEATS = (0.25, 0.7)
_GLANCE_BEATS = 0.2


class HousePlay:
    __slots__ = ("_minds", "_stirred", "table")

    def __init__(self, table: "Table") -> None:
        self.table = table
        self._minds: dict[str, HousePlayer[Any]] = {}
        self._stirred = False  # something public has happened since they last looked up

    def clear(self) -> None:
        self._minds.clear()

    def new_hand(self, hand: LiveHand) -> None:
        """Also for a hand that is resumed: the minds are told what has happened in it."""
        self._minds = {
            name: self._minds.get(name) or self._wake(name) for name in sorted(hand.engine.house_players)
        }
        for mind in self._minds.values():
            mind.new_hand()
        for event, audience in hand.engine.events[: hand.events_told]:
            self.observe(event, audience)

    def _wake(self, name: str) -> HousePlayer[Any]:
        table = self.table
        persona = table.registry.persona(name)
        return table.game.house_player(
            name, persona.style if persona else "steady", table.options, table.registry.rng
        )

    def observe(self, event: Event, audience: str | None) -> None:
        self._stirred |= audience is None
        for name, mind in self._minds.items():
            if audience is None or audience == name:
                mind.observe(event)

    def follow(self, hand: LiveHand, begun: Iterable[str]) -> None:
        """Call after every change in a hand, with those whose turn has just begun."""
        table, options = self.table, self.table.options
        for name in begun:
            if name in self._minds:
                seconds = min(
                    table.beat * table.registry.rng.uniform(*_THINKING_BEATS), options.turn_seconds / 2
                )
                table.alarms.set(("think", name), seconds, partial(self._start_thinking, hand, name))
        # Only after public events, so that when they speak up gives no secret move away.
        if self._stirred and "glance" not in table.alarms:
            self._stirred = False
            table.alarms.set("glance", table.beat * _GLANCE_BEATS, partial(self._glance, hand))

    def _situation(self, hand: LiveHand, name: str, offers: list[Offer]) -> Situation:
        return Situation(name, with_secrets(public_view(hand.engine), hand.engine, name), offers)

    def _start_thinking(self, hand: LiveHand, name: str) -> None:
        self.table.world.steps.in_slices(self._think(hand, name))

    def _think(self, hand: LiveHand, name: str) -> Iterator[None]:
        table, engine = self.table, hand.engine
        turn = engine.waiting.get(name)
        while turn and table.hand is hand and engine.waiting.get(name) == turn:
            inputs = hand.inputs
            line = yield from self._minds[name].decide(self._situation(hand, name, engine.offers(name)))
            # If anything has happened meanwhile, the line may no longer fit.
            if table.hand is hand and hand.inputs == inputs:
                if not self._type(name, line):
                    table.deal_with(("time_out", name, "", None))
                return

    def _glance(self, hand: LiveHand) -> None:
        for name, mind in self._minds.items():
            if self.table.hand is hand and hand.plays(name) and (extras := hand.engine.extras(name)):
                line = mind.volunteer(self._situation(hand, name, extras))
                if line and self._type(name, line):
                    return

    def _type(self, name: str, line: str) -> bool:
        try:
            self.table.play(name, self.table.game.grammar.parse(line)[0], line)
        except Refusal as refusal:
            self.table.world.steps.note_failure(refusal, f"A house player's move at {self.table.id}")
            return False
        return True
