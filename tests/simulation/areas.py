"""The packaged casino, plus brisk tables of every game with and without house players."""

import json
import shutil

from casino.area_files.areas import packaged_areas
from casino.games import GAMES

_BRISK = {"seats": 4, "turn_seconds": 20, "bank_seconds": 10, "pause_seconds": 1, "hands_per_level": 2}

TABLES = {
    **{f"sim-{game}": {"game": game, "freezeout": False, "pause_seconds": 0} for game in GAMES},
    **{f"sim-{game}-house": {"game": game, "house_players": 2} for game in GAMES},
    "sim-freezeout": {"game": "holdem", "freezeout": True, "house_players": 1},
    "sim-item-stakes": {"game": "kaedreni", "stakes": "item"},
    "sim-honour": {"game": "kaedreni", "stakes": "none", "house_players": 1},
    "sim-cheats": {"game": "kings-hazard", "cheating": True, "house_players": 1},
    "sim-pooled": {"game": "old-hazard", "setter": "all", "cheating": True},
    "sim-stud": {"game": "chess", "seats": 2, "deal": "stud", "dealers_choice": True},
}

TOURNAMENTS = {
    "sim-sprint": {"table": {"game": "holdem"}, "players": 4, "house_players": 2, "wait_seconds": 20},
    "sim-merging": {"table": {"game": "leng"}, "players": 7, "house_players": 7, "wait_seconds": 30},
    "sim-rebuys": {
        "table": {"game": "holdem", "min_bet": 40},
        "players": 8,
        "house_players": 2,
        "wait_seconds": 10,
        "prizes": [100],
        "level_minutes": 1,
        "rebuys": 2,
    },
    "sim-rounds": {"table": {"game": "draw"}, "players": 5, "house_players": 2, "format": "advance"},
}


def _section(title, keys):
    return [f"[{title}]", *(f"{key} = {json.dumps(value)}" for key, value in keys.items())]


def write_areas(folder, **every_table):
    shutil.copytree(packaged_areas(), folder, dirs_exist_ok=True)
    lines = ['name = "The simulation"']
    for room, keys in TABLES.items():
        lines += _section(f"rooms.{room}", {"name": f"Room {room}", "description": "One table."})
        lines += _section(f"rooms.{room}.table", _BRISK | keys | every_table)
    for name, keys in TOURNAMENTS.items():
        terms = {"name": name, "hall": "sim-holdem", "chips": 150, "prizes": [70, 30], **keys}
        table = _BRISK | {"seats": 3} | terms.pop("table") | every_table
        if "level_minutes" in terms:
            del table["hands_per_level"]
        lines += [*_section(f"tournaments.{name}", terms), *_section(f"tournaments.{name}.table", table)]
    (folder / "simulation.toml").write_text("\n".join(lines))
    return folder


def things_to_name(loaded, rooms, items):
    """For `Lines`."""
    return {
        "rooms": rooms,
        "items": [_spoken(item) for item in items],
        "tournaments": [*TOURNAMENTS, "quick", "Ann", "Bob"],
        "outings": list(_outings(loaded)),
    }


def _spoken(item):
    return item.partition("/")[0].replace("-", " ")


def _outings(loaded):
    """Each is a few lines with semicolons between."""
    for room, plan in loaded.rooms.items():
        for item in plan.shop.sells if plan.shop else ():
            bought = f"goto {room}; buy {_spoken(item)}"
            yield from (f"{bought}; {verb} {_spoken(item)}" for verb in ("sell", "use", "wear"))
        if plan.trainer:
            yield from (f"goto {room}; train {skill}" for skill in plan.trainer.skills)
    for plan in loaded.tournaments.values():
        if plan.door:
            cloakroom = f"goto {plan.door.cloakroom}"
            yield f"{cloakroom}; deposit; goto {plan.hall}; {cloakroom}; reclaim"
