"""Casino.Table: the engine's view of the hand, joined with what the table knows of its seats."""

from itertools import islice
from typing import TYPE_CHECKING

from casino.kit.hand import View
from casino.kit.views import public_view, with_secrets
from casino.text.refusal import Refusal, objection
from casino.world.character import Character

if TYPE_CHECKING:
    from casino.tables.registry import TableRegistry
    from casino.tables.table import Table

_MOST_LISTED = 100


def listing(registry: "TableRegistry") -> list[View]:
    """Casino.Tables: the open tables of the area files."""
    tables = (registry.by_room.get(room_id) for room_id in registry.world.areas.rooms)
    return [
        _heading(table) | {"room": table.room.name, "seated": len(table.seats)}
        for table in islice((each for each in tables if each and not each.closing), _MOST_LISTED)
    ]


def _heading(table: "Table") -> View:
    return {
        "table": table.id,
        "game": table.game.id,
        "title": table.game.title,
        "verb": table.game.verb,
        "stakes": table.options.describe_stakes(table.format.level),
        "capacity": table.options.seats,
    }


def table_view(table: "Table") -> View:
    """The part that everyone in the room sees."""
    shown = table.hand or table.announcer.lingering
    view: View = (
        public_view(shown.engine)
        if shown
        else {"pot": 0, "min_bet": table.options.min_bet, "turn": [], "seats": []}
    )
    if not table.hand:
        view["stage"] = "over" if shown else "waiting"
    in_hand = {seat["name"]: seat for seat in view["seats"]}
    view["seats"] = [
        {
            "name": name,
            "bet": 0,
            "house": seat.house,
            **in_hand.get(name, {}),
            "stack": table.stack(name),
            "seat": seat.number,
            "playing": name in in_hand,
            "away": seat.sitting_out or not table.is_here(seat),
        }
        for name, seat in table.seats.items()
    ]
    return {
        **_heading(table),
        "turn_seconds": table.options.turn_seconds,
        "hand": shown.number if shown else 0,
        "next_commitment": table.secret.commitment,
        **view,
    }


def viewers_view(public: View, table: "Table", viewer: Character) -> View:
    name, verb = viewer.name, table.game.verb
    shown, seat = table.hand or table.announcer.lingering, table.seats.get(name)
    extras: list[dict[str, object]] = []
    if shown and shown.plays(name):
        public = with_secrets(public, shown.engine, name)
        extras += [offer.as_json(verb) for offer in table.extras(shown, name)]
    if seat and table.options.freezeout and not (seat.ready or objection(table.format.check_ready, seat)):
        extras.append({"command": f"{verb} READY"})
    return {
        **public,
        "extras": extras,
        "ahead": table.premoves.options(name),
        "seating": _seating(table, viewer),
    }


def _seating(table: "Table", viewer: Character) -> list[dict[str, object]]:
    verb, seat = table.game.verb, table.seats.get(viewer.name)
    options: list[dict[str, object]] = []
    if seat:
        if not (seat.sitting_out or seat.leaving):
            options.append({"command": f"{verb} SITOUT"})
        elif not objection(table.seating.check_sit_in, seat):
            options.append({"command": f"{verb} SITIN"})
        # One stray click must not forfeit a bet.
        waits = not seat.leaving and table.has_stake(seat.name)
        options.append({"command": f"{verb} {'LEAVE AFTER' if waits else 'LEAVE'}"})
    if seat is None or table.is_short(seat):
        try:
            terms = table.seating.terms(viewer)
        except Refusal:
            if not objection(table.waiting_list.check_joining, viewer):
                options.append({"command": f"{verb} WAIT"})
        else:
            amounts = {"min": terms.least, "max": terms.most, "usual": terms.usual} if terms.most else {}
            options.append({"command": f"{verb} BUYIN", **amounts})
    return options
