"""Carries out a game's command that makes one item out of another."""

from casino.app import Casino
from casino.area_files.schema import RoomPlan
from casino.commands.goods.inventory import part_with
from casino.commands.goods.money import where_to_find
from casino.kit.chance import Stream
from casino.kit.crafts import Craft, Lacking
from casino.store.ledger import MINT
from casino.text.refusal import Refusal
from casino.text.styled import styled
from casino.world.character import Character
from casino.world.items import asset_of, item_from


def craft(me: Character, casino: Casino, command: Craft) -> None:
    world, chance = casino.world, Stream(casino.tables.services.entropy(), b"craft")
    try:
        attempt = command.attempt(world.belongings(me), chance.below)
    except Lacking as lack:
        raise Refusal(f"{lack}{_where_to_get(lack, casino)}") from None
    part_with(me, casino, attempt.spent, MINT, "crafting")
    if attempt.detail is None:
        me.tell(attempt.words)
    else:
        made = item_from(f"{attempt.spent.becomes}/{attempt.detail}".rstrip("/"), world.areas.items)
        world.ledger.move(1, MINT, me.purse, "crafting", asset_of(made.id))
        me.tell(attempt.words, " ", styled("good", f"You have {made.name}."))


def _where_to_get(lack: Lacking, casino: Casino) -> str:
    def supplies(room: RoomPlan) -> object:
        if lack.item and room.shop:
            return any(lack.item(item_from(each, casino.world.areas.items)) for each in room.shop.sells)
        return room.trainer and lack.skill in room.trainer.skills

    return where_to_find(casino, supplies)
