"""Listing, wearing and using the items that a character carries."""

from collections import Counter
from collections.abc import Iterator
from typing import Protocol, runtime_checkable

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.talk.speaking import GESTURE, address_room
from casino.community.goal_list import Deed
from casino.kit.belongings import Belongings, Item
from casino.store.ledger import MINT
from casino.text.actions import Action, action, opens
from casino.text.blocks import hint
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, gold, lines, person, styled
from casino.text.syntax import command
from casino.world.character import Character
from casino.world.items import asset_of, item_from, items_among, plan_id_of, plan_of, worn_among

TOPIC = "Gold and goods"


@runtime_checkable
class KeepsItems(Protocol):
    """A game's carry, if items stay in play from one hand to the next."""

    def items_in_play(self, name: str) -> tuple[str, ...]: ...


def _carried(me: Character, casino: Casino) -> tuple[Counter[Item], Counter[Item]]:
    """What is theirs to part with, and what is theirs but in play at the table."""
    ledger, plans, table = casino.world.ledger, casino.world.areas.items, casino.table_at(me)
    free = Counter(items_among(ledger.holdings(me.purse), plans))
    if table and table.hand and me.name in table.hand.engine.stacks:
        return free, Counter(items_among(ledger.holdings(table.accounts.bets(me.name)), plans))
    if table and (seat := table.seats.get(me.name)) and not seat.fresh and not table.hand:
        carry = table.state.carry
        kept = carry.items_in_play(me.name) if isinstance(carry, KeepsItems) else ()
        in_play = free & Counter(item_from(item_id, plans) for item_id in kept)
        return free - in_play, in_play
    return free, Counter()


def items_in_play(me: Character, casino: Casino) -> list[Item]:
    return list(_carried(me, casino)[1])


def free_item(me: Character, casino: Casino, words: str) -> Item:
    free, in_play = _carried(me, casino)
    item = Belongings((*free, *in_play)).find(words)
    if item not in free:
        raise Refusal(f"You have {item.name} in play at the table. What is in play must stay there for now.")
    return item


def part_with(me: Character, casino: Casino, item: Item, sink: str, memo: str) -> None:
    world, asset = casino.world, asset_of(item.id)
    world.ledger.move(1, me.purse, sink, memo, asset)
    if item.id in me.profile.wearing and not world.ledger.balance(me.purse, asset):
        world.people.change(me, wearing=[each for each in me.profile.wearing if each != item.id])


def _perform(me: Character, casino: Casino, does: str, mine: str = "") -> None:
    seen = Text(GESTURE, person(me.name), f" {does}")
    address_room(me, casino, "emotes", Text(mine) if mine else seen, seen)


@command("INVENTORY|INV|I", harmless=True)
@frozen
class Inventory(WorldCommand):
    """List what you carry. LOOK <item> takes a closer look."""

    def run(self, me: Character, casino: Casino) -> None:
        free, in_play = _carried(me, casino)
        purse = Text("You carry ", gold(casino.world.ledger.balance(me.purse)), " gold")
        if not free and not in_play:
            me.tell(purse, " and nothing else.")
            return
        worn = worn_among(free, me.profile.wearing)
        entries = [
            Text(_entry(item, count, "worn" if item in worn else ""), *_uses(item, item in worn, casino))
            for item, count in free.items()
        ]
        entries += [_entry(item, count, "in play at the table") for item, count in in_play.items()]
        me.tell(lines(Text(purse, ", and:"), *entries))


def _uses(item: Item, is_worn: bool, casino: Casino) -> Iterator[Action]:
    plan = plan_of(item.id, casino.world.areas.items)
    yield opens("Look", f"LOOK {item.name}")
    if plan.wearable:
        yield (
            action(Remove, "Take off", "", item=item.name)
            if is_worn
            else action(Wear, terms="", item=item.name)
        )
    if plan.use:
        yield action(Use, terms=f"That uses up {item.name}." if plan.used_up else "", item=item.name)


def _entry(item: Item, count: int, note: str) -> Text:
    notes = ", ".join(filter(None, (f"{count:,} of them" if count > 1 else "", note)))
    return Text("  ", item.name, styled("faint", f" - {notes}") if notes else "")


@command("WEAR <item>", "PUT ON <item>")
@frozen
class Wear(WorldCommand):
    """Put something on, for anyone who looks at you to see."""

    item: Words

    def run(self, me: Character, casino: Casino) -> None:
        item = free_item(me, casino, self.item)
        if not plan_of(item.id, casino.world.areas.items).wearable:
            raise Refusal(f"There is no way to wear {item.name}.")
        if item.id in me.profile.wearing:
            raise Refusal(f"You are already wearing {item.name}.")
        _perform(me, casino, f"puts on {item.name}.", f"You put on {item.name}.")
        casino.world.people.change(me, wearing=[*me.profile.wearing, item.id])


@command("REMOVE <item>")
@frozen
class Remove(WorldCommand):
    """Take off something that you are wearing. You still have it."""

    item: Words

    def run(self, me: Character, casino: Casino) -> None:
        item = free_item(me, casino, self.item)
        if item.id not in me.profile.wearing:
            raise Refusal(f"You are not wearing {item.name}.")
        casino.world.people.change(me, wearing=[each for each in me.profile.wearing if each != item.id])
        me.tell(f"You take off {item.name}.")


@command("USE <item>", "DRINK|LIGHT <item>")
@frozen
class Use(WorldCommand):
    """Show off something that you own, to the whole room. Drinks and the like are used up.

    None of it has any effect on the cards.
    """

    item: Words

    def run(self, me: Character, casino: Casino) -> None:
        item = free_item(me, casino, self.item)
        plan = plan_of(item.id, casino.world.areas.items)
        if not plan.use:
            raise Refusal(f"You turn over {item.name}, but there is no show to be made of it.")
        _perform(me, casino, plan.use)
        if plan.used_up:
            part_with(me, casino, item, MINT, "used up")
        casino.goals.note(me, Deed("use", me.room.id, plan_id_of(item.id)))


def suggest_uses(me: Character, casino: Casino, item: Item) -> None:
    """For someone who has just come by it."""
    plan = plan_of(item.id, casino.world.areas.items)
    if verbs := [verb for verb, fits in (("WEAR", plan.wearable), ("USE", plan.use)) if fits]:
        me.tell(hint(f"You can {' or '.join(verbs)} it."))
