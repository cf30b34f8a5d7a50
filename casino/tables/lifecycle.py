"""The start and end of a hand: dealing, the effects that it asks for, settling, and voiding."""

import logging
from typing import TYPE_CHECKING

from casino.kit.belongings import Bar
from casino.kit.codec import to_json
from casino.tables.hands.live import Entrant, LiveHand, Start
from casino.tables.house.losses import shares_of_loss
from casino.tables.results.stream import Kind, Result
from casino.tables.results.unaided import unaided_at_table
from casino.tables.state import Seat
from casino.text.styled import Text, styled

if TYPE_CHECKING:
    from casino.tables.table import Table

log = logging.getLogger(__name__)

_BANK_REFILL_SECONDS = 2  # for each hand played
_HANDS_IN_A_TALLY = 25


class Dealer:
    __slots__ = ("table",)

    def __init__(self, table: "Table") -> None:
        self.table = table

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
        hand = LiveHand(table.registry.hands.next_number(), start, game, table.options, state.carry, secret)
        table.registry.hands.append(hand.number, 0, to_json(start))
        table.hand, state.hand = hand, hand.number
        table.draw_secret()
        for seat in table.seats.values():
            seat.fresh = seat.name not in hand.engine.stacks
            seat.bank = min(seat.bank + _BANK_REFILL_SECONDS, table.options.bank_seconds)
        table.announcer.new_hand(hand)
        for each in seeded:
            each.tell(styled("faint", f"Next hand: {table.secret.commitment}"))
        table.house_play.new_hand(hand)
        self.carry_out(hand)

    def _entrant(self, seat: Seat) -> Entrant:
        table = self.table
        has_belongings = table.game.needs_belongings and not seat.house
        belongings = table.world.belongings(table.character(seat.name)) if has_belongings else None
        fresh = seat.fresh and not table.format.binds(seat)
        choices = tuple(seat.choices.values())
        return Entrant(seat.name, seat.number, table.stack(seat.name), seat.house, fresh, choices, belongings)

    def carry_out(self, hand: LiveHand) -> None:
        """Applies and tells what the engine has done since the last call."""
        effects = hand.engine.effects
        for effect in effects[hand.effects_applied :]:
            if isinstance(effect, Bar):
                self._bar(effect)
            else:
                self.table.accounts.move_item(effect, hand.number)
        hand.effects_applied = len(effects)
        self.table.announcer.narrate(hand)

    def _bar(self, bar: Bar) -> None:
        table, people = self.table, self.table.world.people
        culprit, now = people.named(bar.name), table.world.clock.now()
        profile = culprit.profile
        profile.barred = {other: until for other, until in profile.barred.items() if until > now}
        profile.barred[table.id] = now + bar.seconds
        profile.offences[bar.offence] = profile.offences.get(bar.offence, 0) + 1
        people.save(culprit)
        if seat := table.seats.get(bar.name):
            seat.leaving = True
            table.save()

    def _payee(self, name: str) -> str:
        """Where anything still owed to someone who left the hand goes."""
        table = self.table
        house = table.hand is not None and name in table.hand.engine.house_players
        return table.format.payee(name, house, table.state.running)

    def settle(self, hand: LiveHand) -> None:
        table, engine = self.table, hand.engine
        table.accounts.settle(hand, self._payee)
        people = [name for name in engine.stacks if name not in engine.house_players]
        table.registry.hands.finish(hand.number, table.world.clock.now(), hand.record())
        table.registry.history.sweep_if_due()
        table.state.carry, table.last = engine.carry, hand
        self._put_away()
        for name in people:
            self._tally(table.seats.get(name), name, hand)
        table.announcer.result(hand)
        if engine.house_players:
            table.house_seating.hand_ended(hand, engine.net())
        table.format.hand_ended(hand)

    def report(self, kind: Kind, asset: str, gains: dict[str, int]) -> None:
        """Publishes what one of the cage's postings did."""
        table, latest = self.table, self.table.hand or self.table.last
        house = {name for name, seat in table.seats.items() if seat.house}
        house.update(latest.engine.house_players if latest else ())
        nets = {name: net for name, net in gains.items() if name not in house}
        from_house: dict[str, int] = {}
        unaided: dict[str, int] = {}
        if table.options.fewest_players == 1:  # each plays the dealer, whoever else is there
            from_house = unaided = nets
        elif house and latest:
            alone = len(latest.engine.stacks.keys() - house | nets.keys()) == 1
            # Forfeits lie in a pool of their own, which only people fill, and anyone still in may win.
            if kind not in ("forfeit", "abandoned game") or (alone and sum(nets.values()) < 0):
                from_house = shares_of_loss(nets)
                unaided = unaided_at_table(table.state, from_house, alone=alone)
        house_nets = {name: net for name, net in gains.items() if name in house}
        result = Result(
            kind, table.game.id, table.id, table.format.official, asset, nets, house_nets, from_house, unaided
        )
        table.registry.results.publish(result, table.seats)

    def _tally(self, seat: Seat | None, name: str, hand: LiveHand) -> None:
        # These gather in the seat, which is stored anyway, rather than costing each player a page a hand.
        tally = seat or Seat(name, 0)
        tally.unlisted.append(hand.number)
        if seat is None or len(tally.unlisted) >= _HANDS_IN_A_TALLY:
            self.table.seating.hand_in_tally(tally)

    def void(self) -> None:
        table, number = self.table, self.table.state.hand
        assert number is not None
        log.warning("Hand %d at the %s table is void.", number, table.id)
        table.accounts.return_bets(f"void hand {number}", table.format.asset, self._payee)
        table.registry.hands.discard(number)
        self._put_away()
        table.room.tell(Text(styled("bad", f"Hand {number} cannot go on, and is void. The bets go back.")))

    def _put_away(self) -> None:
        table = self.table
        table.hand = table.state.hand = None
        table.clocks.follow({})
        table.alarms.clear("pause")
        table.alarms.clear("glance")
        table.premoves.clear()
        table.announcer.forget_offers()
