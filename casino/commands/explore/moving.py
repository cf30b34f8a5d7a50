"""Walking from room to room."""

from attrs import frozen

from casino.app import Casino
from casino.area_files.directions import OFFSETS, direction
from casino.commands.base import WorldCommand
from casino.community.goal_list import Deed
from casino.tables.results.tally import PRIVATE_SUFFIX
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.spelling import comparable
from casino.text.syntax import command
from casino.text.words import did_you_mean, quoted, series
from casino.world.character import Character, Room

TOPIC = "Getting about"

_MOST_CHOICES = 8
_MOST_SUGGESTED_FROM = 200


def walk(me: Character, casino: Casino, room: Room, going: str = "leaves") -> None:
    if seat := casino.seat_held_by(me):
        advice = "You will be up when this hand ends." if seat.leaving else "LEAVE gets you up first."
        raise Refusal(f"You are seated at the table. {advice}")
    if room.id in casino.world.removed:
        raise Refusal(f"{room.name} is being shut up. TABLES lists the rooms that are open.")
    casino.check_entry(me, room)
    casino.world.move(me, room, going)
    casino.show_arrival(me)
    casino.goals.note(me, Deed("visit", room.id))


@command("GO|WALK <way>", harmless=True)
@frozen
class Go(WorldCommand):
    """Walk through an exit. Its name alone does the same: NORTH, or just N."""

    way: str

    def run(self, me: Character, casino: Casino) -> None:
        way, ways = direction(self.way), casino.world.ways_out(me.room)
        if way not in ways:
            choices = f"You can go {series(ways, 'or')}." if ways else "GOTO <room> takes you out of here."
            raise Refusal(f"There is no way {way if way in OFFSETS else quoted(way)} from here. {choices}")
        walk(
            me,
            casino,
            casino.world.rooms[ways[way]],
            f"goes {way}" if way in OFFSETS or way in ("in", "out") else f"leaves by the {way}",
        )


@command("GOTO <place>", "GO TO <place>", harmless=True)
@frozen
class GoTo(WorldCommand):
    """Walk straight to a room, by its name or by the id that TABLES shows."""

    place: Words

    def run(self, me: Character, casino: Casino) -> None:
        room = casino.world.rooms.get(self.place.lower())
        if room is None or casino.shuts_out(me.name, room.id):
            room = self._find(me, casino)
        if room is me.room:
            me.tell("You are already there.")
            casino.show_arrival(me)
        else:
            walk(me, casino, room)

    def _find(self, me: Character, casino: Casino) -> Room:
        wanted = comparable(self.place) or self.place
        # To an outsider, a private room is no different from one that does not exist.
        rooms = {key: room for key, room in casino.world.rooms.items() if not casino.shuts_out(me.name, key)}
        partly = [
            room
            for room in rooms.values()
            if f" {wanted}" in f" {comparable(room.name)} {comparable(room.id)}"
        ]
        exactly = [room for room in partly if wanted in (comparable(room.id), comparable(room.name))]
        matches = exactly or partly
        if len(matches) > 1:
            choices = (f"{room.id} ({room.name})" for room in matches[:_MOST_CHOICES])
            raise Refusal(f"Which room: {series(choices, 'or')}?")
        if not matches:
            suggestion = did_you_mean(wanted, list(rooms)[:_MOST_SUGGESTED_FROM])
            advice = (
                "A private room is found only by its guests, while it is open."
                if self.place.lower().endswith((PRIVATE_SUFFIX, "private room"))
                else "TABLES lists the card rooms."
            )
            raise Refusal(f"There is no room called {quoted(self.place)}.{suggestion} {advice}")
        return matches[0]
