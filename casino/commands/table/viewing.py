"""Questions about a table."""

from attrs import frozen

from casino.commands.base import TableCommand, seat_of
from casino.kit.events import Voice
from casino.tables.table import Table
from casino.text.refusal import Refusal
from casino.text.styled import gold
from casino.text.syntax import command
from casino.world.character import Character

TOPIC = "At a table"


@command("VIEW [TABLE]", harmless=True)
@frozen
class ViewTable(TableCommand):
    """See the stakes, the seats, whose turn it is, and all that lies face up."""

    def run(self, me: Character, table: Table) -> None:
        me.tell(table.overview(me))


@command("VIEW HAND|CARDS|DICE", harmless=True)
@frozen
class ViewHand(TableCommand):
    """See your cards or dice, and what they make."""

    def run(self, me: Character, table: Table) -> None:
        seat_of(me, table)
        if table.hand is None or not table.in_hand(me.name):
            raise Refusal("You are not in a hand just now.")
        me.tell(table.hand.engine.describe_hand(me.name))


@command("VIEW POT", harmless=True)
@frozen
class ViewPot(TableCommand):
    """See the pot, any side pots, and the bet to match."""

    def run(self, me: Character, table: Table) -> None:
        if table.hand is None:
            raise Refusal("There is no pot between hands.")
        me.tell(table.hand.engine.describe_pot(Voice(me.name, table.hand.engine.house_players)))


@command("VIEW STACK", harmless=True)
@frozen
class ViewStack(TableCommand):
    """See what you bought in for, and what is left."""

    def run(self, me: Character, table: Table) -> None:
        bought, stack = seat_of(me, table).bought_in, gold(table.stack(me.name))
        if table.format.takes_buy_ins:
            me.tell("You bought in for ", gold(bought), ", and your stack is ", stack, ".")
        else:
            me.tell("You have ", stack, " chips.")
