"""What the shops' prices come to, taken together."""

from collections.abc import Iterable, Iterator, Mapping

from casino.area_files.schema import ItemPlan, RoomPlan


def is_resaleable(plan_id: str, rooms: Iterable[RoomPlan]) -> bool:
    return any(room.shop and plan_id in room.shop.buys for room in rooms)


def endless_profits(
    rooms: Mapping[str, RoomPlan], items: Mapping[str, ItemPlan]
) -> Iterator[tuple[str, str, str]]:
    """The room, item and cause, wherever a shop pays more for a thing than it costs to buy or make."""
    shops = {room_id: room.shop for room_id, room in rooms.items() if room.shop}
    sources: dict[str, list[tuple[int, str]]] = {}
    for room_id, shop in shops.items():
        for item, price in shop.sells.items():
            sources.setdefault(item, []).append((price, f"{room_id} sells it"))
            if item in items and (made := items[item].shaves_into):
                sources.setdefault(made, []).append((price, f"{room_id} sells {item}, which makes it,"))
    for room_id, shop in shops.items():
        for item, paid in shop.buys.items():
            cost, source = min(sources.get(item, ()), default=(paid, ""))
            if paid > cost:
                yield room_id, item, f"pays {paid:,}, but {source} for {cost:,}: that is endless gold"
