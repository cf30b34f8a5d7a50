"""Gives rooms the coordinates that their exits imply, for MAP and for clients' mappers."""

from collections import deque
from collections.abc import Mapping

from casino.world.directions import OFFSETS
from casino.world.room import Room


def chart(rooms: Mapping[str, Room], start: Room) -> None:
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
