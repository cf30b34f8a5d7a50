"""Rooms that last only as long as their table. The dot in their ids keeps them apart from the areas'."""

from collections.abc import Callable
from functools import partial

from casino.area_files.schema import RoomPlan
from casino.world.room import Room
from casino.world.world import World


class TemporaryRoom(Room):
    def __init__(self, world: World, room_id: str, name: str, scene: str, outside: Room) -> None:
        plan = RoomPlan(name=name, description=scene, exits={"out": outside.id})
        super().__init__(room_id, plan, outside.area, world.outbox)
        self.coordinates = outside.coordinates
        self.on_empty: Callable[[], None] = lambda: None
        world.database.reloads.append(partial(self._vanish, world))
        world.rooms[room_id] = self

    def _vanish(self, world: World) -> None:
        world.rooms.pop(self.id, None)

    def people_changed(self) -> None:
        super().people_changed()
        if not self.people:
            self.on_empty()
