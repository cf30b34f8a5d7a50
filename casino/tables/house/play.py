"""Gives each house player what a person in the seat would get, and asks what they would type."""

from collections.abc import Generator, Iterator
from typing import Any

from attrs import define, field

from casino.kit.events import Event
from casino.kit.house import HousePlayer, Situation
from casino.kit.offers import Offer
from casino.kit.views import public_view, with_secrets
from casino.tables.data import TableData
from casino.tables.hands.live import LiveHand

_THINKING_BEATS = (0.25, 0.7)
_FOLLOWING_BEATS = (0.1, 0.2)  # while the move before has yet to be told


@define
class HousePlay:
    table: TableData
    _players: dict[str, HousePlayer[Any]] = field(factory=dict)
    has_news: bool = False  # something public has happened since they were last asked to volunteer

    def clear(self) -> None:
        self._players.clear()

    def new_hand(self, hand: LiveHand) -> None:
        """Also for a hand that is resumed: the players are told what has happened in it."""
        self._players = {
            name: self._players.get(name) or self._create(name) for name in sorted(hand.engine.house_players)
        }
        for player in self._players.values():
            player.new_hand()
        for event, audience in hand.engine.events[: hand.events_observed]:
            self.observe(event, audience)

    def _create(self, name: str) -> HousePlayer[Any]:
        table = self.table
        persona = table.services.persona(name)
        return table.game.house_player(
            name, persona.style if persona else "steady", table.options, table.services.rng
        )

    def observe(self, event: Event, audience: str | None) -> None:
        self.has_news |= audience is None
        for name, player in self._players.items():
            if audience is None or audience == name:
                player.observe(event)

    def thinking_seconds(self, hand: LiveHand) -> float:
        table = self.table
        beats = _FOLLOWING_BEATS if hand.events_due < len(hand.engine.events) else _THINKING_BEATS
        return min(table.beat * table.services.rng.uniform(*beats), table.options.turn_seconds / 2)

    def _situation(self, hand: LiveHand, name: str, offers: list[Offer]) -> Situation:
        return Situation(name, with_secrets(public_view(hand.engine), hand.engine, name), offers)

    def decide(self, hand: LiveHand, name: str) -> Generator[None, None, str | None]:
        """Thinks in slices. Returns the line to type, or None if the turn has passed meanwhile."""
        table, engine = self.table, hand.engine
        turn = engine.waiting.get(name)
        while turn and table.hand is hand and engine.waiting.get(name) == turn:
            inputs = hand.inputs
            line = yield from self._players[name].decide(self._situation(hand, name, engine.offers(name)))
            # If anything has happened meanwhile, the line may no longer fit.
            if table.hand is hand and hand.inputs == inputs:
                return line
        return None

    def volunteers(self, hand: LiveHand) -> Iterator[tuple[str, str]]:
        """Each who wants to move out of turn, with their line."""
        for name, player in self._players.items():
            is_in = self.table.hand is hand and hand.plays(name)
            if (
                is_in
                and (extras := hand.engine.extras(name))
                and (line := player.volunteer(self._situation(hand, name, extras)))
            ):
                yield name, line
