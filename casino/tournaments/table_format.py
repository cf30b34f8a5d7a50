"""What is different about a table that belongs to a tournament."""

from casino.tables.cash_formats import Freezeout, announce_stakes
from casino.tables.hands.live import LiveHand
from casino.tables.state import Seat
from casino.tables.table import Table
from casino.text.blocks import hint
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold
from casino.text.words import counted
from casino.tournaments.balancing import need_at
from casino.tournaments.tournament import Tournament

COST_OF_LEAVING = "Leaving puts you out of the tournament, and the fee is not refunded."

_PAUSE_SECONDS = 60  # for a spectator to come, before a table of house players is decided by lot


class TournamentTable(Freezeout):
    takes_buy_ins = False

    def __init__(self, tournament: Tournament, table: Table) -> None:
        super().__init__(table)
        self.tournament = tournament
        self.asset = tournament.state.asset
        self.official = tournament.is_official
        self._advances = tournament.plan.format == "advance"  # each table plays to one winner, who goes on

    @property
    def _is_on(self) -> bool:
        return self.table.id in self.tournament.state.tables and self.tournament.state.phase == "running"

    @property
    def _is_paused(self) -> bool:
        """House players deal only for someone who is connected, and watching or due to meet them."""
        table, online = self.table, self.table.world.people.online
        if table.people() or any(each.online for each in table.room.people.values()):
            return False
        return self._advances or not any(name.lower() in online for name in self._people_still_in())

    def _people_still_in(self) -> list[str]:
        return [entry.name for entry in self.tournament.state.people() if not entry.place]

    @property
    def level(self) -> int:
        return self.tournament.state.timed_level if self.tournament.plan.level_minutes else super().level

    @property
    def may_hurry(self) -> bool:
        # Where the stakes are shared, a table that hurried would raise them for everyone.
        return self._advances or not self._is_on

    def binds(self, seat: Seat) -> bool:
        return self._is_on and super().binds(seat)

    def check_buy_in(self, name: str) -> None:
        if name in self.table.seats:
            raise Refusal("There are no top-ups in a tournament.")
        if name in self.tournament.state.entries and not self.tournament.state.why_not_late(name):
            raise Refusal("This table belongs to a tournament. REBUY buys you back into it.")
        raise Refusal("This table belongs to a tournament. TOURNAMENT LIST shows those that you can enter.")

    def check_ready(self, seat: Seat) -> None:
        raise Refusal("There is no need: a tournament's hands start by themselves.")

    def players(self) -> list[Seat]:
        may_deal = self._is_on and not (self._is_paused or need_at(self.tournament, self.table))
        return list(self.table.seats.values()) if may_deal else []

    def payee(self, name: str, house: bool, bound: bool) -> str:
        goes_to_winner = self._advances and self._is_on
        return self.table.accounts.forfeits if goes_to_winner else self.tournament.state.reserve

    def cost_of_leaving(self, seat: Seat) -> str | None:
        return COST_OF_LEAVING if self._is_on else None

    def unseated(self, seat: Seat) -> None:
        entry = self.tournament.state.entries[seat.name]
        if self._is_on and not (entry.place or entry.chips):
            self.tournament.give_up(seat.name)

    def hand_ended(self, hand: LiveHand) -> None:
        table = self.table
        if not self._is_on:
            return
        self._end_stalemate(hand)
        beaten = {
            player.name: player.stack
            for player in hand.start.players
            if player.name in table.seats and table.is_short(table.seats[player.name])
        }
        if beaten:
            self.tournament.place(beaten)
            for name in beaten:
                table.seating.unseat(table.seats[name], "are", " out of the tournament.")
            self.tournament.carry_on_without(beaten)
        if self._is_on:
            self._count_hand(hand)
            if not self._advances:
                self._share_stakes()

    def _share_stakes(self) -> None:
        """Where players move between tables, the fastest table sets the stakes for all."""
        for table in self.tournament.tables():
            if table.format.level < self.level:
                with table.changing():
                    table.state.hands_played = self.level * table.options.hands_per_level
                    if not table.hand:
                        announce_stakes(table)

    def review(self) -> None:
        table = self.table
        if not self._is_on:
            return
        if self._advances and len(table.seats) == 1:
            self._advance(*table.seats.values())
        if need_at(self.tournament, table):
            if table.seats:
                self.tournament.wake(table.beat)
            else:
                self.tournament.wake_to_close()
        if not self._may_draw_lots():
            table.alarms.clear("lots")
        elif "lots" not in table.alarms:
            table.change_later("lots", _PAUSE_SECONDS, self._draw_lots)

    def _may_draw_lots(self) -> bool:
        # Between balanced tables, the result would lift an absent player up the places.
        alone = self._advances or not self._people_still_in()
        return self._is_on and len(self.table.seats) > 1 and alone and self._is_paused

    def _draw_lots(self) -> None:
        """One player takes the table's chips, with a chance in proportion to their own."""
        table, tournament = self.table, self.tournament
        if table.hand or not self._may_draw_lots():
            return
        stacks = {name: table.stack(name) for name in table.seats}
        (winner,) = table.services.rng.choices(list(stacks), list(stacks.values()))
        del stacks[winner]
        tournament.place(stacks)
        for name, chips in stacks.items():
            table.world.ledger.move(
                chips, table.accounts.stack(name), table.accounts.stack(winner), "lots", self.asset
            )
            table.seating.unseat(table.seats[name])
        tournament.carry_on_without(stacks)
        tournament.wake()

    def _advance(self, seat: Seat) -> None:
        table, tournament = self.table, self.tournament
        table.accounts.pay_forfeits(table.accounts.stack(seat.name), self.asset)
        chips = table.stack(seat.name)
        holder = tournament.hold_chips(seat.name, chips)
        table.seating.unseat(seat, "win", Text(" the table, with ", gold(chips), " chips."), holder)
        if not seat.house:
            advice = hint("An usher will fetch you for the next round. TOURNAMENT STATUS shows the others.")
            table.world.people.tell(seat.name, advice)

    def abandon(self) -> None:
        if self._is_on and self.table.seats:
            self.tournament.cancel("one of its tables was closed")
        self.table.accounts.pay_forfeits(self.tournament.state.reserve, self.asset)

    def describe_terms(self) -> Text:
        minutes = self.tournament.plan.level_minutes
        each = counted(minutes, "minute") if minutes else counted(self.table.options.hands_per_level, "hand")
        return hint(
            f"This is a tournament, played for chips. The stakes rise every {each.removeprefix('1 ')}, "
            "and who has no chips is out. If you sit out or drop, you pay the forced bets, and check or "
            "else fold. See TOURNAMENT STATUS."
        )

    def champion(self) -> str:
        state = self.tournament.state
        return state.winner.name if state.phase == "finished" else ""

    def describe_end(self) -> str:
        if not (winner := self.tournament.state.entries.get(self.champion())):
            return ""
        taking = f", and takes {winner.prize:,} gold" if winner.prize else ""
        return f"{winner.name} is the winner of {self.tournament.name}{taking}."

    def describe_wait(self) -> str:
        if not (self._is_on and self.table.seats):
            return self.describe_end() or "Play at this table is over."
        return "The next hand is about to start." if len(self.table.seats) > 1 else "More players are coming."
