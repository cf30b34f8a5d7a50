"""What a table holds, and what can be read from that. It knows none of the parts that act on it."""

from collections.abc import Callable, Collection, Container, Hashable
from typing import TypeAlias

from casino.area_files.schema import TablePlan
from casino.kit.chance import Secret
from casino.kit.codec import as_data
from casino.kit.events import Voice
from casino.kit.offers import Offer
from casino.runtime.alarms import Alarms
from casino.tables.accounts import TableAccounts
from casino.tables.format import Format
from casino.tables.hands.live import LiveHand
from casino.tables.results.losses import shares_of_loss
from casino.tables.results.stream import Kind, Result
from casino.tables.results.unaided import unaided_at_table
from casino.tables.services import TableServices
from casino.tables.state import Seat, TableState
from casino.tables.temporary_room import TemporaryRoom
from casino.text.styled import Part, Text
from casino.world.character import Character, Room

MOST_ASIDES = 100  # commands that end no turn, in one hand: each is stored, and retold by HISTORY

_UNWATCHED_PACE = 0.1

ChangeLater: TypeAlias = Callable[[Hashable, float, Callable[[], None]], None]  # `Table.change_later`


class TableData:
    format: Format

    def __init__(self, services: TableServices, room: Room, plan: TablePlan, alarms: Alarms) -> None:
        self.services = services
        self.world = services.world
        self.room = room
        self.id = room.id
        self.alarms = alarms
        self.plan = plan  # what the table should be; it becomes that between hands
        self.game, self.options = plan.game, plan.options  # what it is now
        self.dropped = False  # the area files no longer have it
        self.is_changing = False  # inside `Table.changing`
        self.state = TableState(plan.game.id, as_data(plan.options), plan.game.carry())
        self.hand: LiveHand | None = None
        self.last: LiveHand | None = None  # the latest that has finished
        self.on_show: LiveHand | None = None  # a finished hand that clients still draw
        self.held: list[str] = []  # those from the waiting list for whom a seat is being held
        self.accounts = TableAccounts(self.world.ledger, self.id, self.report)
        self._secret: Secret | None = None  # the stored one, once it has been asked for

    @property
    def seats(self) -> dict[str, Seat]:
        """In clockwise order."""
        return self.state.seats

    @property
    def closing(self) -> bool:
        return self.dropped or self.state.closed

    @property
    def retired(self) -> bool:
        """Whether it goes for good when the hand ends."""
        return self.dropped or (self.state.closed and isinstance(self.room, TemporaryRoom))

    @property
    def beat(self) -> float:
        """The seconds that every pause for effect is measured in."""
        if self.hand and self.hand.hurried:
            return 0
        hurries = not self.room.people and self.format.may_hurry
        return self.options.pause_seconds * (_UNWATCHED_PACE if hurries else 1)

    @property
    def secret(self) -> Secret:
        """What the next hand's cards or dice will be drawn from."""
        if self._secret is None:
            self._secret = Secret(bytes.fromhex(self.state.secret), self.game.deck)
        return self._secret

    def draw_secret(self) -> None:
        self.state.secret, self._secret = self.services.entropy().hex(), None

    def people(self) -> list[Seat]:
        return [seat for seat in self.state.seats.values() if not seat.house]

    def house_players(self) -> list[str]:
        return [name for name, seat in self.state.seats.items() if seat.house]

    def character(self, name: str) -> Character:
        return self.room.people[name]

    def in_hand(self, name: str) -> bool:
        return self.hand is not None and self.hand.plays(name)

    def has_stake(self, name: str) -> bool:
        """Whether they have anything riding on the open hand."""
        return self.hand is not None and self.hand.plays(name) and self.hand.engine.at_stake(name)

    def stack(self, name: str) -> int:
        if self.hand is not None and self.hand.plays(name):
            return self.hand.engine.stacks[name]
        account = self.accounts.stack(name)
        return self.world.ledger.balance(account, self.format.asset) if name in self.seats else 0

    def is_here(self, seat: Seat) -> bool:
        return seat.house or self.room.people[seat.name].online

    def is_short(self, seat: Seat) -> bool:
        return not self.in_hand(seat.name) and self.stack(seat.name) < self.options.least_stack()

    def is_excused(self, name: str) -> bool:
        return ("excused", name) in self.alarms

    def is_idle(self, seat: Seat) -> bool:
        return seat.sitting_out or self.is_excused(seat.name) or not self.is_here(seat) or self.is_short(seat)

    def extras(self, hand: LiveHand, name: str) -> list[Offer]:
        """The moves out of turn that this player may make now."""
        is_heard = name in self.seats and (hand.engine.over or hand.asides[name] < MOST_ASIDES)
        return hand.engine.extras(name) if is_heard else []

    def room_for_people(self) -> int:
        """The seats that people could still take. A house player gives way, unless bound to play on."""
        return self.options.seats - sum(
            not seat.house or self.format.binds(seat) for seat in self.seats.values()
        )

    # Telling.

    def tell_player(self, name: str, text: Text) -> None:
        if listener := self.room.people.get(name):
            listener.client.send(text)

    def say(self, name: str, verb: str, *rest: Part) -> None:
        """Tells everyone "<name> <verb><rest>", as "You <verb>" to that player."""
        self.tell_all(lambda voice: Text(voice.does(name, verb), *rest), self.house_players())

    def notice(self, name: str, verb: str, *rest: Part) -> None:
        """Like `say`, for what someone does with their seat. That is no move, so others may ignore it."""
        house = [name] if self.seats[name].house else []
        about = None if house else self.character(name)
        self.world.notice(about, self.room, Text(Voice(None, house).does(name, verb), *rest))
        if about:
            about.tell(Voice(name, house).does(name, verb), *rest)

    def tell_all(
        self, narrate: Callable[[Voice], Text], house: Container[str], but: Collection[str] = ()
    ) -> None:
        """Words it once for the room, and again only for those whom it mentions."""
        room, voice = self.room, Voice(None, house)
        if (words := narrate(voice)).parts:
            room.tell(words, but={*voice.mentioned, *but} if but else voice.mentioned)
        for name in voice.mentioned:
            if name not in but and (listener := room.people.get(name)):
                listener.client.send(narrate(Voice(name, house)))

    def report(self, kind: Kind, asset: str, gains: dict[str, int]) -> None:
        """Publishes what one posting to the table's accounts did."""
        latest = self.hand or self.last
        house = {*self.house_players(), *(latest.engine.house_players if latest else ())}
        nets = {name: net for name, net in gains.items() if name not in house}
        from_house: dict[str, int] = {}
        unaided: dict[str, int] = {}
        if self.options.fewest_players == 1:  # each plays against the house, whoever else is there
            from_house = unaided = nets
        elif house and latest:
            alone = len(latest.engine.stacks.keys() - house | nets.keys()) == 1
            # Forfeits lie in a pool of their own, which only people fill, and anyone still in may win.
            if kind not in ("forfeit", "abandoned game") or (alone and sum(nets.values()) < 0):
                from_house = shares_of_loss(nets)
                unaided = unaided_at_table(self.state, from_house, alone=alone)
        house_nets = {name: net for name, net in gains.items() if name in house}
        hand = latest.engine if latest and kind == "hand" and latest.engine.over else None
        result = Result(
            kind,
            self.game.id,
            self.id,
            self.format.official,
            asset,
            nets,
            house_nets,
            from_house,
            unaided,
            hand=hand,
        )
        self.services.results.publish(result, self.seats)
