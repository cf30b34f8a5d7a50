"""MAP: the rooms round about, drawn or in words."""

import itertools
from collections.abc import Mapping

from attrs import frozen

from casino.app import Casino
from casino.area_files.directions import OFFSETS
from casino.commands.base import WorldCommand
from casino.commands.explore.moving import GoTo
from casino.commands.paging import page
from casino.text.actions import Action, action, query
from casino.text.blocks import art, hint
from casino.text.panels import Chart, buttons, in_panel
from casino.text.styled import Part, Run, Terminal, Text, joined, lines, styled, typed
from casino.text.syntax import command
from casino.world.character import Character, Room
from casino.world.map import Spot, floor_plan, routes

TOPIC = "Getting about"

_REACH = 4  # rooms, in each direction
_MOST_LISTED = 40
_UNKNOWN_WIDTH = 80
_GAP = 3


def _label(room: Room, me: Character, casino: Casino) -> Run:
    stairs = "".join(mark for way, mark in (("up", "^"), ("down", "_")) if way in room.plan.exits)
    words = room.id + "$" * (room.id in casino.tables.by_room) + stairs
    return styled("turn", f"<{words}>") if room is me.room else typed(f"[{words}]")


def _passages(plan: Mapping[Spot, Room]) -> set[frozenset[Spot]]:
    found = set()
    for (x, y), room in plan.items():
        for way, beyond in room.plan.exits.items():
            east, north, _ = OFFSETS.get(way, (0, 0, 0))
            if (other := plan.get((x + east, y + north))) and other.id == beyond:
                found.add(frozenset({(x, y), (x + east, y + north)}))
    return found


def _draw(labels: Mapping[Spot, Run], passages: set[frozenset[Spot]], screen: Terminal) -> Text:
    widths = {x: max(len(label[1]) for at, label in labels.items() if at[0] == x) for x, _ in labels}
    columns = sorted(widths)
    while len(columns) > 1 and sum(widths[x] + _GAP for x in columns) - _GAP > (
        screen.width or _UNKNOWN_WIDTH
    ):
        columns.remove(max(columns, key=abs))
    heights = [y for x, y in labels if x in columns]
    across, down = "─│" if screen.utf8 else "-|"

    def mark(glyph: str, one: Spot, other: Spot) -> str:
        return glyph if frozenset((one, other)) in passages else " "

    rows: list[Part] = []
    for y in range(max(heights), min(heights) - 1, -1):
        rooms: list[Run] = []
        below = ""
        for x in columns:
            label = labels.get((x, y), ("plain", ""))
            before = (widths[x] - len(label[1])) // 2
            after = widths[x] - len(label[1]) - before + _GAP * (x != columns[-1])
            west, east = mark(across, (x, y), (x - 1, y)), mark(across, (x, y), (x + 1, y))
            rooms += (styled("faint", west * before), label, styled("faint", east * after))
            slants = mark("\\", (x, y), (x + 1, y - 1)) + mark("/", (x + 1, y), (x, y - 1))
            below += mark(down, (x, y), (x, y - 1)).rjust((widths[x] + 1) // 2).ljust(widths[x])
            below += ("X" if " " not in slants else slants.strip()).center(_GAP) * (x != columns[-1])
        while rooms and not rooms[-1][1].strip():
            rooms.pop()
        rows += (Text(*rooms), styled("faint", below.rstrip()))
    return lines(*rows[:-1])


def _way_to(room: Room, label: str) -> Action:
    return action(GoTo, label, place=room.id)


def _chart(plan: Mapping[Spot, Room], passages: set[frozenset[Spot]]) -> Chart:
    west, north = min(x for x, _ in plan), max(y for _, y in plan)
    cells = {(x, y): (x - west, north - y) for x, y in plan}
    places = {
        cells[spot]: _way_to(plan[spot], plan[spot].name)
        for spot in sorted(plan, key=lambda spot: cells[spot][::-1])
    }
    return Chart(places, [[cells[spot] for spot in passage] for passage in passages], cells[0, 0])


def _in_words(me: Character, casino: Casino) -> Text:
    rows: list[Part] = []
    for room, route in itertools.islice(routes(me.room, casino.world.rooms), 1, _MOST_LISTED + 1):
        legs = [(way, len(list(steps))) for way, steps in itertools.groupby(route)]
        directions = joined(", ", (way if steps == 1 else f"{steps} {way}" for way, steps in legs))
        table = casino.tables.by_room.get(room.id)
        game = f" {table.game.title}." if table else ""
        how = in_panel(otherwise=Text(" (", typed(room.id), "): ", directions))
        rows.append(Text("- ", room.name, how, ".", game, _way_to(room, "Go")))
    heading = ". From here, the nearest first:" if rows else ". No exit leads out of it."
    return lines(Text("You are in ", styled("title", me.room.name), heading), *rows)


@command("MAP", harmless=True)
@frozen
class Map(WorldCommand):
    """See the rooms round about on this floor. A screen reader gets MAP LIST."""

    def run(self, me: Character, casino: Casino) -> None:
        plan = floor_plan(me.room, casino.world.rooms, _REACH)
        labels, passages = {spot: _label(room, me, casino) for spot, room in plan.items()}, _passages(plan)
        drawing = art(lambda screen: _draw(labels, passages, screen), "The map is too wide for your screen.")
        drawn = lines(Text(styled("title", me.room.area), ". North is at the top.\n"), drawing, _KEY)
        spoken = me.client.terminal and me.client.terminal.screen_reader
        chart = Text(_chart(plan, passages), buttons(query(MapList, "Every floor")))
        page(me, _in_words(me, casino) if spoken else Text(in_panel(chart, otherwise=drawn)))


_KEY = hint(
    "\n<you are here>   $ a table   ^ a way up   _ a way down\n"
    "GOTO <room> takes you to any of them. MAP LIST covers the other floors too."
)


@command("MAP LIST", harmless=True)
@frozen
class MapList(WorldCommand):
    """List the nearest rooms on every floor, with the way to each."""

    def run(self, me: Character, casino: Casino) -> None:
        page(me, _in_words(me, casino))
