"""Buying and selling. A shop's gold is the house's. Items are made when bought, and destroyed when sold."""

import re
from collections.abc import Iterator, Mapping

from attrs import evolve, frozen

from casino.app import Casino
from casino.area_files.schema import ShopPlan
from casino.commands.base import WorldCommand
from casino.commands.goods.inventory import free_item, part_with, suggest_uses
from casino.commands.goods.money import pay, price_tag, where_to_find
from casino.community.goal_list import Deed
from casino.kit.belongings import Belongings, Item
from casino.kit.game import Game, rules_for
from casino.store.ledger import HOUSE, MINT
from casino.text.actions import Action, Field, action
from casino.text.blocks import grid, prose
from casino.text.panels import advice
from casino.text.readers import Words
from casino.text.refusal import Refusal, objection
from casino.text.styled import Text, gold, lines, styled
from casino.text.syntax import command
from casino.text.words import quoted, series
from casino.world.character import Character
from casino.world.items import asset_of, item_from, plan_id_of

TOPIC = "Gold and goods"


def _shop(me: Character, casino: Casino) -> ShopPlan:
    if me.room.plan.shop is None:
        raise Refusal(f"There is no shop here.{where_to_find(casino, lambda room: room.shop)}")
    return me.room.plan.shop


@command("WARES", harmless=True)
@frozen
class Wares(WorldCommand):
    """List what the shop in this room sells and buys."""

    def run(self, me: Character, casino: Casino) -> None:
        shop, plans = _shop(me, casino), casino.world.areas.items
        columns = {
            title: prices for title, prices in (("Costs", shop.sells), ("Fetches", shop.buys)) if prices
        }
        rows = [
            (
                plans[item].name,
                *(gold(prices[item]) if item in prices else "" for prices in columns.values()),
                Text(*_deals(item, shop, me, casino)),
            )
            for item in shop.sells | shop.buys
        ]
        verbs = ["LOOK AT <item>", "BUY <item>"] * bool(shop.sells) + ["SELL <item>"] * bool(shop.buys)
        purse = Text("Your purse holds ", gold(casino.world.ledger.balance(me.purse)), ". ")
        me.tell(
            lines(
                styled("title", f"{shop.keeper}'s wares"),
                grid(("Item", *columns, ""), rows),
                Text(purse, advice(f"You can {series(verbs, 'or')}.")),
            )
        )


def _deals(plan_id: str, shop: ShopPlan, me: Character, casino: Casino) -> Iterator[Action]:
    plans = casino.world.areas.items
    if plan_id in shop.sells:
        kind = item_from(plan_id, plans)
        terms = lines(
            prose(plans[plan_id].description), price_tag(kind.name, shop.sells[plan_id], me, casino)
        )
        needed = objection(_made_to_order, kind, "", casino.games)
        fields = (Field("Made to order", required=True, help=needed),) if needed else ()
        yield evolve(action(Buy, terms=terms, item=kind.name), fields=fields)
    for item in casino.world.belongings(me).items if plan_id in shop.buys else ():
        if plan_id_of(item.id) == plan_id:
            terms = Text(f"{shop.keeper} pays ", gold(shop.buys[plan_id]), f" gold for {item.name}.")
            yield action(Sell, terms=terms, item=item.name)
            break


@command("BUY <item>")
@frozen
class Buy(WorldCommand):
    """Buy one thing from the shop in this room.

    Bristled and loaded dice need the two faces that they are to show: BUY LOADED DICE 3 4.
    """

    item: Words

    def run(self, me: Character, casino: Casino) -> None:
        if me.room.plan.shop is None and casino.table_at(me):
            raise Refusal("There is no shop here. BUYIN takes a seat at the table.")
        shop, plans = _shop(me, casino), casino.world.areas.items
        stock = tuple(item_from(item_id, plans) for item_id in shop.sells)
        words, choice = self.item.lower(), ""
        if not any(each.answers_to(words) for each in stock) and (parts := _with_choice(words, casino.games)):
            words, choice = parts.groups()
        if not any(each.answers_to(words) for each in stock):
            raise Refusal(f"{shop.keeper} sells nothing like {quoted(self.item)}. WARES lists what there is.")
        kind = Belongings(stock).find(words)
        item, price = item_from(_made_to_order(kind, choice, casino.games), plans), shop.sells[kind.id]
        pay(me, casino, price, "purchase")
        casino.world.ledger.move(1, MINT, me.purse, "purchase", asset_of(item.id))
        me.tell(f"You buy {item.name} for ", gold(price), " gold.")
        suggest_uses(me, casino, item)
        casino.goals.note(me, Deed("buy", me.room.id, kind.id))


def _with_choice(words: str, games: Mapping[str, Game]) -> re.Match[str] | None:
    choices = [r"\d.*", *(re.escape(word) for game in games.values() for word in game.items.choices)]
    return re.fullmatch(rf"(.+?)[ (]+({'|'.join(choices)})\)?", words)


def _made_to_order(kind: Item, choice: str, games: Mapping[str, Game]) -> str:
    """The id of the item, with whatever the buyer must choose about it."""
    example = f"BUY {kind.id.replace('-', ' ').upper()}"
    if detail := rules_for(kind.traits, games).detail(kind, choice, example):
        return f"{kind.id}/{detail}"
    if choice:
        raise Refusal(f"There is nothing to choose about {kind.name}, and things are sold one at a time.")
    return kind.id


@command("SELL <item>")
@frozen
class Sell(WorldCommand):
    """Sell one thing to the shop in this room, for what WARES says it fetches."""

    item: Words

    def run(self, me: Character, casino: Casino) -> None:
        shop, item = _shop(me, casino), free_item(me, casino, self.item)
        plan_id = plan_id_of(item.id)
        if plan_id not in shop.buys:
            elsewhere = where_to_find(casino, lambda room: room.shop and plan_id in room.shop.buys)
            raise Refusal(f"{shop.keeper} has no use for {item.name}.{elsewhere}")
        part_with(me, casino, item, MINT, "sale")
        casino.world.ledger.move(shop.buys[plan_id], HOUSE, me.purse, "sale")
        me.tell(f"You sell {item.name} for ", gold(shop.buys[plan_id]), " gold.")
