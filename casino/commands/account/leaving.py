"""QUIT, and a YES or NO that answers nothing."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import Risky, WorldCommand
from casino.commands.table.seats import get_up
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold
from casino.text.syntax import command
from casino.world import tickets
from casino.world.character import Character

TOPIC = "Getting about"


@command("QUIT", "QQ", "LOGOUT")
@frozen
class Quit(Risky, WorldCommand):
    """Leave your table, if you have one, and the casino. It asks first if that would give up a bet."""

    def run(self, me: Character, casino: Casino, sure: bool = False) -> None:
        if table := casino.tables.by_room.get(me.seated_at):
            get_up(me, table, sure)
        purse = casino.world.ledger.balance(me.purse)
        tickets.revoke(casino.world, me.name)
        rest = ", with whatever this hand leaves you." if me.seated_at else "."
        casino.log_out(me, Text("Goodbye. Your ", gold(purse), " gold will be here when you return", rest))


@command("YES|Y", "NO")
@frozen
class Answer(WorldCommand):
    """Answer the house when it asks whether you are sure."""

    def run(self, me: Character, casino: Casino) -> None:
        raise Refusal("Nothing has been done, and no question is waiting for an answer.")
