"""Where people are, as far as a viewer may know."""

from casino.app import Casino
from casino.text.actions import Action, opens
from casino.text.blocks import grid
from casino.text.styled import Part
from casino.text.times import age
from casino.world.character import Character


def whereabouts(other: Character, viewer: Character, casino: Casino) -> tuple[str, str]:
    """Their room and their game, unless it is a private one that the viewer is no guest of."""
    if casino.shuts_out(viewer.name, other.room.id):
        return "Elsewhere", ""
    table = casino.tables.by_room.get(other.seated_at)
    return other.room.name, table.game.title if table else ""


def about(other: Character) -> Action:
    return opens("More", f"/player {other.name}")


def list_whereabouts(names: list[str], viewer: Character, casino: Casino) -> Part:
    """Where each is, or when they were last in. Those who are in come first."""
    now, rows = casino.world.clock.now(), []
    for each in sorted(map(casino.world.people.named, names), key=lambda each: not each.online):
        left = f"Left {age(max(0, now - (each.profile.last_seen or each.created)))} ago"
        where = whereabouts(each, viewer, casino) if each.online else (left, "")
        rows.append((each.with_title, *where, about(each)))
    return grid(("Name", "Where", "Playing", ""), rows)
