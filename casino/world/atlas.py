"""Reads a folder of area files, and checks them against each other."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from attrs import define, evolve, field

import casino
from casino.kit.game import Game
from casino.text.words import did_you_mean, series
from casino.world.directions import direction
from casino.world.plans import SHAVED, AreaFile, ItemPlan, Persona, RoomPlan, TablePlan
from casino.world.prices import money_pumps
from casino.world.toml_files import BadFiles, TomlFile
from casino.world.tournament_plans import TournamentPlan

T = TypeVar("T")

# Ids become parts of ledger accounts, so they keep clear of the colon and the slash.
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")


@define
class Atlas:
    folder: Path = Path()  # where it was read from
    start: str = ""
    rooms: dict[str, RoomPlan] = field(factory=dict)
    areas: dict[str, str] = field(factory=dict)  # the name of each room's area
    tables: dict[str, TablePlan] = field(factory=dict)  # by room
    items: dict[str, ItemPlan] = field(factory=dict)
    house: dict[str, Persona] = field(factory=dict)
    tournaments: dict[str, TournamentPlan] = field(factory=dict)


def packaged_areas() -> Path:
    """Beside the package in a checkout; inside it when installed from a wheel."""
    package = Path(casino.__file__).parent
    return package / "areas" if (package / "areas").is_dir() else package.parent / "areas"


def load_atlas(folder: Path, games: Mapping[str, Game]) -> Atlas:
    """Raises BadFiles with every fault that it finds."""
    paths = sorted(path for path in folder.glob("*.[tT][oO][mM][lL]") if not path.name.startswith("."))
    if not paths:
        cause = "holds no *.toml area files" if folder.is_dir() else "is not a folder"
        raise BadFiles([f"{folder}: {cause}"])
    reading = _Reading(games)
    area_files = [TomlFile(path) for path in paths]
    all_parsed = all([reading.read(file) for file in area_files])  # noqa: C419 - every file must be read
    if all_parsed:
        reading.check_references()
    faults = [fault for file in area_files for fault in file.faults]
    if all_parsed and not reading.starts:
        faults.append(f'{folder}: start: no file names the start room; add a line such as start = "foyer"')
    if faults:
        raise BadFiles(faults)
    if not reading.atlas.house:
        # Areas that ask for house players need not write their own.
        reading.read(TomlFile(packaged_areas() / "house.toml"))
    reading.atlas.folder = folder
    return reading.atlas


def read_table(file: TomlFile, key: str, keys: dict[str, Any], games: Mapping[str, Game]) -> TablePlan | None:
    named = keys.get("game")
    if not isinstance(named, str) or named not in games:
        cause = (
            "is missing."
            if named is None
            else f"there is no game {named!r}.{did_you_mean(str(named), games)}"
        )
        file.fault(f"{key}.game", f"{cause} The games are {series(games)}.")
        return None
    others = {name: value for name, value in keys.items() if name != "game"}
    options = file.part(key, others, games[named].options)
    return None if options is None else TablePlan(games[named], options)


def _section(data: object, key: str) -> dict[str, Any]:
    section = data.get(key) if isinstance(data, dict) else None
    return section if isinstance(section, dict) else {}


class _Reading:
    def __init__(self, games: Mapping[str, Game]) -> None:
        self.games = games
        self.atlas = Atlas()
        self.starts: list[tuple[TomlFile, str]] = []
        self.exits: list[tuple[TomlFile, str, str]] = []  # each one's key, and where it leads
        # Where each id was declared, by section; broken entries too, so that they cause no further faults.
        self.declared: dict[str, dict[str, TomlFile]] = {}

    def read(self, file: TomlFile) -> bool:
        data = file.load()
        if data is None:
            return False
        area = file.part("", data, AreaFile)
        if isinstance(data.get("start"), str):
            self.starts.append((file, data["start"]))
            self.atlas.start = data["start"]
        for room_id, room in self.entries(file, data, "rooms", RoomPlan):
            exits = {direction(way): beyond for way, beyond in room.exits.items()}
            if len(exits) < len(room.exits):
                file.fault(f"rooms.{room_id}.exits", "names one direction twice")
            self.atlas.rooms[room_id] = evolve(room, exits=exits)
            self.atlas.areas[room_id] = area.name if area else ""
        for room_id, keys in _section(data, "rooms").items():
            self.read_room_parts(file, room_id, keys)
        self.atlas.items.update(self.entries(file, data, "items", ItemPlan))
        self.atlas.house.update(self.entries(file, data, "house", Persona))
        for tournament_id, tournament in self.entries(file, data, "tournaments", TournamentPlan):
            self.atlas.tournaments[tournament_id] = tournament
            read_table(file, f"tournaments.{tournament_id}.table", tournament.table_keys(), self.games)
        return True

    def read_room_parts(self, file: TomlFile, room_id: str, keys: object) -> None:
        """Also for a room that is broken otherwise, so that one fault hides no other."""
        for way, beyond in _section(keys, "exits").items():
            if isinstance(beyond, str):
                self.exits.append((file, f"rooms.{room_id}.exits.{way}", beyond))
        table = keys.get("table") if isinstance(keys, dict) else None
        if isinstance(table, dict) and (
            plan := read_table(file, f"rooms.{room_id}.table", table, self.games)
        ):
            self.atlas.tables[room_id] = plan

    def entries(
        self, file: TomlFile, data: dict[str, Any], section: str, shape: type[T]
    ) -> Iterator[tuple[str, T]]:
        declared = self.declared.setdefault(section, {})
        for entry_id, keys in _section(data, section).items():
            key = f"{section}.{entry_id}"
            if not _ID.fullmatch(entry_id):
                file.fault(key, "an id must be up to 64 letters, digits, hyphens and underscores")
            elif entry_id in declared:
                file.fault(key, f"this id is already used in {declared[entry_id].path.name}")
            else:
                declared[entry_id] = file
                if (entry := file.part(key, keys, shape)) is not None:
                    yield entry_id, entry

    def refer(self, file: TomlFile, key: str, section: str, entry_id: str) -> None:
        declared = self.declared[section]
        if entry_id not in declared:
            kind = section.removesuffix("s")
            file.fault(key, f'there is no {kind} "{entry_id}".{did_you_mean(entry_id, declared)}')

    def check_references(self) -> None:
        for file, start in self.starts:
            self.refer(file, "start", "rooms", start)
        for file, _ in self.starts[1:]:
            file.fault("start", f"the start room is already named in {self.starts[0][0].path.name}")
        for file, key, beyond in self.exits:
            self.refer(file, key, "rooms", beyond)
        for tournament_id, tournament in self.atlas.tournaments.items():
            file = self.declared["tournaments"][tournament_id]
            for key, room_id in tournament.rooms():
                self.refer(file, f"tournaments.{tournament_id}.{key}", "rooms", room_id)
        self.check_trade()
        self.check_house()

    def check_trade(self) -> None:
        rooms, items = self.atlas.rooms, self.atlas.items
        for room_id, room in rooms.items():
            for key, prices in (("sells", room.shop.sells), ("buys", room.shop.buys)) if room.shop else ():
                for item in prices:
                    self.refer(self.declared["rooms"][room_id], f"rooms.{room_id}.shop.{key}", "items", item)
        for room_id, item, cause in money_pumps(rooms, items):
            self.declared["rooms"][room_id].fault(f"rooms.{room_id}.shop.buys.{item}", cause)
        for item, plan in items.items():
            if shaved := plan.shaves_into:
                file, key = self.declared["items"][item], f"items.{item}.shaves_into"
                self.refer(file, key, "items", shaved)
                if shaved in items and SHAVED not in items[shaved].traits:
                    file.fault(key, f'{shaved} must have the trait "{SHAVED}"')

    def check_house(self) -> None:
        names: set[str] = set()
        for persona_id, persona in self.atlas.house.items():
            file = self.declared["house"][persona_id]
            if persona.name.lower() in names:
                file.fault(f"house.{persona_id}.name", f"another house player is called {persona.name}")
            names.add(persona.name.lower())
            for game in persona.games:
                if game not in self.games:
                    cause = f'there is no game "{game}".{did_you_mean(game, self.games)}'
                    file.fault(f"house.{persona_id}.games", cause)
