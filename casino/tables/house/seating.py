"""House players at one table: when they come and go, and what their winnings and losses mean for that."""

from attrs import define, field

from casino.area_files.schema import Persona
from casino.kit.events import Voice
from casino.kit.options import rise
from casino.store.ledger import GOLD, HOUSE
from casino.tables.data import ChangeLater, TableData
from casino.tables.hands.live import LiveHand
from casino.tables.results.losses import shares_of_loss
from casino.tables.seating import Seating, usual_buy_in
from casino.text.blocks import hint
from casino.text.styled import Text, gold, styled

_RECONSIDER_SECONDS = 300  # while a limit keeps them away
_TALKATIVENESS = 0.3
_NOTABLE_BETS = 4  # a win or loss of this many minimum bets may draw a remark

_LIMIT = (
    "The house players have reached their limit for losses today. It is lifted {}. Until then they will sit "
    "with you only at the smallest tables, where you keep no more of their gold than you lose to them. "
    "TABLES lists those, and play with other people is not limited."
)
_GENTLE_LIMIT = (
    "The gentle players have reached their limit for losses today. It is lifted {}. Until then you keep no "
    "more of their gold than you lose to them. TABLES shows where the sharp ones play."
)


@define
class HouseSeating:
    table: TableData
    _seating: Seating
    _told_of_limit: set[str] = field(factory=set)

    def review(self, later: ChangeLater) -> None:
        """Called between hands."""
        table = self.table
        if table.state.running or not table.format.takes_buy_ins:
            return
        seats, wanted = [table.seats[name] for name in table.house_players()], self._wanted(later)
        for seat in seats[wanted:]:
            self._seating.unseat(seat)
        stake = usual_buy_in(table.options)
        for seat in seats[:wanted]:
            if table.is_short(seat) or table.stack(seat.name) < stake // 4:
                self._seating.add(seat, stake - table.stack(seat.name), HOUSE)
        if wanted > len(seats):
            more = wanted - len(seats)
            for persona in table.services.available_personas(table.game.id, table.seats, more, table.room.id):
                self._join(persona, stake)

    def _wanted(self, later: ChangeLater) -> int:
        table, options = self.table, self.table.options
        people = options.house_players and table.people()
        if not people:
            self._told_of_limit.clear()
            return 0
        if self._counts_losses() and not self._is_smallest():
            limited = [seat.name for seat in people if self._allowance(seat.name) <= 0]
            self._told_of_limit.intersection_update(limited)
            self._tell_of_limit(limited)
            # Someone who only sits out must not keep the house players from those who play.
            playing = [seat.name for seat in people if options.freezeout or not table.is_idle(seat)]
            if limited and (not playing or set(playing) & set(limited)):
                wait = min(table.services.losses.seconds_until_tomorrow(), _RECONSIDER_SECONDS)
                later("reconsider", wait, lambda: None)  # any change reviews this again
                return 0
        return max(0, min(options.house_players, options.seats - len(people) - len(table.held)))

    def _join(self, persona: Persona, stake: int) -> None:
        table = self.table
        if not table.house_players():
            table.state.lost_to_house = 0
            for seat in table.people():
                seat.lost_to_house = 0
        self._seating.tell_of_sitting(self._seating.seat(persona.name, stake, HOUSE, house=True))
        if words := self._recall(persona):
            self._say(persona.name, words)
        else:
            self._remark(persona.name, persona.talk.greeting)

    def _recall(self, persona: Persona) -> str | None:
        services = self.table.services
        remarks = (
            services.memory.remark(persona, seat.name, seat, services.rng) for seat in self.table.people()
        )
        return next(filter(None, remarks), None)

    def _remark(self, name: str, remarks: tuple[str, ...]) -> None:
        rng = self.table.services.rng
        if remarks and rng.random() < _TALKATIVENESS:
            self._say(name, rng.choice(remarks))

    def _say(self, name: str, remark: str) -> None:
        speaker = Voice(None, (name,)).named(name)
        words = Text(speaker, " says, ", styled("speech", f'"{remark}"'))
        self.table.world.notice(None, self.table.room, words)

    def _counts_losses(self) -> bool:
        """Whether house players can lose gold here. Where each plays the dealer, nobody wins theirs."""
        options = self.table.options
        return self.table.format.asset == GOLD and options.fewest_players > 1 and options.least_stack() > 0

    def _allowance(self, name: str) -> int:
        losses = self.table.services.losses
        return losses.gentle_allowance(name) if self.table.options.is_gentle else losses.allowance(name)

    def _is_smallest(self) -> bool:
        options = self.table.options
        return options.min_bet <= self.table.world.config.economy.smallest_bet and not options.freezeout

    def hand_ended(self, hand: LiveHand, nets: dict[str, int]) -> None:
        table, house = self.table, hand.engine.house_players
        if self._counts_losses():
            people = {name: net for name, net in nets.items() if name not in house}
            for name, share in shares_of_loss(people).items():
                self._count(name, share, hand)
        name = max(house, key=lambda name: (abs(nets[name]), name))
        notable = _NOTABLE_BETS * table.options.min_bet * rise(hand.start.level)
        if abs(nets[name]) >= notable and (persona := table.services.persona(name)):
            self._remark(name, persona.talk.win if nets[name] > 0 else persona.talk.loss)

    def _count(self, name: str, share: int, hand: LiveHand) -> None:
        table, ledger = self.table, self.table.world.ledger
        allowance = self._allowance(name)
        excess = 0
        if share > 0 and share >= allowance:
            self._tell_of_limit([name])
            if self._is_smallest():
                # The smallest tables stay open past a limit, so there the limit is kept this way.
                holder = (
                    table.accounts.stack(name) if hand.plays(name) else table.format.payee(name, False, False)
                )
                excess = min(share - max(allowance, 0), ledger.balance(holder))
                table.accounts.move("limit", excess, holder, HOUSE, "over the day's limit")
        if excess:
            table.tell_player(
                name, Text(gold(excess), " of that is over the day's limit, and goes back to the house.")
            )
        table.services.losses.charge(name, share - excess, gentle=table.options.is_gentle)

    def _tell_of_limit(self, names: list[str]) -> None:
        table = self.table
        for name in set(names) - self._told_of_limit:
            self._told_of_limit.add(name)
            wait = table.world.when(table.services.losses.seconds_until_tomorrow(), name)
            notice = (_GENTLE_LIMIT if table.options.is_gentle else _LIMIT).format(wait)
            table.tell_player(name, hint(notice))
