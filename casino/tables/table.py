"""One table: the way to change it, what comes next after a change, and what its timers do."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from casino.area_files.schema import TablePlan
from casino.kit.codec import as_data, from_data
from casino.kit.game import Afterword, Standing
from casino.runtime.alarms import Alarms
from casino.tables.clocks import Clocks
from casino.tables.data import TableData
from casino.tables.format import Format
from casino.tables.hands.live import Input, LiveHand
from casino.tables.house.play import HousePlay
from casino.tables.house.seating import HouseSeating
from casino.tables.idle import watch_the_idle
from casino.tables.lifecycle import Lifecycle
from casino.tables.output.announcer import Announcer
from casino.tables.output.describe import glance, overview
from casino.tables.output.views import ViewerViews
from casino.tables.premoves import Premoves
from casino.tables.seating import Seating
from casino.tables.services import TableServices
from casino.tables.state import Seat, TableState
from casino.tables.waiting import WaitingList
from casino.text.styled import Text
from casino.text.syntax import Command
from casino.world.character import Character, Room

_RETRY_SECONDS = 5
_FAILURES_TO_VOID = 3
_TIMEOUTS_TO_SIT_OUT = 2
_BEATS_AFTER_A_HURRY = 0.6  # before the next deal: there is only a line to read


class Table(TableData):
    """Each of its parts is given the `TableData` and the other parts that it uses, and sees no more."""

    def __init__(
        self,
        services: TableServices,
        room: Room,
        plan: TablePlan,
        alarms: Alarms,
        make_format: Callable[["Table"], Format],
        on_retired: Callable[["Table"], None],
    ) -> None:
        super().__init__(services, room, plan, alarms)
        self._make_format = make_format
        self._on_retired = on_retired
        self.removed = False  # the registry no longer has it
        self.failures = 0  # the table's own steps that have failed in a row
        self._glances: dict[bool, Text] = {}  # by whether the viewer has a seat
        self.seating = Seating(self)
        self.waiting_list = WaitingList(self, self.seating)
        self.premoves = Premoves(self)
        self.clocks = Clocks(self, self._time_is_up)
        self.announcer = Announcer(self, ViewerViews(self, self.seating, self.waiting_list, self.premoves))
        self._house_seating = HouseSeating(self, self.seating)
        self._house_play = HousePlay(self, self.play, self._feed)
        self.lifecycle = Lifecycle(
            self, self.seating, self.announcer, self._house_play, self._house_seating, self.clocks
        )
        self._adopt(plan)

    def glance(self, viewer: str) -> Text:
        seated = viewer in self.state.seats
        if not seated and (obstacle := self.seating.obstacle(self.character(viewer))):
            return glance(self, obstacle=obstacle)
        if seated not in self._glances:
            self._glances[seated] = glance(self, from_a_seat=seated)
        return self._glances[seated]

    def overview(self, viewer: Character) -> Text:
        return overview(self, viewer.name, self.seating.obstacle(viewer))

    # Changing.

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Change a table only inside this. If the step fails, the table is rebuilt from the store.

        When the outermost block ends cleanly, the table does whatever has become due, and is saved.
        """
        self.world.undo.add(self.reload)
        was_changing, self.is_changing = self.is_changing, True
        try:
            yield
            if not was_changing:
                self._advance()
        finally:
            self.is_changing = was_changing

    @contextmanager
    def _counting_failures(self) -> Iterator[None]:
        """For the table's own steps. If they keep failing the hand can never end, so `restore` voids it."""
        self.failures += 1
        yield
        self.failures = 0

    def refresh(self) -> None:
        """Does whatever has become due through a change outside the table."""
        with self.changing():
            pass

    def change_later(self, name: Hashable, seconds: float, action: Callable[[], None]) -> None:
        """Sets an alarm whose action runs inside `changing`."""
        self.alarms.set(name, seconds, self.changing()(action))

    def _advance(self) -> None:
        """Decides what comes next. Each stage may make work for those below it, and never for those above."""
        if self.hand and self.hand.engine.over:
            self.lifecycle.settle(self.hand)
        self.seating.pay_top_ups()
        if self.hand is None:
            if self.state.running:
                self.format.review()  # first, or a winner who meant to leave would forfeit to the loser
            for seat in [seat for seat in self.seats.values() if seat.leaving]:
                self.seating.unseat(seat)
            self.format.review()
            self._follow_plan()
            self._house_seating.review(self.change_later)
            self.format.review()  # a game may start, now that the house players have sat down
            self._plan_deal()
        self.waiting_list.review(self.change_later)
        watch_the_idle(self, self.seating, self.change_later)
        self._glances.clear()
        self.services.states.put(self.id, self.state)
        if self.hand:
            self._follow_turns(self.hand)
        elif self.retired:
            self._on_retired(self)
        else:
            self.announcer.views()

    def _follow_plan(self) -> None:
        """Closes the table, or changes its game or options, if that has been asked for."""
        if self.closing or (self.plan.game is not self.game and not self.state.running):
            self.format.abandon()
            for seat in list(self.seats.values()):
                self.tell_player(seat.name, Text("The dealer closes the game."))
                self.seating.unseat(seat)
        if self.plan is self._adopted or self.state.running:
            return
        if self.plan != self._adopted:
            if self.plan.game is not self.game:
                self.draw_secret()
            self.state.game, self.state.options = self.plan.game.id, as_data(self.plan.options)
            self.state.carry = self.plan.game.carry()
            for seat in self.seats.values():
                seat.choices, seat.ready = {}, False
            self.room.tell(Text("The table's terms have changed. ", glance(self)))
        self._adopt(self.plan)

    def _adopt(self, plan: TablePlan) -> None:
        self._adopted, self.game, self.options = plan, plan.game, plan.options
        self.format = self._make_format(self)
        self._house_play.clear()

    def _plan_deal(self) -> None:
        if not self.seats:
            self.last = self.on_show = None
            self._house_play.clear()
        if len(self.format.players()) < self.options.fewest_players:
            self.alarms.clear("deal")
        elif "deal" not in self.alarms:
            beats = _BEATS_AFTER_A_HURRY if self.last and self.last.hurried else 1
            self.alarms.set("deal", self._delay(beats), self._deal)

    def _deal(self) -> None:
        with self._counting_failures(), self.changing():
            if len(players := self.format.players()) >= self.options.fewest_players:
                self.lifecycle.deal(players)

    def _delay(self, beats: float) -> float:
        seconds = max(beats * self.beat, _RETRY_SECONDS if self.failures > 1 else 0)
        if grace := self.clocks.grace():
            here = [self.is_here(seat) for seat in self.people()]
            if here and not (all(here) if self.state.running and not self.hand else any(here)):
                return max(seconds, grace)
        return seconds

    # What people do. Each of these is a whole change.

    def buy_in(self, character: Character, amount: int | None) -> None:
        with self.changing():
            self.seating.buy_in(character, amount)
            self.waiting_list.drop(character.name)

    def sit_in(self, seat: Seat) -> None:
        with self.changing():
            self.seating.sit_in(seat)
            self.clocks.restart(seat)

    def excuse(self, name: str, seconds: float) -> None:
        """For this long they keep their seat, and are dealt into no new hand."""
        self.alarms.set(("excused", name), seconds, self.refresh)

    def retire(self) -> None:
        """Closes a table in a temporary room for good, once the hand is over."""
        with self.changing():
            self.state.closed = True

    def connection_changed(self, character: Character) -> None:
        if character.name not in self.seats:
            return
        news = " is back." if character.online else " has lost their connection, and keeps the seat."
        self.world.notice(character, self.room, Text(("name", character.name), news))
        with self.changing():
            if character.online:
                self._stop_waiting_for_returns()

    def _stop_waiting_for_returns(self) -> None:
        """The deal and any pause are timed again, now that someone is back after a restart."""
        if self.clocks.grace():
            self.alarms.clear("deal")
            if self.hand:
                self.hand.timed_pause = None

    # Moves. They alter only the hand, which its journal stores, so they skip `changing` until it is over.

    def play(self, name: str, command: Command, line: str) -> None:
        """A seated player's command in the game's own grammar."""
        self.world.undo.add(self.reload)
        seat, hand, last = self.seats[name], self.hand, self.last
        if isinstance(command, Standing):
            with self.changing():
                self.tell_player(name, command.accept(self.options))
                seat.choices.pop(command.subject(), None)
                seat.choices[command.subject()] = line
        elif (
            isinstance(command, Afterword) and last and last.plays(name) and not (hand and name in hand.acted)
        ):
            self.lifecycle.add_afterword(last, name, command)
        else:
            self._moved(again=name if self.lifecycle.play(seat, command, line) else "")

    def _feed(self, entry: Input) -> None:
        """An input that no player typed."""
        self.world.undo.add(self.reload)
        with self._counting_failures():
            self.lifecycle.feed(entry)
            self._moved()

    def _moved(self, again: str = "") -> None:
        assert self.hand
        if self.hand.engine.over:
            self.refresh()
        else:
            self._follow_turns(self.hand, again)

    def _follow_turns(self, hand: LiveHand, again: str = "") -> None:
        """Prompts and times whoever is due. `again` is a player who has moved and is still due."""
        engine = hand.engine
        begun = self.clocks.follow(engine.waiting)
        if again and self.seats[again].house:
            begun.append(again)
        self.announcer.views()
        chosen = self._plan_premoves(begun)
        self.announcer.turns([name for name in begun if name not in chosen], engine.waiting)
        if again and not self.seats[again].house:
            self.announcer.prompt(self.character(again))
        if engine.house_players:
            self._house_play.follow(hand, begun)
        if engine.pause is not hand.timed_pause:
            hand.timed_pause = engine.pause
            if engine.pause:
                resume = partial(self._feed, ("resume", "", "", None))
                self.alarms.set("pause", self._delay(engine.pause.beats), resume)
            else:
                self.alarms.clear("pause")

    def _plan_premoves(self, due: Iterable[str]) -> list[str]:
        chosen = [name for name in due if self.premoves.move(name)]
        for name in chosen:
            self.alarms.set(("premove", name), 0, partial(self._play_premove, name))
        return chosen

    def _play_premove(self, name: str) -> None:
        self.world.undo.add(self.reload)
        if self.hand and name in self.hand.engine.waiting:
            if move := self.premoves.move(name):
                self.premoves.cancel(name)
                self._feed(("act", name, move.line(), None))
            else:
                self.announcer.prompt(self.character(name))

    def _time_is_up(self, seat: Seat) -> None:
        self.world.undo.add(self.reload)
        if self.clocks.is_absent(seat):
            self.clocks.stop(seat.name)
            self._feed(("time_out", seat.name, "", None))
        elif self.clocks.start_bank(seat):
            self.announcer.offer(self.character(seat.name))
        else:
            with self._counting_failures(), self.changing():
                self.clocks.stop(seat.name)
                self.say(seat.name, "run", " out of time.")
                seat.timeouts += 1
                if seat.timeouts >= _TIMEOUTS_TO_SIT_OUT and not (seat.house or seat.sitting_out):
                    self.seating.sit_out(seat)
                self.lifecycle.feed(("time_out", seat.name, "", None))

    # Restoring: at start-up, and after a step that changed the table has failed.

    def reload(self) -> None:
        if not self.removed:
            self.restore(self.services.states.get(self.id))

    def restore(self, stored: TableState | None) -> None:
        with self.changing():
            for name in self.seats.keys() - (stored.seats if stored else ()):
                if character := self.world.people.present.get(name.lower()):
                    self.seating.release(character)
            self.alarms.clear_all()
            self.clocks.follow({})
            self.hand = self.last = self.on_show = self._secret = None
            self.state = stored or TableState(self.plan.game.id, as_data(self.plan.options))
            if not self.state.secret:
                self.draw_secret()
            has_game = self.state.game in self.services.games
            self._adopt(self._stored_plan())
            for seat in self.people():
                self.seating.keep_in_room(seat)
            may_resume = has_game and self.failures < _FAILURES_TO_VOID and self.id in self.world.rooms
            if self.state.hand is not None and not (may_resume and self.lifecycle.resume(self.state.hand)):
                self.failures = 0
                self.lifecycle.void()

    def _stored_plan(self) -> TablePlan:
        state, plan = self.state, self.plan
        try:
            game = self.services.games[state.game]
            stored = TablePlan(game, from_data(state.options, game.options))
            state.carry = from_data(state.carry or {}, game.carry)
        except Exception:
            # The game is gone, or no longer reads what it stored. Its hand will be void; the stacks are safe.
            for seat in self.people():
                self.services.results.store(seat, state.game)
            state.game, state.options, state.carry = plan.game.id, as_data(plan.options), plan.game.carry()
            return plan
        return plan if stored == plan else stored

    # Restarting, for people who stayed connected: what the store does not hold.

    def hand_over(self) -> dict[str, Any]:
        return {
            "waiting": (self.waiting_list.names, self.held),
            "alarms": self.alarms.hand_over(),
            "banking": self.clocks.hand_over(),
            "premoves": self.premoves.choices(),
        }

    def take_over(self, handed: dict[str, Any] | None) -> None:
        with self.changing():
            self._stop_waiting_for_returns()
            if handed:
                self.waiting_list.names, self.held = handed["waiting"]
                self.clocks.take_over(handed["banking"])
                self.premoves.choices().update(handed["premoves"])
        if handed:
            self.alarms.take_over(handed["alarms"])
        for name in self.hand.engine.waiting if self.hand else ():
            if name in self.room.people and not self._plan_premoves([name]):
                self.announcer.offer(self.character(name))
