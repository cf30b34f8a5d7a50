"""Announcements, grants, closing tables and the casino, and the staff's own log."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import Risky, StaffCommand, confirm, no_table
from casino.commands.paging import page
from casino.store.ledger import GOLD, MINT
from casino.tables.table import Table
from casino.text.blocks import hint
from casino.text.readers import Gold, Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold, lines, person, styled
from casino.text.syntax import command
from casino.text.terms import Term
from casino.text.words import quoted
from casino.world.character import Character

TOPIC = "Staff"

_LONGEST_WARNING = 86400
_MOST_LOGGED = 200


@command("STAFF LOG [<count>]")
@frozen
class ShowStaffLog(StaffCommand):
    """Read the latest acts of the staff."""

    logged = False

    count: int = 20

    def run(self, me: Character, casino: Casino) -> None:
        if not 1 <= self.count <= _MOST_LOGGED:
            raise Refusal(f"Ask for 1 to {_MOST_LOGGED}. On the server, casino admin log prints them all.")
        page(me, lines(*casino.world.staff_log.latest(self.count) or ["Nothing has been logged."]))


@command("ANNOUNCE <words>")
@frozen
class Announce(StaffCommand):
    """Speak to everyone in the casino."""

    words: Words

    def run(self, me: Character, casino: Casino) -> None:
        casino.world.tell_everyone(
            "staff", Text(styled("turn", f"[Announcement from {me.name}]"), " ", self.words)
        )


@command("GRANT <amount> TO <name>", "GRANT <name> <amount>")
@frozen
class Grant(StaffCommand):
    """Put new gold in a player's purse. It does not count as winnings."""

    amount: Gold
    name: str

    def run(self, me: Character, casino: Casino) -> None:
        player = casino.world.people.named(self.name)
        casino.world.ledger.move(self.amount, MINT, player.purse, f"granted by {me.name}")
        player.tell("The staff put ", gold(self.amount), " gold in your purse.")
        _report_purse(me, player, casino)


@command("DEDUCT <amount> FROM <name>", "DEDUCT <name> <amount>")
@frozen
class Deduct(StaffCommand):
    """Take gold out of a player's purse, as when a GRANT was a mistake."""

    amount: Gold
    name: str

    def run(self, me: Character, casino: Casino) -> None:
        ledger, player = casino.world.ledger, casino.world.people.named(self.name)
        if self.amount > (purse := ledger.balance(player.purse)):
            raise Refusal(f"{player.name}'s purse holds only {purse:,}.")
        ledger.move(self.amount, player.purse, MINT, f"deducted by {me.name}")
        player.tell("The staff take ", gold(self.amount), " gold from your purse.")
        _report_purse(me, player, casino)


def _report_purse(me: Character, player: Character, casino: Casino) -> None:
    me.tell(person(player.name), "'s purse now holds ", gold(casino.world.ledger.balance(player.purse)), ".")


def _table(room: str, me: Character, casino: Casino) -> Table:
    wanted = (room or me.room.id).lower()
    table = next((each for each in casino.tables.by_room.values() if each.id.lower() == wanted), None)
    if table is None:
        raise Refusal(f"No table has the id {quoted(room)}. TABLES lists them.") if room else no_table("")
    if table.format.asset != GOLD:
        raise Refusal("That table belongs to a tournament, which TOURNAMENT CANCEL ends.")
    return table


def _set_closed(table: Table, closed: bool, news: str, me: Character) -> None:
    with table.changing():
        table.state.closed = closed
        table.room.tell(Text(news))
        if me.room is not table.room:
            me.tell(f"{table.room.name}: {news}")


@command("CLOSE [TABLE] [<room>]")
@frozen
class CloseTable(StaffCommand):
    """Close this table, or another by its id. The hand is finished, and then everyone is paid out."""

    room: str = ""

    def run(self, me: Character, casino: Casino) -> None:
        table = _table(self.room, me, casino)
        if table.closing:
            raise Refusal("That table is already closed. REOPEN opens it.")
        when = " after this hand" if table.hand else ""
        _set_closed(table, True, f"The staff close the table{when}.", me)


@command("REOPEN [TABLE] [<room>]", "OPEN TABLE [<room>]")
@frozen
class ReopenTable(StaffCommand):
    """Open a table that the staff have closed."""

    room: str = ""

    def run(self, me: Character, casino: Casino) -> None:
        table = _table(self.room, me, casino)
        if not table.state.closed:
            raise Refusal("The staff have not closed that table.")
        _set_closed(table, False, "The staff open the table again.", me)


@command("SHUTDOWN [IN] [<term>] [<reason>]")
@frozen
class Shutdown(StaffCommand):
    """Stop the server, after a warning to everyone: SHUTDOWN 10m new rooms. The default is a minute.

    Seats and hands in play are kept, and go on when the server is started again.
    """

    term: Term = 60
    reason: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        if self.term > _LONGEST_WARNING:
            raise Refusal("A shutdown can be set at most a day ahead.")
        casino.world.shutdown.set(self.term, self.reason)
        me.tell(hint("SHUTDOWN CANCEL calls it off."))


@command("SHUTDOWN NOW [<reason>]")
@frozen
class ShutdownNow(Risky, StaffCommand):
    """Stop the server at once."""

    reason: Words = ""

    def run(self, me: Character, casino: Casino, sure: bool = False) -> None:
        confirm(sure, "This stops the server with no warning, and it cannot be started from in here.")
        casino.world.shutdown.set(0, self.reason)


@command("SHUTDOWN CANCEL|OFF")
@frozen
class CancelShutdown(StaffCommand):
    """Call off a shutdown."""

    def run(self, me: Character, casino: Casino) -> None:
        if not casino.world.shutdown.is_set:
            raise Refusal("No shutdown is set.")
        casino.world.shutdown.call_off()
