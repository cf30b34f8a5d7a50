"""The Char and Room messages, in Iron Realms' shapes."""

import zlib
from itertools import islice
from typing import TYPE_CHECKING

from casino.area_files.directions import SHORT
from casino.world.character import Character
from casino.world.room import CROWD

if TYPE_CHECKING:
    from casino.world.world import World


def as_player(character: Character) -> dict[str, str]:
    return {"name": character.name, "fullname": character.name}


def send_name(character: Character) -> None:
    character.gmcp("Char.Name", as_player(character))


def send_status(world: "World", character: Character) -> None:
    if character.client.capabilities.gmcp:
        purse = str(world.ledger.balance(character.purse))
        character.gmcp("Char.Status", as_player(character) | {"gold": purse})
        character.gmcp("Char.Vitals", {"gold": purse, "string": f"Gold:{purse}"})


def send_room(world: "World", character: Character) -> None:
    if not character.client.capabilities.gmcp:
        return
    room = character.room
    ways = {SHORT.get(way, way): world.rooms[beyond] for way, beyond in world.ways_out(room).items()}
    place = (zlib.crc32(room.area.encode()) % 10_000, *room.coordinates)
    info = {
        "num": room.number,
        "id": room.id,
        "name": room.name,
        "area": room.area,
        "exits": {way: beyond.number for way, beyond in ways.items()},
        "exit_names": {way: beyond.name for way, beyond in ways.items()},
        "environment": "Casino",
        "coords": ",".join(map(str, place)),
    }
    character.gmcp("Room.Info", info)
    character.gmcp("Room.Players", [as_player(each) for each in islice(room.people.values(), CROWD + 1)])
