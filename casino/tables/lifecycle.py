"""The life of a hand, from top to bottom.

    no hand --deal--> open --the engine is over: settle--> no hand
                      open --play, feed, leave: an input is journaled and told--> open
                      open --a restart or a failed step: resume from the journal--> open
                      open --it cannot go on: void--> no hand

This file says what each step does. `Table` says when it is taken, and sets the timers.
"""

import logging

from attrs import frozen

from casino.kit.belongings import Bar
from casino.kit.codec import to_json
from casino.kit.offers import find_offer
from casino.store.database import is_store_failure
from casino.tables.clocks import Clocks
from casino.tables.data import MOST_ASIDES, TableData
from casino.tables.hands.live import Entrant, Input, LiveHand, Start
from casino.tables.house.play import HousePlay
from casino.tables.house.seating import HouseSeating
from casino.tables.output.announcer import Announcer
from casino.tables.output.narrator import narrate
from casino.tables.seating import Seating
from casino.tables.state import Seat
from casino.text.refusal import Refusal
from casino.text.styled import Text, styled
from casino.text.syntax import Command

log = logging.getLogger(__name__)

_BANK_REFILL_SECONDS = 2  # for each hand played
_HANDS_BETWEEN_WRITES = 25  # of the figures that gather in a seat


@frozen
class Lifecycle:
    table: TableData
    _seating: Seating
    _announcer: Announcer
    _house_play: HousePlay
    _house_seating: HouseSeating
    _clocks: Clocks

    # Dealing. All that decides the hand is entry 0 of its journal, so the journal alone can rebuild it.

    def deal(self, seats: list[Seat]) -> None:
        table, state = self.table, self.table.state
        secret, entrants = table.secret, [self._entrant(seat) for seat in seats]
        people = [table.character(seat.name) for seat in seats if not seat.house]
        seeded = [each for each in people if each.profile.seed and table.options.provable()]
        seeds = [f"{each.name}:{each.profile.seed}" for each in seeded]
        game, level, asset = table.game, table.format.level, table.format.asset
        start = Start(
            table.id,
            table.room.plan.name,
            game.id,
            game.version,
            state.options,
            state.carry,
            level,
            asset,
            entrants,
            state.secret,
            seeds,
        )
        hand = LiveHand(table.services.hands.next_number(), start, game, table.options, state.carry, secret)
        table.services.hands.append(hand.number, 0, to_json(start))
        table.hand, state.hand = hand, hand.number
        table.draw_secret()
        for seat in table.seats.values():
            seat.fresh = seat.name not in hand.engine.stacks
            seat.bank = min(seat.bank + _BANK_REFILL_SECONDS, table.options.bank_seconds)
        self._announcer.new_hand(hand)
        for each in seeded:
            each.tell(styled("faint", f"Next hand: {table.secret.commitment}"))
        self._house_play.new_hand(hand)
        self._tell(hand)

    def _entrant(self, seat: Seat) -> Entrant:
        table = self.table
        has_belongings = table.game.needs_belongings and not seat.house
        belongings = table.world.belongings(table.character(seat.name)) if has_belongings else None
        fresh = seat.fresh and not table.format.binds(seat)
        choices = tuple(seat.choices.values())
        return Entrant(seat.name, seat.number, table.stack(seat.name), seat.house, fresh, choices, belongings)

    # Input. No gold moves and the table is not saved: an input costs one row of the journal.

    def play(self, seat: Seat, command: Command, line: str) -> bool:
        """A move that someone typed. Returns whether the same turn is still theirs."""
        table, hand, name = self.table, self.table.hand, seat.name
        if table.is_short(seat):
            raise Refusal(self._seating.describe_shortage(name))
        if hand is None:
            raise Refusal(f"No hand is being played. {table.format.describe_wait()}")
        if not hand.plays(name):
            raise Refusal(
                "You are not in this hand." + (" SITIN deals you into the next." if seat.sitting_out else "")
            )
        turn = hand.engine.waiting.get(name)
        if hand.asides[name] >= MOST_ASIDES and not (
            name in hand.engine.waiting and find_offer(hand.engine.offers(name), type(command))
        ):
            raise Refusal("That is enough out of turn for one hand. The dealer will hear more in the next.")
        needs = hasattr(command, "belongings") and not seat.house
        belongings = table.world.belongings(table.character(name)) if needs else None
        self.feed(("act", name, line, belongings), command)
        seat.timeouts = 0
        return bool(turn) and hand.engine.waiting.get(name) == turn

    def leave(self, seat: Seat) -> None:
        """Gives up a seat, and any part in the open hand."""
        hand, stack = self.table.hand, None
        if hand and hand.plays(seat.name):
            self.feed(("leave", seat.name, "", None))
            stack = hand.engine.gone[seat.name]
        self._seating.unseat(seat, from_hand=stack)

    def feed(self, entry: Input, command: Command | None = None) -> None:
        hand = self.table.hand
        assert hand is not None
        hand.apply(entry, command)
        self.table.services.hands.append(hand.number, hand.inputs, to_json(entry))
        self._tell(hand, by_person=entry[1] in self.table.room.people)

    # Telling. The engine only lists its effects and events; here they reach the world, each once.

    def _tell(self, hand: LiveHand, *, by_person: bool = False) -> None:
        effects = hand.engine.effects
        for effect in effects[hand.effects_applied :]:
            if isinstance(effect, Bar):
                self._bar(effect)
            else:
                self.table.accounts.move_item(effect, hand.number)
        hand.effects_applied = len(effects)
        self._narrate(hand, by_person=by_person)

    def _narrate(self, hand: LiveHand, *, by_person: bool) -> None:
        # House players who have been dealt a later hand must not take these events for its own.
        if hand.engine.house_players and self.table.hand in (hand, None):
            for event, audience in hand.engine.events[hand.events_observed :]:
                self._house_play.observe(event, audience)
        self._announcer.report_events(hand)
        hand.events_observed = len(hand.engine.events)
        narrate(self.table, hand, by_person=by_person)

    def _bar(self, bar: Bar) -> None:
        table, people = self.table, self.table.world.people
        culprit, now = people.named(bar.name), table.world.clock.now()
        profile = culprit.profile
        barred = {other: until for other, until in profile.barred.items() if until > now}
        offences = {**profile.offences, bar.offence: profile.offences.get(bar.offence, 0) + 1}
        people.change(culprit, barred=barred | {table.id: now + bar.seconds}, offences=offences)
        if seat := table.seats.get(bar.name):
            seat.leaving = True
            table.services.states.put(table.id, table.state)  # a replay applies no effects

    # Settling. One posting moves every stack, and a record of the hand replaces its journal.

    def settle(self, hand: LiveHand) -> None:
        table, engine = self.table, hand.engine
        table.accounts.settle(hand, self._payee)
        people = [name for name in engine.stacks if name not in engine.house_players]
        table.services.hands.finish(hand.number, table.world.clock.now(), hand.record())
        table.world.sweep.run_if_due()
        table.state.carry, table.last = engine.carry, hand
        self._put_away()
        for name in people:
            self._note_played(table.seats.get(name), name, hand)
        self._announcer.result(hand)
        if engine.house_players:
            self._house_seating.hand_ended(hand, engine.net())
        table.format.hand_ended(hand)

    def _note_played(self, seat: Seat | None, name: str, hand: LiveHand) -> None:
        # These gather in the seat, which is stored anyway, to save a write for each player in each hand.
        holder = seat or Seat(name, 0)
        holder.unlisted.append(hand.number)
        if seat is None or len(holder.unlisted) >= _HANDS_BETWEEN_WRITES:
            self._seating.store_figures(holder)

    def _payee(self, name: str) -> str:
        """Where anything still owed to someone who left the hand goes."""
        table = self.table
        house = table.hand is not None and name in table.hand.engine.house_players
        return table.format.payee(name, house, table.state.running)

    def add_afterword(self, last: LiveHand, name: str, command: Command) -> None:
        """A move in a hand that is settled, such as showing one's cards."""
        last.engine.act(name, command)
        if self.table.hand:
            self.table.room.tell(Text(f"From hand {last.number}:"))
        last.events_due = len(last.engine.events)
        self._narrate(last, by_person=True)
        self.table.services.hands.amend(last.number, last.record())
        self._announcer.views()

    # Voiding. The stacks' accounts still hold what they did at the deal, so little has to be put back.

    def void(self) -> None:
        table, number = self.table, self.table.state.hand
        assert number is not None
        log.warning("Hand %d at the %s table is void.", number, table.id)
        table.accounts.return_bets(f"void hand {number}", table.format.asset, self._payee)
        table.services.hands.discard(number)
        self._put_away()
        table.room.tell(Text(styled("bad", f"Hand {number} cannot go on, and is void. The bets go back.")))

    def _put_away(self) -> None:
        table = self.table
        table.hand = table.state.hand = None
        self._clocks.follow({})
        table.alarms.clear("pause")
        table.alarms.clear("volunteer")

    # Resuming. The engine is given the journal's inputs again, and nothing is told twice.

    def resume(self, number: int) -> bool:
        """Returns whether the hand could be rebuilt. If not, it must be void."""
        table = self.table
        try:
            table.hand = LiveHand.replay(number, table.services.hands.journal(number), table.game)
            self._house_play.new_hand(table.hand)
        except Exception as error:
            if is_store_failure(error):
                raise
            table.world.steps.note_failure(error)
            return False
        return True
