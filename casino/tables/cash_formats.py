"""The formats of a table outside a tournament: a cash game, and a freezeout (played to one winner)."""

from casino.kit.options import rise
from casino.store.ledger import HOUSE
from casino.tables.format import Format
from casino.tables.hands.live import LiveHand
from casino.tables.state import Seat
from casino.tables.table import Table
from casino.tables.temporary_room import TemporaryRoom
from casino.text.blocks import hint
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold
from casino.text.words import counted, series

_CHAMPION_SECONDS = 20  # for which the winner is shown, unless someone sits down or gets ready
_STALEMATE = 8  # a tie decides the game once the stakes are this many times the largest stack


class CashGame(Format):
    """Players come and go with their gold."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.official = not (isinstance(table.room, TemporaryRoom) or table.options.is_gentle)

    def players(self) -> list[Seat]:
        seats = [seat for seat in self.table.seats.values() if not self.table.is_idle(seat)]
        return seats if any(not seat.house for seat in seats) else []

    def describe_wait(self) -> str:
        missing = self.table.options.fewest_players - len(self.players())
        if not self.table.seats:
            return "Nobody is playing. BUYIN takes a seat."
        return (
            "A hand will start when enough players are in."
            if missing > 0
            else "The next hand is about to start."
        )


class Freezeout(CashGame):
    """Starts when everyone is READY, and ends when one player has it all."""

    _won: tuple[str, int] | None = None  # who has just done so, and with how much

    def champion(self) -> str:
        return self._won[0] if self._won else ""

    def describe_end(self) -> str:
        return "{} wins the game, with {:,} gold.".format(*self._won) if self._won else ""

    def _forget_champion(self) -> None:
        self._won = None

    @property
    def level(self) -> int:
        return self.table.state.hands_played // self.table.options.hands_per_level

    def binds(self, seat: Seat) -> bool:
        return self.table.state.running and seat.ready

    def check_buy_in(self, name: str) -> None:
        if name in self.table.seats and self.binds(self.table.seats[name]):
            raise Refusal("There are no top-ups in a game played to one winner.")

    def seated(self, seat: Seat) -> None:
        self._forget_champion()
        wait = "A game is under way, so you will be in the next one. " if self.table.state.running else ""
        self.table.tell_player(seat.name, hint(wait + self._terms()))

    def _terms(self) -> str:
        return (
            "This table plays until one player has everything, with stakes that rise. Once a game starts, "
            f"leaving forfeits your stack to the winner. Type {self.table.game.verb} READY to agree."
        )

    def check_ready(self, seat: Seat) -> None:
        if self.table.state.running:
            raise Refusal(
                "You are in the game." if seat.ready else "Wait for this game to end, then type READY."
            )

    def ready(self, seat: Seat) -> None:
        self._forget_champion()
        seat.ready, seat.sitting_out = True, False
        waiting = f" Waiting for {series(self._unready())}." if self._unready() else ""
        self.table.notice(seat.name, "are", " ready.", waiting)

    def _unready(self) -> list[str]:
        return [seat.name for seat in self.table.people() if not seat.ready]

    def players(self) -> list[Seat]:
        return [seat for seat in self.table.seats.values() if self.binds(seat)]

    def holds_up(self, seat: Seat) -> bool:
        return not (self.table.state.running or seat.ready) and any(
            each.ready for each in self.table.people()
        )

    def payee(self, name: str, house: bool, bound: bool) -> str:
        return self.table.accounts.forfeits if bound else super().payee(name, house, bound)

    def cost_of_leaving(self, seat: Seat) -> str | None:
        if not self.binds(seat):
            return None
        stack = self.table.stack(seat.name)
        what = f"your stack of {stack:,}" if stack else "all that you have after this hand"
        return f"Leaving now forfeits {what} to the winner."

    def hand_ended(self, hand: LiveHand) -> None:
        self._end_stalemate(hand)
        self._count_hand(hand)

    def _end_stalemate(self, hand: LiveHand) -> None:
        """Absent players can tie for ever in some games, as when neither moves a piece."""
        table = self.table
        names = sorted(filter(hand.plays, table.seats), key=table.stack)
        if len(names) < 2 or any(hand.engine.net().values()):
            return
        poorest, richest = names[0], names[-1]
        if rise(hand.start.level) >= _STALEMATE * table.stack(richest) / table.options.min_bet:
            accounts = table.accounts.stack(poorest), table.accounts.stack(richest)
            table.accounts.move("stalemate", table.stack(poorest), *accounts, "stalemate", self.asset)
            table.room.tell(Text("The dealer calls a stalemate: the smallest stack goes to the largest."))

    def _count_hand(self, hand: LiveHand) -> None:
        self.table.state.hands_played += 1
        if self.level > hand.start.level and len(self._standing()) > 1:
            announce_stakes(self.table)

    def _standing(self) -> list[Seat]:
        """The richest first. One always stands."""
        table = self.table
        seats = sorted(filter(self.binds, table.seats.values()), key=lambda seat: -table.stack(seat.name))
        return seats[:1] + [
            seat for seat in seats[1:] if table.stack(seat.name) >= table.options.least_stack()
        ]

    def review(self) -> None:
        table = self.table
        if table.state.running:
            standing = self._standing()
            for seat in self.players():
                if seat not in standing:
                    table.seating.unseat(seat, "are", " out of the game.")
            if len(standing) < 2 or all(seat.house for seat in standing):
                self._pay_winner(standing)
                table.change_later("champion", _CHAMPION_SECONDS, self._forget_champion)
        elif table.people() and not self._unready() and len(table.seats) >= table.options.fewest_players:
            table.state.running = True
            for seat in table.seats.values():
                seat.ready = True
            each = counted(table.options.hands_per_level, "hand")
            table.room.tell(Text(("title", "The game begins."), f" The stakes rise every {each}."))

    def _pay_winner(self, standing: list[Seat]) -> None:
        table = self.table
        heir = table.accounts.stack(standing[0].name) if standing else HOUSE
        forfeits = table.accounts.pay_forfeits(heir, self.asset)
        self._stop()
        self._won = None
        if standing:
            winner, *others = standing
            stack = table.stack(winner.name)
            self._won = winner.name, stack
            of_which = Text(", ", gold(forfeits), " of it forfeited by others") if forfeits else ""
            table.seating.unseat(winner, "win", Text(" the game, with ", gold(stack), of_which, "."))
            for seat in others:
                table.seating.unseat(seat, "leave", " the table.")
        for seat in table.people():
            table.tell_player(seat.name, hint(self._terms()))

    def _stop(self) -> None:
        self.table.state.running, self.table.state.hands_played = False, 0

    def abandon(self) -> None:
        table, ledger = self.table, self.table.world.ledger
        forfeits, heirs = ledger.balance(table.accounts.forfeits), self.players()
        share = forfeits // max(len(heirs), 1)
        legs = [(table.accounts.stack(seat.name), share) for seat in heirs]
        legs += (HOUSE, forfeits - share * len(heirs)), (table.accounts.forfeits, -forfeits)
        table.accounts.post("abandoned game", legs, "forfeits")
        self._stop()

    def describe_wait(self) -> str:
        if self.table.state.running:
            return "The next hand is about to start."
        if self._unready():
            return f"A game will start when everyone has typed READY. Waiting for {series(self._unready())}."
        return super().describe_wait()


def announce_stakes(table: Table) -> None:
    stakes = table.options.describe_stakes(table.format.level)
    table.room.tell(Text(("turn", "The stakes rise:"), f" {stakes}."))


def usual_format(table: Table) -> Format:
    return Freezeout(table) if table.options.freezeout else CashGame(table)
