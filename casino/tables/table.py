"""One table. Every change ends in `changed` or `deal_with`, which set going whatever comes next."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from casino.area_files.schema import TablePlan
from casino.kit.chance import Secret
from casino.kit.codec import as_data, to_json
from casino.kit.game import Afterword, Standing
from casino.kit.offers import Offer, find_offer
from casino.runtime.alarms import Alarms
from casino.tables.accounts import TableAccounts
from casino.tables.clocks import Clocks
from casino.tables.formats import CashGame, Freezeout
from casino.tables.hands.live import Input, LiveHand
from casino.tables.house.play import HousePlay
from casino.tables.house.seating import HouseSeating
from casino.tables.lifecycle import Dealer
from casino.tables.output.announcer import Announcer
from casino.tables.output.describe import glance
from casino.tables.premoves import Premoves
from casino.tables.restoring import restore
from casino.tables.seating import Seating
from casino.tables.state import Seat, TableState
from casino.tables.temporary_room import TemporaryRoom
from casino.tables.waiting import WaitingList
from casino.text.refusal import Refusal
from casino.text.styled import Text
from casino.text.syntax import Command
from casino.world.character import Character
from casino.world.room import Room

if TYPE_CHECKING:
    from casino.tables.registry import TableRegistry

_RETRY_SECONDS = 5
_MOST_ASIDES = 100  # since each is stored with the hand, and retold by HISTORY


class Table:
    def __init__(
        self,
        registry: "TableRegistry",
        room: Room,
        plan: TablePlan,
        format: Callable[["Table"], CashGame] | None,
    ) -> None:
        self.registry = registry
        self.world = registry.world
        self.room = room
        self.id = room.id
        self.plan = plan  # what the table should be; it becomes that between hands
        self.dropped = False  # from the area files
        self.state = TableState(plan.game.id, as_data(plan.options), plan.game.carry())
        self.hand: LiveHand | None = None
        self.last: LiveHand | None = None
        self.alarms = Alarms(self.world.steps, registry.running_clock)
        self.seating = Seating(self)
        self.dealer = Dealer(self)
        self.accounts = TableAccounts(self.world.ledger, self.id, self.dealer.report)
        self.clocks = Clocks(self)
        self.announcer = Announcer(self)
        self.house_seating = HouseSeating(self)
        self.house_play = HousePlay(self)
        self.waiting_list = WaitingList(self)
        self.premoves = Premoves(self)
        self._own_format = format
        self.sealed: Secret | None = None  # the stored secret, once it has been asked for
        self._glances: dict[bool, Text] = {}  # by whether the viewer has a seat
        self.failures = 0  # the table's own steps that have failed in a row
        self.adopt(plan)

    # What the table is like now.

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
        return self.options.pause_seconds * self.format.pace

    @property
    def secret(self) -> Secret:
        """The next hand's."""
        if self.sealed is None:
            self.sealed = Secret(bytes.fromhex(self.state.secret), self.game.deck)
        return self.sealed

    def glance(self, viewer: str) -> Text:
        seated = viewer in self.state.seats
        if not seated and (obstacle := self.seating.obstacle(self.character(viewer))):
            return glance(self, obstacle=obstacle)
        if seated not in self._glances:
            self._glances[seated] = glance(self, from_a_seat=seated)
        return self._glances[seated]

    def people(self) -> list[Seat]:
        return [seat for seat in self.state.seats.values() if not seat.house]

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
        return (
            self.world.ledger.balance(self.accounts.stack(name), self.format.asset)
            if name in self.seats
            else 0
        )

    def is_here(self, seat: Seat) -> bool:
        return seat.house or self.room.people[seat.name].online

    def is_short(self, seat: Seat) -> bool:
        return not self.in_hand(seat.name) and self.stack(seat.name) < self.options.least_stack()

    def is_idle(self, seat: Seat) -> bool:
        return seat.sitting_out or not self.is_here(seat) or self.is_short(seat)

    def tell_player(self, name: str, text: Text) -> None:
        if listener := self.room.people.get(name):
            listener.client.send(text)

    # Play.

    def play(self, name: str, command: Command, line: str) -> None:
        """A seated player's command in the game's own grammar."""
        seat, hand, last = self.seats[name], self.hand, self.last
        if isinstance(command, Standing):
            self.tell_player(name, command.accept(self.options))
            self.touch()
            seat.choices.pop(command.subject(), None)
            seat.choices[command.subject()] = line
            self.save()
        elif (
            isinstance(command, Afterword) and last and last.plays(name) and not (hand and name in hand.acted)
        ):
            self._add_afterword(last, name, command)
        elif hand is None:
            raise Refusal(f"No hand is being played. {self.format.describe_wait()}")
        elif not hand.plays(name):
            raise Refusal(
                "You are not in this hand." + (" SITIN deals you into the next." if seat.sitting_out else "")
            )
        elif hand.asides[name] >= _MOST_ASIDES and not _is_offered(hand, name, command):
            raise Refusal("That is enough out of turn for one hand. The dealer will hear more in the next.")
        else:
            needs = hasattr(command, "belongings") and not seat.house
            belongings = self.world.belongings(self.character(name)) if needs else None
            turn = hand.engine.waiting.get(name)
            self.feed(("act", name, line, belongings), command)
            seat.timeouts = 0
            self._carry_on(again=name if turn and hand.engine.waiting.get(name) == turn else "")

    def extras(self, hand: LiveHand, name: str) -> list[Offer]:
        """Those of the hand's that `play` would let through."""
        is_heard = name in self.seats and (hand.engine.over or hand.asides[name] < _MOST_ASIDES)
        return hand.engine.extras(name) if is_heard else []

    def _add_afterword(self, last: LiveHand, name: str, command: Command) -> None:
        self.touch()
        last.engine.act(name, command)
        if self.hand:
            self.room.tell(Text(f"From hand {last.number}:"))
        self.announcer.narrate(last, to_minds=self.hand is None)
        self.registry.hands.amend(last.number, last.record())
        self.announcer.views()

    def feed(self, entry: Input, command: Command | None = None) -> None:
        """Gives the engine one input, journals it, and tells what came of it."""
        hand = self.hand
        assert hand is not None
        self.world.database.reloads.append(self.reload)
        hand.apply(entry, command)
        self.registry.hands.append(hand.number, hand.inputs, to_json(entry))
        self.dealer.carry_out(hand)

    def deal_with(self, entry: Input, *, seats_changed: bool = False) -> None:
        """An input that no player typed. If these keep failing, the hand can never end, and is void."""
        self.failures += 1
        self.feed(entry)
        if seats_changed:
            self.changed()
        else:
            self._carry_on()
        self.failures = 0

    def _carry_on(self, again: str = "") -> None:
        """`again` is a player who has moved and is still due."""
        hand = self.hand
        assert hand is not None
        engine = hand.engine
        if engine.over:
            self.changed()
            return
        begun = self.clocks.follow(engine.waiting)
        if again and self.seats[again].house:
            begun.append(again)
        self.announcer.views()
        self.announcer.turns([name for name in begun if not self.premoves.takes_turn(name)], engine.waiting)
        if again and not self.seats[again].house:
            self.announcer.prompt(self.character(again))
        if engine.house_players:
            self.house_play.follow(hand, begun)
        if engine.pause is not hand.timed_pause:
            hand.timed_pause = engine.pause
            if engine.pause:
                self.alarms.set(
                    "pause", self._delay(engine.pause.beats), lambda: self.deal_with(("resume", "", "", None))
                )
            else:
                self.alarms.clear("pause")

    def _delay(self, beats: float) -> float:
        seconds = max(beats * self.beat, _RETRY_SECONDS if self.failures > 1 else 0)
        if grace := self.clocks.grace():
            here = [self.is_here(seat) for seat in self.people()]
            if here and not (all(here) if self.state.running and not self.hand else any(here)):
                return max(seconds, grace)
        return seconds

    def changed(self) -> None:
        """Call after anything but a move in mid-hand."""
        self.touch()
        if self.hand and self.hand.engine.over:
            self.dealer.settle(self.hand)
        self.seating.pay_top_ups()
        if self.hand is None:
            self._between_hands()
        self.waiting_list.review()
        self.clocks.watch_the_idle()
        self._glances.clear()
        self.save()
        if self.hand:
            self._carry_on()
        elif self.retired:
            self.registry.remove(self)
        else:
            self.announcer.views()

    def _between_hands(self) -> None:
        if self.state.running:
            self.format.review()  # first, or a winner who meant to leave would forfeit to the loser
        for seat in [seat for seat in self.seats.values() if seat.leaving]:
            self.seating.unseat(seat)
        self.format.review()
        if self.closing or (self.plan.game is not self.game and not self.state.running):
            self.format.abandon()
            for seat in list(self.seats.values()):
                self.tell_player(seat.name, Text("The dealer closes the game."))
                self.seating.unseat(seat)
        if self.plan is not self._adopted and not self.state.running:
            self._change_plan()
        self.house_seating.review()
        self.format.review()
        if not self.seats:
            self.last = self.announcer.lingering = None
            self.house_play.clear()
        if len(self.format.players()) < self.options.fewest_players:
            self.alarms.clear("deal")
        elif "deal" not in self.alarms:
            self.alarms.set("deal", self._delay(1), self._deal)

    def _deal(self) -> None:
        players = self.format.players()
        if len(players) < self.options.fewest_players:
            self.changed()
            return
        self.touch()
        self.failures += 1
        self.dealer.deal(players)
        if self.hand and self.hand.engine.over:
            self.changed()
        else:
            self.save()
            self._carry_on()
        self.failures = 0

    # People's connections.

    def connection_changed(self, character: Character) -> None:
        if character.name not in self.seats:
            return
        news = " is back." if character.online else " has lost their connection, and keeps the seat."
        self.world.notice(character, self.room, Text(("name", character.name), news))
        if character.online and self.clocks.grace():
            self.alarms.clear("deal")
            if self.hand:
                self.hand.timed_pause = None
        self.changed()

    def claim(self, seat: Seat) -> Character:
        """Keeps a seat's character in the room, connected or not."""
        character = self.world.people.named(seat.name)
        if seat.name.lower() not in self.world.people.present:
            character.room = self.room
            self.world.make_present(character)
        character.seated_at, character.seat_pictures = self.id, seat.pictures
        if character.online:
            character.fit_terminal()
        return character

    def release(self, character: Character) -> None:
        if character.seated_at == self.id:
            character.seated_at = ""
            if character.online:
                character.fit_terminal()
            self.world.dismiss_if_gone(character)

    # Storage.

    def touch(self) -> None:
        """Call before changing anything, so that the table is rebuilt if the step fails."""
        self.world.database.reloads.append(self.reload)

    def save(self) -> None:
        self.registry.states.put(self.id, self.state)

    def draw_secret(self) -> None:
        self.state.secret, self.sealed = self.registry.entropy().hex(), None

    def adopt(self, plan: TablePlan) -> None:
        self._adopted, self.game, self.options = plan, plan.game, plan.options
        self.format = (self._own_format or (Freezeout if plan.options.freezeout else CashGame))(self)
        self.house_play.clear()

    def _change_plan(self) -> None:
        if self.plan != self._adopted:
            if self.plan.game is not self.game:
                self.draw_secret()
            self.state.game, self.state.options = self.plan.game.id, as_data(self.plan.options)
            self.state.carry = self.plan.game.carry()
            for seat in self.seats.values():
                seat.choices, seat.ready = {}, False
            self.room.tell(Text("The table's terms have changed. ", glance(self)))
        self.adopt(self.plan)

    def reload(self) -> None:
        if self.registry.by_room.get(self.id) is self:
            restore(self, self.registry.states.get(self.id))


def _is_offered(hand: LiveHand, name: str, command: Command) -> bool:
    return name in hand.engine.waiting and find_offer(hand.engine.offers(name), type(command)) is not None
