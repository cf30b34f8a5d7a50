"""The items that a tournament bans from its rooms, and the account that stores them for their owner."""

from collections.abc import Mapping

from attrs import frozen

from casino.area_files.tournament_schema import ItemBan
from casino.kit.belongings import Item
from casino.text.refusal import Refusal
from casino.text.words import series
from casino.world.character import Character
from casino.world.items import asset_of, items_among
from casino.world.world import World


def deposit_account(name: str) -> str:
    return f"cloakroom:{name}"


def items_in(world: World, account: str) -> dict[Item, int]:
    return items_among(world.ledger.holdings(account), world.areas.items)


def move_items(world: World, items: Mapping[Item, int], source: str, sink: str) -> None:
    for item, count in items.items():
        world.ledger.move(count, source, sink, "cloakroom", asset_of(item.id))


def name_items(items: Mapping[Item, int]) -> str:
    return series(item.name + (f" (x{count:,})" if count > 1 else "") for item, count in items.items())


@frozen
class ItemCheck:
    """Refuses someone who carries a banned item."""

    world: World
    ban: ItemBan

    def barred(self, character: Character) -> dict[Item, int]:
        carried = items_in(self.world, character.purse)
        return {item: count for item, count in carried.items() if set(item.traits) & set(self.ban.bars)}

    def check(self, character: Character) -> None:
        if barred := self.barred(character):
            raise Refusal(
                f"{self.ban.keeper} will not let you by with {name_items(barred)}. "
                f"GOTO {self.ban.cloakroom}, and DEPOSIT leaves such things there for nothing."
            )

    def store_banned(self, character: Character) -> None:
        """Stores the banned items of an entrant who has paid, and so cannot be turned away."""
        if barred := self.barred(character):
            move_items(self.world, barred, character.purse, deposit_account(character.name))
            character.tell(
                f"{self.ban.keeper} sends {name_items(barred)} to the cloakroom. RECLAIM there afterwards."
            )
