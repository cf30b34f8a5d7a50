"""Counting and paying gold, and the free gold (CASHIER) for a player who has run out."""

from collections.abc import Callable

from attrs import frozen

from casino.app import Casino
from casino.area_files.schema import RoomPlan
from casino.commands.base import WorldCommand
from casino.store.ledger import GOLD, HOUSE, MINT
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold
from casino.text.syntax import command
from casino.text.words import series
from casino.world.character import Character

TOPIC = "Gold and goods"

_MOST_WAYS = 4


def pay(me: Character, casino: Casino, price: int, memo: str) -> None:
    if price > (purse := casino.world.ledger.balance(me.purse)):
        raise Refusal(f"That costs {price:,}, and your purse holds {purse:,}.")
    casino.world.ledger.move(price, me.purse, HOUSE, memo)


def price_tag(what: str, price: int, me: Character, casino: Casino) -> Text:
    """The terms of anything that `pay` will be asked for."""
    purse = casino.world.ledger.balance(me.purse)
    return Text("You pay ", gold(price), f" gold for {what}. Your purse holds ", gold(purse), ".")


def ways_to(casino: Casino, serves: Callable[[RoomPlan], object]) -> str:
    """What to type to reach a room where some business is done."""
    rooms = [room_id for room_id, room in casino.world.areas.rooms.items() if serves(room)]
    return series((f"GOTO {room_id.upper()}" for room_id in rooms[:_MOST_WAYS]), "or")


def where_to_find(casino: Casino, serves: Callable[[RoomPlan], object]) -> str:
    """A sentence to append to a refusal, or nothing."""
    ways = ways_to(casino, serves)
    return ways and f" Try {ways}."


@command("GOLD", "PURSE", "BALANCE", harmless=True)
@frozen
class ShowGold(WorldCommand):
    """Count your gold."""

    def run(self, me: Character, casino: Casino) -> None:
        table = casino.tables.by_room.get(me.seated_at)
        for_gold = table and table.format.asset == GOLD
        stack = Text(", and ", gold(table.stack(me.name)), " on the table") if table and for_gold else ""
        me.tell("You have ", gold(casino.world.ledger.balance(me.purse)), " gold in your purse", stack, ".")


def worth(me: Character, casino: Casino) -> int:
    """Purse and stack together. Gold that is bet in an open hand, or paid to enter a tournament, counts."""
    ledger, table = casino.world.ledger, casino.tables.by_room.get(me.seated_at)
    stack = ledger.balance(table.accounts.stack(me.name)) if table else 0
    return ledger.balance(me.purse) + stack + casino.tournaments.fees_held(me.name)


@command("CASHIER", "CLAIM [STAKE]")
@frozen
class Cashier(WorldCommand):
    """Ask the cashier for a small stake, if you are broke.

    It makes your purse and stack up to a small sum, about once a day. A runner brings it to you anywhere.
    Nobody is staked within a day of giving gold away.
    """

    def run(self, me: Character, casino: Casino) -> None:
        economy, profile, now = casino.config.economy, me.profile, casino.world.clock.now()
        period, own = economy.cashier_hours * 3600, worth(me, casino)
        if own >= economy.cashier_stake:
            raise Refusal(
                f"The cashier helps those with less than {economy.cashier_stake:,} gold. You have {own:,}."
            )
        if (wait := profile.staked_at + period - now) > 0:
            raise Refusal(
                f"The cashier has staked you once already. Ask again {casino.world.when(wait, me.name)}."
            )
        if (wait := profile.gave_at + period - now) > 0:
            raise Refusal(
                "The cashier does not stake those who give gold away. "
                f"Ask again {casino.world.when(wait, me.name)}."
            )
        if profile.address and (wait := casino.free_gold_by_address.take(profile.address)):
            raise Refusal(
                "The cashier has staked enough people from your address. "
                f"Ask again {casino.world.when(wait, me.name)}."
            )
        casino.world.people.change(me, staked_at=now)
        casino.world.ledger.move(economy.cashier_stake - own, MINT, me.purse, "cashier's stake")
        me.tell(
            "The cashier counts out ", gold(economy.cashier_stake - own), " gold, and wishes you better luck."
        )
