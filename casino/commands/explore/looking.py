"""Looking at rooms, things and people."""

from collections.abc import Iterator

from attrs import frozen

from casino.app import Casino
from casino.area_files.directions import direction
from casino.commands.base import TableCommand, WorldCommand
from casino.commands.community.boards import describe_wall
from casino.commands.goods.inventory import items_in_play
from casino.commands.table.viewing import ViewHand, ViewPot
from casino.community.goal_list import Deed
from casino.text.blocks import grid, prose
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.spelling import comparable
from casino.text.styled import Text, lines, listed, person, styled, typed
from casino.text.syntax import command
from casino.text.words import did_you_mean, quoted
from casino.world.character import Character
from casino.world.items import item_from, plan_of, worn_among
from casino.world.speech import spoken

TOPIC = "Getting about"

_IN_PLAY: dict[str, TableCommand] = {"hand": ViewHand(), "cards": ViewHand(), "pot": ViewPot()}


def _sights(me: Character, casino: Casino) -> Iterator[tuple[str, Text]]:
    """Everything that can be looked at from here, under each of its names."""
    room, plans = me.room.plan, casino.world.areas.items
    for names, description in room.details.items():
        for name in names.split("|"):
            yield name, prose(description)
    if room.wall:
        wall = describe_wall(room.wall, casino)
        yield from ((name, wall) for name in ("wall", "champions", "board", "winners"))
    if room.shop:
        yield room.shop.keeper, prose(room.shop.look)
        yield "shopkeeper", prose(room.shop.look)
    if room.trainer:
        yield room.trainer.name, prose(room.trainer.look)
        yield "trainer", prose(room.trainer.look)
    on_sale = (item_from(item_id, plans) for item_id in (room.shop.sells if room.shop else ()))
    for item in (*casino.world.belongings(me).items, *on_sale, *items_in_play(me, casino)):
        yield item.name, prose(plan_of(item.id, plans).description)
    if table := casino.table_at(me):
        yield "table", table.overview(me)
        for persona in filter(None, map(casino.tables.services.persona, table.house_players())):
            yield (
                persona.name,
                lines(Text(person(persona.name), " plays for the house."), prose(persona.look)),
            )
    for way, beyond in casino.world.ways_out(me.room).items():
        yield way, Text("That way lies ", styled("title", casino.world.rooms[beyond].name), ".")


def _portrait(other: Character, viewer: Character, casino: Casino) -> Text:
    doing = "seated at the table" if other.seated_at else "standing here"
    away = "" if other.online else ", but not connected"
    described = "" if casino.world.censor.hides(other.name, viewer) else other.profile.description
    worn = worn_among(casino.world.belongings(other).items, other.profile.wearing)
    return lines(
        Text(other.with_title, f" is {doing}{away}."),
        spoken(styled("faint", "In their own words: "), words=described) if described else None,
        Text(person(other.name), " wears ", listed(item.name for item in worn), ".") if worn else None,
    )


@command("LOOK|L [AT] [<thing>]", "EXAMINE|READ [<thing>]", harmless=True)
@frozen
class Look(WorldCommand):
    """Look round the room, or at something or someone in it."""

    thing: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        wanted = self.thing.lower().removeprefix("the ").removeprefix("my ")
        if wanted in ("", "here", "room", "around"):
            casino.show_room(me)
            return
        other = me if wanted in ("me", "self", "myself") else casino.world.people.beside(me, wanted)
        if other:
            me.tell(_portrait(other, me, casino))
            return
        table = casino.table_at(me)
        if table and table.in_hand(me.name) and wanted in _IN_PLAY:
            _IN_PLAY[wanted].run(me, table)
            return
        sights = {name.lower(): text for name, text in _sights(me, casino)}
        partly = (name for name in sights if f" {comparable(wanted) or wanted}" in f" {comparable(name)}")
        seen = direction(wanted) if direction(wanted) in sights else next(partly, None)
        if seen is None:
            raise Refusal(f"You see nothing like {quoted(self.thing)} here.{did_you_mean(wanted, sights)}")
        me.tell(sights[seen])
        for names in me.room.plan.details:
            if seen in names.lower().split("|"):
                casino.goals.note(me, Deed("look", me.room.id, names.partition("|")[0]))


@command("EXITS", harmless=True)
@frozen
class Exits(WorldCommand):
    """List the ways out of this room, and where they lead."""

    def run(self, me: Character, casino: Casino) -> None:
        ways = casino.world.ways_out(me.room)
        rows = [(typed(way), casino.world.rooms[beyond].name) for way, beyond in ways.items()]
        me.tell(lines(me.room.exits, grid(("", ""), rows) if rows else "GOTO <room> takes you out of here."))
