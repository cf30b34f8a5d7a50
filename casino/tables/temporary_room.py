"""Rooms that last only as long as their table. The dot in their ids keeps them apart from the areas'."""

from collections.abc import Callable
from functools import partial

from casino.area_files.schema import RoomPlan
from casino.world.character import Room
from casino.world.world import World


class TemporaryRoom(Room):
    def __init__(
        self,
        world: World,
        room_id: str,
        name: str,
        scene: str,
        outside: Room,
        on_people_changed: Callable[[], None],
        on_closed: Callable[[Room], None],
    ) -> None:
        plan = RoomPlan(name=name, description=scene, exits={"out": outside.id})
        super().__init__(room_id, plan, outside.area, world.outbox)
        self.coordinates = outside.coordinates
        self._on_people_changed = on_people_changed
        self.on_closed = on_closed
        world.undo.add(partial(world.rooms.pop, room_id, None))
        world.rooms[room_id] = self

    def people_changed(self) -> None:
        super().people_changed()
        self._on_people_changed()
