"""Depositing items that a tournament bans, and getting them back."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.text.blocks import hint
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.syntax import command
from casino.text.words import series
from casino.tournaments.item_rules import ItemCheck, deposit_account, items_in, move_items, name_items
from casino.world.character import Character

TOPIC = "Tournaments and private tables"


def _checks_here(me: Character, casino: Casino) -> list[ItemCheck]:
    """Those whose banned items can be deposited in this room."""
    if checks := casino.tournaments.item_checks(me.room.id):
        return checks
    rooms = dict.fromkeys(check.ban.cloakroom for check in casino.tournaments.item_checks())
    way = f" GOTO {series(rooms, 'or')} takes you to one." if rooms else ""
    raise Refusal(f"There is no cloakroom here.{way}")


@command("DEPOSIT", "DEPOSIT <anything>")
@frozen
class Deposit(WorldCommand):
    """In a cloakroom, hand in everything that the doorkeeper would stop. It is kept safe, for nothing."""

    anything: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        barred = {
            item: count for check in _checks_here(me, casino) for item, count in check.barred(me).items()
        }
        if not barred:
            raise Refusal(
                "You carry nothing that the doorkeeper would stop, and the cloakroom takes nothing else."
            )
        move_items(casino.world, barred, me.purse, deposit_account(me.name))
        me.tell(f"You hand in {name_items(barred)}. ", hint("RECLAIM here when you are done."))


@command("RECLAIM", "RECLAIM <anything>")
@frozen
class Reclaim(WorldCommand):
    """In a cloakroom, take back everything that it holds for you."""

    anything: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        # If the areas no longer have a room for deposits, any room will do.
        if casino.tournaments.item_checks():
            _checks_here(me, casino)
        held = items_in(casino.world, deposit_account(me.name))
        if not held:
            raise Refusal("The cloakroom holds nothing of yours.")
        move_items(casino.world, held, deposit_account(me.name), me.purse)
        me.tell(f"You take back {name_items(held)}.")
