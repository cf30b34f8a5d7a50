"""Gives each house player what a person in the seat would get, and types what they answer."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from attrs import define, field

from casino.kit.events import Event
from casino.kit.house import HousePlayer
from casino.tables.data import TableData
from casino.tables.hands.live import Input, LiveHand
from casino.text.refusal import Refusal
from casino.text.syntax import Command

_THINKING_BEATS = (0.25, 0.7)
_FOLLOWING_BEATS = (0.1, 0.2)  # while the move before has yet to be told
_VOLUNTEER_BEATS = 0.2  # before a move out of turn
_PEOPLE_FIRST_BEATS = 1.2  # the same, where one person may want what another has offered


@define
class HousePlay:
    table: TableData
    _play: Callable[[str, Command, str], None]
    _feed: Callable[[Input], None]
    _players: dict[str, HousePlayer[Any]] = field(factory=dict)
    _has_news: bool = False  # something public has happened since they were last asked to volunteer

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
        self._has_news |= audience is None
        for name, player in self._players.items():
            if audience is None or audience == name:
                player.observe(event)

    def follow(self, hand: LiveHand, begun: list[str]) -> None:
        """Times their next moves. `begun` are the players whose turn has just begun."""
        table, engine = self.table, hand.engine
        for name in begun:
            if name in engine.house_players:
                think = partial(table.world.steps.in_slices, self._think(hand, name))
                table.alarms.set(("think", name), self._thinking_seconds(hand), think)
        # Only after public events, so that when they speak up gives no secret move away.
        if self._has_news:
            has_company = len(engine.stacks) - len(engine.house_players) > 1
            # Within one pause the wait never starts afresh, or people could talk the house out of its say.
            is_same_pause = engine.pause is not None and engine.pause is hand.timed_pause
            if "volunteer" not in table.alarms or (has_company and not is_same_pause):
                self._has_news = False
                if any(map(engine.extras, engine.house_players)):
                    beats = _PEOPLE_FIRST_BEATS if has_company else _VOLUNTEER_BEATS
                    table.alarms.set("volunteer", table.beat * beats, partial(self._hear_volunteers, hand))

    def _thinking_seconds(self, hand: LiveHand) -> float:
        table = self.table
        beats = _FOLLOWING_BEATS if hand.events_due < len(hand.engine.events) else _THINKING_BEATS
        return min(table.beat * table.services.rng.uniform(*beats), table.options.turn_seconds / 2)

    def _think(self, hand: LiveHand, name: str) -> Iterator[None]:
        """In slices, for as long as the turn is theirs."""
        table, engine = self.table, hand.engine
        turn = engine.waiting.get(name)
        while turn and table.hand is hand and engine.waiting.get(name) == turn:
            inputs = hand.inputs
            line = yield from self._players[name].decide(hand.situation(name, engine.offers(name)))
            # If anything has happened meanwhile, the line may no longer fit.
            if table.hand is hand and hand.inputs == inputs:
                if not self._type(name, line):
                    self._feed(("time_out", name, "", None))
                return

    def _hear_volunteers(self, hand: LiveHand) -> None:
        """The first who wants to move out of turn does so."""
        for name, player in self._players.items():
            if self.table.hand is hand and hand.plays(name) and (extras := hand.engine.extras(name)):
                line = player.volunteer(hand.situation(name, extras))
                if line and self._type(name, line):
                    return

    def _type(self, name: str, line: str) -> bool:
        try:
            self._play(name, self.table.game.grammar.parse(line)[0], line)
        except Refusal as refusal:
            self.table.world.steps.note_failure(refusal, f"A house player's move at {self.table.id}")
            return False
        return True
