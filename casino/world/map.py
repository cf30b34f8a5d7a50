"""Where rooms lie, as their exits imply: for MAP, and for clients' mappers."""

from collections import deque
from collections.abc import Iterator, Mapping

from casino.area_files.directions import OFFSETS
from casino.world.character import Room

Spot = tuple[int, int]


def set_coordinates(rooms: Mapping[str, Room], start: Room) -> None:
    placed: set[str] = set()
    east_edge = -2
    for origin in (start, *rooms.values()):
        if origin.id in placed:
            continue
        # Rooms that no compass exit leads to are set apart from the rest.
        origin.coordinates = (east_edge + 2, 0, 0)
        placed.add(origin.id)
        frontier = deque([origin])
        while frontier:
            room = frontier.popleft()
            x, y, z = room.coordinates
            east_edge = max(east_edge, x)
            for way, beyond in room.plan.exits.items():
                if way in OFFSETS and beyond in rooms and beyond not in placed:
                    east, north, up = OFFSETS[way]
                    rooms[beyond].coordinates = (x + east, y + north, z + up)
                    placed.add(beyond)
                    frontier.append(rooms[beyond])


def routes(origin: Room, rooms: Mapping[str, Room]) -> Iterator[tuple[Room, tuple[str, ...]]]:
    """Every room that can be walked to, the nearest first, with the exits to take."""
    seen = {origin.id}
    frontier: deque[tuple[Room, tuple[str, ...]]] = deque([(origin, ())])
    while frontier:
        room, route = frontier.popleft()
        yield room, route
        for way, beyond in room.plan.exits.items():
            if beyond in rooms and beyond not in seen:
                seen.add(beyond)
                frontier.append((rooms[beyond], (*route, way)))


def floor_plan(origin: Room, rooms: Mapping[str, Room], reach: int) -> dict[Spot, Room]:
    """The rooms on this floor, by how far east and north they lie. Of two in one spot, the nearer has it."""
    plan, placed = {(0, 0): origin}, {origin.id}
    frontier = deque(plan)
    while frontier:
        x, y = frontier.popleft()
        for way, beyond in plan[x, y].plan.exits.items():
            east, north, _ = OFFSETS.get(way, (0, 0, 0))
            spot = (x + east, y + north)
            if beyond in rooms and beyond not in placed and spot not in plan and max(map(abs, spot)) <= reach:
                plan[spot] = rooms[beyond]
                placed.add(beyond)
                frontier.append(spot)
    return plan
