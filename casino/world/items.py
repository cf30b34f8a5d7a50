"""Items are assets in the ledger, kept in the purse beside the gold. The area files say what each is."""

from collections.abc import Container, Iterable, Mapping

from casino.area_files.schema import ItemPlan
from casino.kit.belongings import Item

_PREFIX = "item:"


def asset_of(item_id: str) -> str:
    """An item's id is its plan's, and then any detail: "loaded-dice/3 4"."""
    return _PREFIX + item_id


def plan_id_of(item_id: str) -> str:
    return item_id.partition("/")[0]


def plan_of(item_id: str, plans: Mapping[str, ItemPlan]) -> ItemPlan:
    """An item outlives its plan: what somebody owns is never lost to an edit of the areas."""
    plan_id = plan_id_of(item_id)
    return plans.get(plan_id) or ItemPlan(
        name=plan_id.replace("-", " "), description="Nobody here remembers what it was for."
    )


def item_from(item_id: str, plans: Mapping[str, ItemPlan]) -> Item:
    plan, detail = plan_of(item_id, plans), item_id.partition("/")[2]
    name = f"{plan.name} ({detail.replace(' ', ' and ')})" if detail else plan.name
    return Item(item_id, name, plan.traits, detail, plan.shaves_into)


def items_among(holdings: Mapping[str, int], plans: Mapping[str, ItemPlan]) -> dict[Item, int]:
    return {
        item_from(asset.removeprefix(_PREFIX), plans): count
        for asset, count in sorted(holdings.items())
        if asset.startswith(_PREFIX)
    }


def worn_among(carried: Iterable[Item], wearing: Container[str]) -> list[Item]:
    """What has been staked or lost since it was put on is no longer worn."""
    return [item for item in carried if item.id in wearing]
