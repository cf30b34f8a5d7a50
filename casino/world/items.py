"""Items are assets in the ledger, kept in the purse beside the gold. The area files say what each is."""

from collections.abc import Mapping

from casino.kit.belongings import Item
from casino.world.plans import ItemPlan

_PREFIX = "item:"


def asset_of(item_id: str) -> str:
    """An item's id is its plan's, and then any detail: "loaded-dice/3 4"."""
    return _PREFIX + item_id


def item_from(item_id: str, plans: Mapping[str, ItemPlan]) -> Item:
    plan_id, _, detail = item_id.partition("/")
    # An item outlives its plan: what somebody owns is never lost to an edit of the areas.
    plan = plans.get(plan_id) or ItemPlan(name=plan_id.replace("-", " "), description="")
    name = f"{plan.name} ({detail.replace(' ', ' and ')})" if detail else plan.name
    return Item(item_id, name, plan.traits, detail)


def items_among(holdings: Mapping[str, int], plans: Mapping[str, ItemPlan]) -> dict[Item, int]:
    return {
        item_from(asset.removeprefix(_PREFIX), plans): count
        for asset, count in sorted(holdings.items())
        if asset.startswith(_PREFIX)
    }
