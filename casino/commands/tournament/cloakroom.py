"""Leaving things that a tournament's doorkeeper will not let by, and getting them back."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.text.blocks import hint
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.syntax import command
from casino.text.words import series
from casino.tournaments.item_rules import ItemCheck, cloakroom_of, hand_over, items_in, name_items
from casino.world.character import Character

TOPIC = "Tournaments and private tables"


def _doorkeepers(me: Character, casino: Casino) -> list[ItemCheck]:
    """Those whom this room serves as a cloakroom."""
    if keepers := casino.tournaments.item_checks(me.room.id):
        return keepers
    rooms = dict.fromkeys(keeper.rule.cloakroom for keeper in casino.tournaments.item_checks())
    way = f" GOTO {series(rooms, 'or')} takes you to one." if rooms else ""
    raise Refusal(f"There is no cloakroom here.{way}")


@command("DEPOSIT", "DEPOSIT <anything>")
@frozen
class Deposit(WorldCommand):
    """In a cloakroom, hand in everything that the doorkeeper would stop. It is kept safe, for nothing."""

    anything: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        barred = {
            item: count for keeper in _doorkeepers(me, casino) for item, count in keeper.barred(me).items()
        }
        if not barred:
            raise Refusal(
                "You carry nothing that the doorkeeper would stop, and the cloakroom takes nothing else."
            )
        hand_over(casino.world, barred, me.purse, cloakroom_of(me.name))
        me.tell(f"You hand in {name_items(barred)}. ", hint("RECLAIM here when you are done."))


@command("RECLAIM", "RECLAIM <anything>")
@frozen
class Reclaim(WorldCommand):
    """In a cloakroom, take back everything that it holds for you."""

    anything: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        # If the areas have lost their cloakrooms, what was left in them is brought anywhere.
        if casino.tournaments.item_checks():
            _doorkeepers(me, casino)
        held = items_in(casino.world, cloakroom_of(me.name))
        if not held:
            raise Refusal("The cloakroom holds nothing of yours.")
        hand_over(casino.world, held, cloakroom_of(me.name), me.purse)
        me.tell(f"You take back {name_items(held)}.")
