"""RELOAD: changed area files, taken while everyone plays on."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TypeVar

from attrs import frozen

from casino.app import Casino
from casino.area_files.areas import Areas, load_areas
from casino.commands.base import StaffCommand
from casino.config.toml_files import BadFiles
from casino.store.staff_log import CONSOLE
from casino.text.styled import Style, lines, styled
from casino.text.syntax import command
from casino.text.words import counted
from casino.world.character import Character
from casino.world.client import Client
from casino.world.follow_ups import LongWork, SlowWork

TOPIC = "Staff"

T = TypeVar("T")

log = logging.getLogger(__name__)

_MOST_SHOWN = 20
_LOOK_AGAIN_SECONDS = 1


@command("RELOAD")
@frozen
class Reload(StaffCommand):
    """Read the area files again, without dropping a connection or a hand.

    If a file has a fault, nothing changes. A table takes new options from its next hand. A table that is
    gone from the files finishes its hand and pays everyone out; people in a room that is gone are moved.
    """

    def run(self, me: Character, casino: Casino) -> SlowWork:
        return SlowWork(partial(_read, casino), partial(_once_read, casino, me.client))


def reload_for_console(casino: Casino) -> None:
    """The outcome goes to the log alone."""
    world = casino.world
    world.steps.run_unattended(world.staff_log.add, CONSOLE, "reload")

    def carry_on(read: Areas | list[str]) -> Iterator[None]:
        if long := _once_read(casino, world.nobody, read):
            long.then((yield from long.work))

    world.clock.in_thread(partial(_read, casino), lambda read: world.steps.in_slices(carry_on(read)))


def _read(casino: Casino) -> Areas | list[str]:
    """The new areas, or the faults in their files."""
    old = casino.world.areas
    try:
        new = load_areas(old.folder, casino.games)
    except BadFiles as bad:
        return bad.faults
    _keep_unchanged(old.rooms, new.rooms)
    _keep_unchanged(old.tables, new.tables)
    return new


def _keep_unchanged(old: Mapping[str, T], new: dict[str, T]) -> None:
    """Plans are compared here, off the loop, which then has only to tell one object from another."""
    for key, plan in new.items():
        if old.get(key) == plan:
            new[key] = old[key]


def _once_read(casino: Casino, asker: Client, read: Areas | list[str]) -> LongWork | None:
    if isinstance(read, list):
        verdict = f"Nothing was reloaded: {counted(len(read), 'fault')} found."
        _report(asker, logging.WARNING, "bad", verdict, read)
        return None
    return LongWork(casino.tables.prepare(read), lambda _: _take(casino, asker, read))


def _take(casino: Casino, asker: Client, read: Areas) -> None:
    """All that players can see changes in this one step."""
    if casino.tables.prepared_for is not read:
        _report(asker, logging.INFO, "plain", "A later RELOAD has taken the place of this one.", ())
        return
    world, old = casino.world, casino.world.areas
    world.undo.add(partial(_go_back, casino, old))
    _follow(casino, read)
    outcome = (
        f"The areas are reloaded. Rooms: {_changes(old.rooms, read.rooms)}. "
        f"Tables: {_changes(old.tables, read.tables)}."
    )
    _report(asker, logging.INFO, "plain", outcome, read.warnings)


def _report(asker: Client, level: int, style: Style, verdict: str, remarks: Sequence[str]) -> None:
    shown = remarks[:_MOST_SHOWN]
    more = f"Those are the first {len(shown)}; casino check lists all." if len(shown) < len(remarks) else None
    log.log(level, "%s", "\n".join([verdict, *shown]))
    asker.send(lines(styled(style, verdict), *shown, more))


def _changes(old: Mapping[str, object], new: Mapping[str, object]) -> str:
    counts = {
        "added": len(new.keys() - old.keys()),
        "changed": sum(old[key] is not new[key] for key in old.keys() & new.keys()),
        "removed": len(old.keys() - new.keys()),
    }
    return ", ".join(f"{count:,} {what}" for what, count in counts.items() if count) or "no change"


def _follow(casino: Casino, areas: Areas) -> None:
    casino.world.set_areas(areas)
    casino.follow_areas()
    casino.world.steps.in_slices(_clear_removed_rooms(casino))


def _go_back(casino: Casino, areas: Areas) -> None:
    casino.world.set_areas(areas)
    casino.world.steps.after(0, _follow, casino, areas)


def _clear_removed_rooms(casino: Casino) -> Iterator[None]:
    """Those who are seated stay until their hand is over."""
    world = casino.world
    for room in [world.rooms[room_id] for room_id in sorted(world.removed)]:
        for character in list(room.people.values()):
            if room.id in world.removed and character.name in room.people and not character.seated_at:
                character.tell("The staff shut up the room, and show you out of it.")
                world.move(character, world.start)
                casino.show_arrival(character)
            yield
        if room.id in world.removed and not room.people and room.id not in casino.tables.by_room:
            world.close_room(room)
    if world.removed:
        world.steps.after(_LOOK_AGAIN_SECONDS, world.steps.in_slices, _clear_removed_rooms(casino))
