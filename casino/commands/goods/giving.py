"""GIVE, and the limits that stop one person gathering the free gold of many characters."""

import re

from attrs import frozen

from casino.app import Casino
from casino.area_files.prices import is_resaleable
from casino.commands.base import Risky, WorldCommand, confirm
from casino.commands.goods.inventory import free_item, part_with, suggest_uses
from casino.commands.goods.money import worth
from casino.commands.talk.speaking import require_may_address, require_may_speak
from casino.text.readers import Words, read_gold
from casino.text.refusal import Refusal
from casino.text.styled import gold, person
from casino.text.syntax import command
from casino.text.words import did_you_mean, duration, quoted
from casino.world.character import CROWD, Character
from casino.world.items import plan_id_of

TOPIC = "Gold and goods"

_AMOUNT = re.compile(r"([-.\d].*?)(?: coins?)?", re.IGNORECASE)


@command("GIVE <gift> TO <name>", "GIVE <gift> <name>")
@frozen
class Give(Risky, WorldCommand):
    """Give gold or an item to someone in the room: GIVE 50 TO ANN, or GIVE HAT TO ANN.

    The cashier will not stake you for about a day after you give away gold, or anything that a shop would
    buy; if the gift would leave you broke, it asks first. Once the cashier has staked you, you may give only
    what you have beyond the size of that stake.
    """

    gift: Words
    name: str

    def run(self, me: Character, casino: Casino, sure: bool = False) -> None:
        gift, name = self.gift, self.name
        first, _, rest = gift.partition(" ")
        names_someone = casino.world.people.present.get(first.lower()) or casino.tables.services.persona(
            first
        )
        # GIVE ANN 50
        if (names_someone or _AMOUNT.fullmatch(name)) and not casino.world.people.beside(me, name):
            gift, name = f"{rest} {name}".strip(), first
        other = _receiver(me, casino, name)
        if amount := _AMOUNT.fullmatch(gift):
            _give_gold(me, casino, other, read_gold(amount[1]), sure)
        elif gift.lower() in ("gold", "all", "money", "coins"):
            raise Refusal(f"Say how much, as in GIVE 50 TO {other.name.upper()}.")
        else:
            _give_item(me, casino, other, gift, sure)


def _receiver(me: Character, casino: Casino, name: str) -> Character:
    other = casino.world.people.beside(me, name)
    if other is me or name.lower() in ("me", "self", "myself"):
        raise Refusal("It is yours already.")
    if other is None:
        if persona := casino.tables.services.persona(name):
            raise Refusal(f"{persona.name} plays for the house, and may not take gifts.")
        suggestion = did_you_mean(name, me.room.people) if len(me.room.people) <= CROWD else ""
        raise Refusal(f"There is no player called {quoted(name)} in this room.{suggestion}")
    require_may_address(me, other, casino)
    return other


def _give_gold(me: Character, casino: Casino, other: Character, amount: int, sure: bool) -> None:
    ledger = casino.world.ledger
    if amount > (purse := ledger.balance(me.purse)):
        raise Refusal(f"Your purse holds only {purse:,}.")
    require_may_speak(me, casino)
    _check_gift(me, casino, amount, sure)
    ledger.move(amount, me.purse, other.purse, "gift")
    me.tell("You give ", person(other.name), " ", gold(amount), " gold.")
    other.tell(person(me.name), " gives you ", gold(amount), " gold.")


def _give_item(me: Character, casino: Casino, other: Character, words: str, sure: bool) -> None:
    item = free_item(me, casino, words)
    require_may_speak(me, casino)
    if is_resaleable(plan_id_of(item.id), casino.world.areas.rooms.values()):
        _check_gift(me, casino, 0, sure)
    part_with(me, casino, item, other.purse, "gift")
    me.tell("You give ", person(other.name), f" {item.name}.")
    other.tell(person(me.name), f" gives you {item.name}.")
    suggest_uses(other, casino, item)


def _check_gift(me: Character, casino: Casino, amount: int, sure: bool) -> None:
    """Refuses a gift of CASHIER's free gold, or of one new character's gold after another from an address."""
    profile, stake = me.profile, casino.config.economy.cashier_stake
    if profile.staked_at and (spare := worth(me, casino) - stake) < amount:
        allowed = f"You can spare {spare:,}." if spare > 0 else "Win a little first."
        raise Refusal(f"The cashier has staked you, so you must keep {stake:,} gold to play with. {allowed}")
    now, period = casino.world.clock.now(), casino.config.economy.cashier_hours * 3600
    warning = f"The cashier will not stake you for {duration(period)} after this gift."
    if (left := worth(me, casino) - amount) < stake:
        confirm(sure, f"That would leave you {left:,} gold. {warning}")
    elif profile.gave_at + period <= now:
        me.tell(warning)
    is_first = profile.address and not profile.gave_at
    if is_first and (wait := casino.free_gold_by_address.take(("first gift", profile.address))):
        raise Refusal(
            "Several characters from your address have lately made their first gifts. "
            f"Yours must wait {duration(wait)}."
        )
    casino.world.people.change(me, gave_at=now)
