"""How a folder says that it adds to the packaged casino, and what it may add to a packaged room."""

from collections.abc import Mapping
from typing import Any

from casino.area_files.directions import OFFSETS, direction
from casino.area_files.schema import RoomPlan
from casino.config.toml_files import TomlFile
from casino.text.words import series


def extends(file: TomlFile, data: Mapping[str, Any] | None) -> bool:
    """A slip in the line still counts, or every mention of a packaged id would be a fault too."""
    return any(key.lower() in ("extend", "extends") for key in (*(data or ()), *file.lost))


def read_added_exits(file: TomlFile, room_id: str, keys: Mapping[str, Any], room: RoomPlan) -> dict[str, str]:
    """The room's new exits, as they are spelt in the file."""
    key = f"rooms.{room_id}"
    for other in sorted(keys.keys() - {"exits"}):
        file.fault(f"{key}.{other}", f"{room_id} is a packaged room, so only exits can be added to it")
    read = file.read(key, {"name": room.name, "description": "", "exits": keys.get("exits", {})}, RoomPlan)
    exits, taken = read.exits if read else {}, dict(room.exits)
    for way, beyond in exits.items():
        if direction(way) in taken:
            free = series((each for each in OFFSETS if each not in taken), "or") or "a word of your own"
            file.fault(f"{key}.exits.{way}", f"already leads to {taken[direction(way)]}. Use {free}.")
        taken.setdefault(direction(way), beyond)
    return exits
