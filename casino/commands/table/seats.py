"""Sitting down at a table, and getting up."""

from attrs import frozen

from casino.commands.base import Risky, TableCommand, confirm, seat_of
from casino.tables.premoves import Intent
from casino.tables.table import Table
from casino.text.readers import Gold
from casino.text.refusal import Refusal
from casino.text.syntax import command
from casino.world.character import Character

TOPIC = "At a table"


@command(
    "BUYIN [FOR] [<amount>]", "BUY-IN [FOR] [<amount>]", "BUY IN [FOR] [<amount>]", "SIT [DOWN] [<amount>]"
)
@frozen
class BuyIn(TableCommand):
    """Take a seat, moving gold from your purse to your stack; or, seated, top up.

    With no amount it is twice the table's least, as far as its most and your purse allow; or the stack
    that you left with, if you must bring that back.
    House rule: during a hand it seats you for the next one, and a top-up waits for the hand to end.
    """

    amount: Gold | None = None

    def run(self, me: Character, table: Table) -> None:
        table.buy_in(me, self.amount)


def get_up(me: Character, table: Table, sure: bool) -> None:
    """Every way of leaving by choice. No bet is given up unasked, nor one that only awaits luck."""
    seat = seat_of(me, table)
    engine = table.hand.engine if table.hand and table.has_stake(me.name) else None
    has_choices = engine is not None and engine.has_choices(me.name)
    if cost := table.format.cost_of_leaving(seat):
        confirm(sure, cost)
    elif engine and has_choices:
        cost = (
            "forfeits what you have staked"
            if engine.leaving_forfeits
            else "lets the dealer finish it for you"
        )
        confirm(sure, f"You are in a hand, and leaving now {cost}. LEAVE AFTER waits.")
    with table.changing():
        if engine and engine.leaving_forfeits and not has_choices:
            seat.leaving = True
            me.tell("You have nothing left to decide, so the hand plays out. You will leave when it ends.")
        else:
            if engine and not engine.leaving_forfeits:
                me.tell("Your wagers stand, and whatever they bring goes to your purse.")
            table.lifecycle.leave(seat)


@command("LEAVE [TABLE]")
@frozen
class Leave(Risky, TableCommand):
    """Get up, with your stack.

    If that would give up a bet, it asks first. With nothing left to decide, as when you are all in or have
    stood, the hand plays out and pays, and then you get up.
    """

    def run(self, me: Character, table: Table, sure: bool = False) -> None:
        get_up(me, table, sure)


@command("LEAVE AFTER")
@frozen
class LeaveAfter(Risky, TableCommand):
    """Get up when this hand ends. SITIN changes your mind."""

    def run(self, me: Character, table: Table, sure: bool = False) -> None:
        seat = seat_of(me, table)
        if cost := table.format.cost_of_leaving(seat):
            confirm(sure, cost)
        with table.changing():
            if table.in_hand(me.name):
                seat.leaving = True
                me.tell("You will leave when this hand ends.")
            else:
                table.lifecycle.leave(seat)


@command("SITOUT", "SIT OUT")
@frozen
class SitOut(TableCommand):
    """Keep your seat but skip hands, from the next one. After ten minutes you lose the seat.

    In a game to one winner you are still dealt in: the dealer checks for you, or else folds.
    """

    def run(self, me: Character, table: Table) -> None:
        seat = seat_of(me, table)
        if seat.sitting_out:
            raise Refusal("You are already sitting out. SITIN brings you back.")
        with table.changing():
            table.seating.sit_out(seat)


@command("SITIN", "SIT IN")
@frozen
class SitIn(TableCommand):
    """Be dealt in again."""

    def run(self, me: Character, table: Table) -> None:
        table.sit_in(seat_of(me, table))


@command("READY")
@frozen
class Ready(TableCommand):
    """Agree to start a game that is played to one winner."""

    def run(self, me: Character, table: Table) -> None:
        seat = seat_of(me, table)
        table.seating.check_ready(seat)
        with table.changing():
            table.format.ready(seat)


@command("WAIT [<joining:ON|OFF>]", "WAITLIST [<joining:ON|OFF>]", harmless=True)
@frozen
class Wait(TableCommand):
    """Join a full table's waiting list, or leave it with WAIT OFF. A seat is held for you for a minute."""

    joining: bool = True

    def run(self, me: Character, table: Table) -> None:
        with table.changing():
            if self.joining:
                table.waiting_list.join(me)
            elif table.waiting_list.drop(me.name):
                me.tell("You are off the waiting list.")
            else:
                raise Refusal("You are not on this table's waiting list.")


@command("AHEAD <intent:FOLD|CHECK|CALL|NONE> [<price>]", "ADVANCE <intent:FOLD|CHECK|CALL|NONE> [<price>]")
@frozen
class Ahead(TableCommand):
    """Choose your next move in a betting round before your turn comes.

    AHEAD FOLD checks if that is free, and otherwise folds. AHEAD CHECK and AHEAD CALL hold only at the
    present price, and are dropped if it changes. AHEAD NONE takes your choice back.
    """

    intent: str
    price: Gold | None = None

    def run(self, me: Character, table: Table) -> None:
        seat_of(me, table)
        intents: dict[str, Intent] = {"fold": "fold", "check": "check", "call": "call"}
        if self.intent in intents:
            me.tell(table.premoves.choose(me.name, intents[self.intent], self.price))
        else:
            table.premoves.cancel(me.name)
            me.tell("You will choose when your turn comes.")
        table.announcer.views(only=me)


@command("SHOWCARDS <shown:ON|OFF>", harmless=True)
@frozen
class ShowCards(TableCommand):
    """Turn the pictures of cards, dice and boards ON or OFF, until you get up. CONFIG SHOWCARDS lasts."""

    shown: bool

    def run(self, me: Character, table: Table) -> None:
        seat = seat_of(me, table)
        with table.changing():
            seat.pictures = self.shown
            table.seating.keep_in_room(seat)
        me.tell(f"Pictures are {'on' if self.shown else 'off'} until you leave the table.")
