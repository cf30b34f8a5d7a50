"""What LOOK shows of items, and of a room's shopkeeper and trainer."""

from collections.abc import Iterator

from casino.text.blocks import prose
from casino.text.styled import Text, listed, person
from casino.world.character import Character
from casino.world.items import plan_of, worn_among
from casino.world.world import World


def goods_in_sight(me: Character, world: World) -> Iterator[tuple[str, Text]]:
    """Under each one's name: the shopkeeper and trainer, what `me` carries, and what is on sale."""
    shop, trainer, plans = me.room.plan.shop, me.room.plan.trainer, world.areas.items
    if shop:
        yield shop.keeper, prose(shop.look)
        yield "shopkeeper", prose(shop.look)
    if trainer:
        yield trainer.name, prose(trainer.look)
        yield "trainer", prose(trainer.look)
    for item in world.belongings(me).items:
        yield item.name, prose(plan_of(item.id, plans).description)
    for item_id in shop.sells if shop else ():
        plan = plan_of(item_id, plans)
        yield plan.name, prose(plan.description)


def describe_worn(character: Character, world: World) -> Text | None:
    worn = worn_among(world.belongings(character).items, character.profile.wearing)
    return Text(person(character.name), " wears ", listed(item.name for item in worn), ".") if worn else None
