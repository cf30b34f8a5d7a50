"""Tells the room of each hand and each turn, and sends the GMCP that goes with them."""

from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen

from casino.kit.hand import Player
from casino.tables.data import TableData
from casino.tables.hands.live import LiveHand
from casino.tables.output.reports import event_report, result_report
from casino.tables.output.views import ViewerViews, table_view
from casino.text.blocks import briefly
from casino.text.output import Gmcp
from casino.text.styled import Terminal, Text, styled
from casino.text.words import series
from casino.world import sounds
from casino.world.character import Character

TABLE, TURN, EVENT, RESULT = MESSAGES = ("Casino.Table", "Casino.Turn", "Casino.Event", "Casino.Result")


@lru_cache(maxsize=4096)
def _waiting_for(*names: str) -> Text:
    return Text(styled("faint", f"Waiting for {series(names)}."))


def _blank_line(screen: Terminal) -> str:
    return "\n" if screen.filler else ""


def hand_heading(number: int, players: Sequence[Player]) -> Text:
    stacks = ", ".join([f"{each.name} {each.stack:,}" if each.stack else each.name for each in players])
    return Text(styled("title", f"Hand {number}"), styled("faint", f": {stacks}"))


@frozen
class Announcer:
    table: TableData
    _viewers: ViewerViews

    def report_events(self, hand: LiveHand) -> None:
        room = self.table.room
        if listeners := [client for client in room.clients if EVENT in client.wants]:
            for event, audience in hand.engine.events[hand.events_observed :]:
                if audience is None:
                    self.table.world.outbox.post(listeners, Gmcp(EVENT, event_report(hand, event, None)))
                elif (owner := room.people.get(audience)) and EVENT in owner.client.wants:
                    owner.client.send(Gmcp(EVENT, event_report(hand, event, audience)))

    def new_hand(self, hand: LiveHand) -> None:
        self.table.on_show = None
        self.table.room.tell(Text(_blank_line, hand_heading(hand.number, hand.engine.deal.players)))
        for player in self._listening(hand):
            sounds.play(player, "deal")

    def _listening(self, hand: LiveHand) -> list[Character]:
        people = self.table.room.people
        return [each for name in hand.engine.stacks if (each := people.get(name)) and sounds.hears(each)]

    def result(self, hand: LiveHand) -> None:
        self.table.on_show = hand
        self.views()
        for player in self._listening(hand):
            if hand.engine.net()[player.name] > 0:
                sounds.play(player, "win")
        if listeners := [client for client in self.table.room.clients if RESULT in client.wants]:
            self.table.world.outbox.post(listeners, Gmcp(RESULT, result_report(hand)))

    def views(self, only: Character | None = None) -> None:
        """Sends Casino.Table to each person whose own view has changed."""
        public = None
        for viewer in (only,) if only else self.table.room.people.values():
            if TABLE in viewer.client.wants:
                public = public or table_view(self.table)
                message = Gmcp(TABLE, self._viewers.view(public, viewer))
                if only or message.json != viewer.client.last_view:
                    viewer.client.last_view = message.json
                    viewer.client.send(message)

    def turns(self, begun: Sequence[str], waiting: dict[str, int]) -> None:
        people = self.table.room.people
        if begun and (awaited := [name for name in waiting if name in people]):
            others = [each.client for name, each in people.items() if name not in waiting]
            listeners = [client for client in others if client.terminal and client.terminal.filler]
            self.table.world.outbox.post(listeners, _waiting_for(*awaited))
        for name in waiting:
            if player := people.get(name):
                if name in begun:
                    sounds.call_to_turn(player)
                    self.prompt(player)
                else:
                    self.offer(player, only_if_changed=True)

    def prompt(self, player: Character) -> None:
        """Tells a player their options, if they are due."""
        hand = self.table.hand
        if hand and player.online and player.name in hand.engine.waiting:
            turn = hand.engine.describe_turn(player.name)
            player.client.send(Text(briefly(turn)) if player.profile.settings.brief else turn)
            self.offer(player)

    def offer(self, player: Character, *, only_if_changed: bool = False) -> None:
        """Sends Casino.Turn to a player who is due."""
        table, hand, name = self.table, self.table.hand, player.name
        if TURN not in player.client.wants or not hand or name not in hand.engine.waiting:
            return
        options = [offer.as_json(table.game.verb) for offer in hand.engine.offers(name)]
        if not (only_if_changed and options == hand.offered.get(name, options)):
            hand.offered[name] = options
            seconds = round(table.alarms.seconds_left(name))
            turn = {"table": table.id, "hand": hand.number, "seconds": seconds, "options": options}
            player.client.send(Gmcp(TURN, turn))
