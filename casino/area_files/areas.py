"""Reads a folder of area files, and checks them against each other."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from attrs import define, evolve, field, fields_dict

import casino
from casino.area_files.directions import direction
from casino.area_files.extending import extends, read_added_exits
from casino.area_files.goal_schema import ErrandPlan, GoalPlan
from casino.area_files.prices import endless_profits
from casino.area_files.schema import AreaFile, ItemPlan, Persona, RoomPlan, TablePlan
from casino.area_files.tournament_schema import TournamentPlan
from casino.config.toml_files import BadFiles, TomlFile
from casino.kit.belongings import Item
from casino.kit.game import Game, rules_for
from casino.kit.options import TableOptions
from casino.text.words import did_you_mean, nearest, series

_SHAPES: dict[str, type] = {
    "rooms": RoomPlan,
    "items": ItemPlan,
    "house": Persona,
    "tournaments": TournamentPlan,
    "achievements": GoalPlan,
    "errands": ErrandPlan,
}

# Ids become parts of ledger accounts, so they keep clear of the colon and the slash.
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")
# Each guess at a misspelt id reads every id.
_MOST_GUESSES = 50


@define
class Areas:
    folder: Path = Path()  # where it was read from
    start: str = ""
    rooms: dict[str, RoomPlan] = field(factory=dict)
    area_names: dict[str, str] = field(factory=dict)  # the name of each room's area
    tables: dict[str, TablePlan] = field(factory=dict)  # by room
    items: dict[str, ItemPlan] = field(factory=dict)
    house: dict[str, Persona] = field(factory=dict)
    tournaments: dict[str, TournamentPlan] = field(factory=dict)
    achievements: dict[str, GoalPlan] = field(factory=dict)
    errands: dict[str, ErrandPlan] = field(factory=dict)
    warnings: list[str] = field(factory=list)


def packaged_areas() -> Path:
    """Beside the package in a checkout; inside it when installed from a wheel."""
    package = Path(casino.__file__).parent
    return package / "areas" if (package / "areas").is_dir() else package.parent / "areas"


def load_areas(folder: Path, games: Mapping[str, Game]) -> Areas:
    """Raises BadFiles with every fault that it finds."""
    own = _load_files(folder)
    if not own:
        cause = "holds no *.toml area files" if folder.is_dir() else "is not a folder"
        raise BadFiles([f"{folder}: {cause}"])
    reading = _Reading(games)
    if any(extends(file, data) for file, data in own.items()):
        reading.read_packaged()
    for file, data in own.items():
        reading.read(file, data)
    reading.check_references()
    reading.areas.warnings = list(reading.cut_off_rooms())
    faults = [fault for file in reading.files for fault in file.report()]
    if not reading.areas.start and not reading.may_hide("start"):
        faults.append(
            f'{folder}: start: no file names the start room; add a line such as start = "foyer" at the top '
            'of one, or extends = "packaged" to add to the packaged casino'
        )
    if faults:
        raise BadFiles(faults, reading.areas.warnings)
    if all(persona.table for persona in reading.areas.house.values()):
        reading.areas.house = _packaged_house(games, reading.areas.house) | reading.areas.house
    reading.areas.folder = folder
    return reading.areas


def _load_files(folder: Path) -> dict[TomlFile, dict[str, Any] | None]:
    paths = sorted(path for path in folder.glob("*.[tT][oO][mM][lL]") if not path.name.startswith("."))
    return {file: file.load() for file in map(TomlFile, paths)}


def _packaged_house(games: Mapping[str, Game], own: Mapping[str, Persona]) -> dict[str, Persona]:
    """Areas that ask for house players need not write one for every seat."""
    reading, file = _Reading(games), TomlFile(packaged_areas() / "house.toml")
    reading.read(file, file.load())
    taken = {persona.name.lower() for persona in own.values()}
    return {key: each for key, each in reading.areas.house.items() if each.name.lower() not in taken}


def read_table(file: TomlFile, key: str, keys: dict[str, Any], games: Mapping[str, Game]) -> TablePlan | None:
    named = keys.get("game")
    others = {name: value for name, value in keys.items() if name != "game"}
    if not isinstance(named, str) or named not in games:
        cause = (
            "is missing."
            if named is None
            else f"there is no game {named!r}.{did_you_mean(str(named), games)}"
        )
        file.fault(f"{key}.game", f"{cause} The games are {series(games)}.")
        if meant := nearest(str(named), games):
            file.read(key, others, games[meant].options)
        else:  # only the kinds of value can be checked, since each game has its own ranges
            common = {name: others[name] for name in fields_dict(TableOptions) if name in others}
            file.build(key, common, TableOptions)
        return None
    options = file.read(key, others, games[named].options)
    return None if options is None else TablePlan(games[named], options)


class _Reading:
    def __init__(self, games: Mapping[str, Game]) -> None:
        self.games = games
        self.areas = Areas()
        self.files: list[TomlFile] = []
        self.packaged: set[TomlFile] = set()  # the files that the folder extends
        self.starts: list[tuple[TomlFile, str]] = []
        # Every entry as far as it could be read, with its file and id, even one whose id is wrong or taken.
        self.entries: dict[str, list[tuple[TomlFile, str, Any]]] = {section: [] for section in _SHAPES}
        self.declared: dict[str, dict[str, TomlFile]] = {section: {} for section in _SHAPES}
        self.guesses: dict[tuple[str, str], str | None] = {}  # by section and unknown id

    def may_hide(self, word: str) -> bool:
        return any(file.may_hide(word) for file in self.files)

    def read_packaged(self) -> None:
        for file, data in _load_files(packaged_areas()).items():
            self.packaged.add(file)
            self.read(file, data)
        self.starts.clear()  # the folder may name another

    def read(self, file: TomlFile, data: dict[str, Any] | None) -> None:
        self.files.append(file)
        area = None if data is None else file.read("", data, AreaFile)
        if area is None:
            return
        if area.start is not None:
            self.starts.append((file, area.start))
            self.areas.start = area.start
        if self.packaged:
            new = {key: keys for key, keys in area.rooms.items() if not self.extend_room(file, key, keys)}
            area = evolve(area, rooms=new)
        for room_id, room in self.section(file, area, "rooms"):
            exits = {direction(way): beyond for way, beyond in room.exits.items()}
            if len(exits) < len(room.exits):
                file.fault(f"rooms.{room_id}.exits", "names one direction twice")
            self.areas.rooms.setdefault(room_id, evolve(room, exits=exits))
            self.areas.area_names[room_id] = area.name
            if room.table is not None and (
                plan := read_table(file, f"rooms.{room_id}.table", room.table, self.games)
            ):
                self.areas.tables[room_id] = plan
        for section in ("items", "house", "achievements", "errands"):
            getattr(self.areas, section).update(self.section(file, area, section))
        for tournament_id, tournament in self.section(file, area, "tournaments"):
            self.areas.tournaments[tournament_id] = tournament
            read_table(file, f"tournaments.{tournament_id}.table", tournament.table_keys(), self.games)

    def extend_room(self, file: TomlFile, room_id: str, keys: object) -> bool:
        """False if these keys are meant as a room of their own."""
        if not isinstance(keys, dict) or {"name", "description"} <= keys.keys():
            return False
        if self.declared["rooms"].get(room_id) in self.packaged:
            room = self.areas.rooms[room_id]
            added = read_added_exits(file, room_id, keys, room)
            self.entries["rooms"].append((file, room_id, RoomPlan(name="", description="", exits=added)))
            exits = {
                direction(way): beyond for way, beyond in added.items() if direction(way) not in room.exits
            }
            self.areas.rooms[room_id] = evolve(room, exits=room.exits | exits)
            return True
        if keys.keys() == {"exits"} and _ID.fullmatch(room_id):
            rooms = [key for key, first in self.declared["rooms"].items() if first in self.packaged]
            cause = "has only exits, but is no packaged room."
            file.fault(f"rooms.{room_id}", cause + did_you_mean(room_id, rooms))
            return True
        return False

    def section(self, file: TomlFile, area: AreaFile, section: str) -> Iterator[tuple[str, Any]]:
        for given, keys in getattr(area, section).items():
            entry_id = given[:65]  # one that is too long would be repeated in each of its faults
            key = f"{section}.{entry_id}"
            if not _ID.fullmatch(entry_id):
                file.fault(key, "an id must be up to 64 letters, digits, hyphens and underscores")
            if (first := self.declared[section].setdefault(entry_id, file)) is not file:
                where = "the packaged casino; choose another" if first in self.packaged else first.path.name
                file.fault(key, f"this id is already used in {where}")
            if (entry := file.read(key, keys, _SHAPES[section])) is not None:
                self.entries[section].append((file, entry_id, entry))
                yield entry_id, entry

    def refer(self, file: TomlFile, key: str, section: str, entry_id: str) -> None:
        declared = self.declared[section]
        if entry_id in declared or self.may_hide(entry_id):
            return
        if len(self.guesses) < _MOST_GUESSES:
            self.guesses[section, entry_id] = nearest(entry_id, declared)
        guess = self.guesses.get((section, entry_id))
        hint = f" Did you mean {guess}?" if guess else ""
        file.fault(key, f'there is no {section.removesuffix("s")} "{entry_id}".{hint}')

    def refer_to_game(self, file: TomlFile, key: str, game: str) -> None:
        if game not in self.games:
            file.fault(key, f'there is no game "{game}".{did_you_mean(game, self.games)}')

    def check_references(self) -> None:
        for file, start in self.starts:
            self.refer(file, "start", "rooms", start)
        for file, _ in self.starts[1:]:
            file.fault("start", f"the start room is already named in {self.starts[0][0].path.name}")
        for file, room_id, room in self.entries["rooms"]:
            for way, beyond in room.exits.items():
                self.refer(file, f"rooms.{room_id}.exits.{way}", "rooms", beyond)
        for file, tournament_id, tournament in self.entries["tournaments"]:
            for key, room_id in tournament.rooms():
                self.refer(file, f"tournaments.{tournament_id}.{key}", "rooms", room_id)
        self.check_trade()
        self.check_house()
        for section in ("achievements", "errands"):
            for file, goal_id, goal in self.entries[section]:
                self.check_goal(file, f"{section}.{goal_id}", goal)

    def check_goal(self, file: TomlFile, key: str, goal: GoalPlan) -> None:
        if goal.room:
            self.refer(file, f"{key}.room", "rooms", goal.room)
        if goal.thing and goal.deed in ("buy", "use"):
            self.refer(file, f"{key}.thing", "items", goal.thing)
        if goal.game:
            self.refer_to_game(file, f"{key}.game", goal.game)
        if room := self.areas.rooms.get(goal.room):
            for inner, cause in goal.faults_in(room):
                file.fault(f"{key}.{inner}", cause)

    def check_trade(self) -> None:
        rooms, items = self.areas.rooms, self.areas.items
        for file, room_id, room in self.entries["rooms"]:
            for key, prices in (("sells", room.shop.sells), ("buys", room.shop.buys)) if room.shop else ():
                for item in prices:
                    self.refer(file, f"rooms.{room_id}.shop.{key}", "items", item)
        for room_id, item, cause in endless_profits(rooms, items):
            self.declared["rooms"][room_id].fault(f"rooms.{room_id}.shop.buys.{item}", cause)
        for file, item, plan in self.entries["items"]:
            rules = rules_for(plan.traits, self.games)
            for cause in rules.faults(plan.traits):
                file.fault(f"items.{item}.traits", cause)
            if made := plan.shaves_into:
                self.check_making(file, f"items.{item}.shaves_into", plan, made)

    def check_making(self, file: TomlFile, key: str, plan: ItemPlan, made: str) -> None:
        self.refer(file, key, "items", made)
        if result := self.areas.items.get(made):
            for rules in dict.fromkeys(game.items for game in self.games.values()):
                for cause in rules.making_faults(plan.traits, Item(made, result.name, result.traits)):
                    file.fault(key, cause)

    def check_house(self) -> None:
        names: set[str] = set()
        for file, persona_id, persona in self.entries["house"]:
            if persona.name.lower() in names:
                file.fault(f"house.{persona_id}.name", f"another house player is called {persona.name}")
            names.add(persona.name.lower())
            for game in persona.games:
                self.refer_to_game(file, f"house.{persona_id}.games", game)
            if persona.table is not None:
                self.check_own_table(file, f"house.{persona_id}.table", persona.table)

    def check_own_table(self, file: TomlFile, key: str, room_id: str) -> None:
        self.refer(file, key, "rooms", room_id)
        room, table = self.areas.rooms.get(room_id), self.areas.tables.get(room_id)
        if room is None:
            return
        unread = self.declared["rooms"][room_id].lost
        if any(f"{lost}.".startswith(f"rooms.{room_id}.table.") for lost in unread):
            return  # that fault is named already
        if room.table is None:
            file.fault(key, f"{room_id} has no table")
        elif table and not table.options.house_players:
            file.fault(key, f"the table in {room_id} seats no house players; give it house_players = 1")

    def cut_off_rooms(self) -> Iterator[str]:
        """A misspelt exit is taken to lead where it was meant to. Tournaments let out into their halls."""
        rooms, reached = self.areas.rooms, set()
        if not self.areas.start:
            return
        ahead = [self.areas.start, *(start for _, start in self.starts)]
        ahead += [tournament.hall for tournament in self.areas.tournaments.values()]
        ahead += filter(self.may_hide, rooms)
        while ahead:
            named = ahead.pop()
            room_id = self.guesses.get(("rooms", named)) or named
            if room_id in rooms and room_id not in reached:
                reached.add(room_id)
                ahead += rooms[room_id].exits.values()
        for room_id, file in self.declared["rooms"].items() if reached else ():
            if room_id in rooms and room_id not in reached:
                yield file.line(f"rooms.{room_id}", "warning: no exits lead here from the start room")
            elif room_id in reached and len(reached) > 1 and not rooms[room_id].exits:
                yield file.line(f"rooms.{room_id}", "warning: no exits lead out; an exit goes one way only")
