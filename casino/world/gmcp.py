"""A character and their room by GMCP (JSON sent beside the text), in the shapes that MUD clients expect."""

import zlib
from collections.abc import Mapping
from itertools import islice

from casino.area_files.directions import SHORT
from casino.store.ledger import Ledger
from casino.world.character import CROWD, Character, Room


def as_player(character: Character) -> dict[str, str]:
    return {"name": character.name, "fullname": character.name}


def send_name(character: Character) -> None:
    character.gmcp("Char.Name", as_player(character))


def send_status(ledger: Ledger, character: Character) -> None:
    if character.client.capabilities.gmcp:
        purse = str(ledger.balance(character.purse))
        character.gmcp("Char.Status", as_player(character) | {"gold": purse})
        character.gmcp("Char.Vitals", {"gold": purse, "string": f"Gold:{purse}"})


def send_room(rooms: Mapping[str, Room], character: Character) -> None:
    if not character.client.capabilities.gmcp:
        return
    room = character.room
    ways = {SHORT.get(way, way): rooms[beyond] for way, beyond in room.plan.exits.items() if beyond in rooms}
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
