"""A guided first visit. It follows what the newcomer does, so no order of commands can lose its thread."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.explore.directory import Tables
from casino.commands.explore.looking import Look
from casino.commands.explore.moving import walk
from casino.kit.crafts import Craft
from casino.kit.game import Query, Reference, Standing
from casino.tables.table import Table
from casino.text.blocks import hint
from casino.text.refusal import Refusal, objection
from casino.text.styled import Text, styled, typed
from casino.text.syntax import Command, command
from casino.world.character import Character

TOPIC = "Getting about"

_FAREWELL = hint(
    "That was your first move, and the end of the tutorial. Hands follow one another until you LEAVE, which "
    "puts your stack back in your purse. SAY talks to the table, NEWBIE asks the whole casino a question, "
    "SCORE shows how you are doing, and HELP has the rest. Good luck."
)


def _suits(table: Table, me: Character, casino: Casino) -> bool:
    """Whether they could sit down here now."""
    return not (table.seating.obstacle(me) or objection(casino.check_entry, me, table.room))


def _has_opponents(table: Table, me: Character) -> bool:
    options = table.options
    house = min(options.house_players, len(table.world.areas.house))
    return 1 + house + sum(seat.name != me.name for seat in table.people()) >= options.fewest_players


def _first_table(me: Character, casino: Casino) -> Table | None:
    """Where a hand starts soonest, at the first game on the casino's list, for the least gold."""
    games, tables = list(casino.games.values()), casino.tables.by_room
    return min(
        (
            tables[room]
            for room in casino.world.areas.tables
            if room in tables and _suits(tables[room], me, casino)
        ),
        key=lambda table: (
            not _has_opponents(table, me),
            table.options.freezeout,
            bool(table.options.warning()),
            games.index(table.game),
            table.options.min_buyin,
        ),
        default=None,
    )


def _lesson_now(me: Character, casino: Casino, done: Command | None) -> str:
    lesson, table = me.profile.lesson, casino.table_at(me)
    if table and me.seated_at:
        moved = type(done) in table.game.commands and not isinstance(
            done, Query | Reference | Standing | Craft
        )
        return "" if moved else "play"
    if (
        table
        and _suits(table, me, casino)
        and (_has_opponents(table, me) or table is _first_table(me, casino))
    ):
        return "sit"
    if isinstance(done, Tables) or lesson in ("goto", "sit", "play"):
        return "goto"
    return "tables" if isinstance(done, Look) or lesson == "tables" else "look"


def _words_for_buttons(lesson: str, me: Character, casino: Casino) -> str | None:
    match lesson, casino.table_at(me):
        case "sit", Table():
            return "Rules, at the top, explains the game. Press Buy in to sit down. It is all play money."
        case "play", Table() as table if not _has_opponents(table, me):
            return "This game needs another player. Chat, in the Menu, may find you one."
        case "play", Table() as table:
            when = "Press Ready to start." if table.options.freezeout else "You will be dealt in shortly."
            return f"{when} On your turn, your choices appear as buttons under the table."
        case "", _:
            return (
                "That is all there is to it. Leave puts your chips back in your purse, and Menu has the rest."
            )
    return "Choose a table under Tonight's games." if _first_table(me, casino) else None


def _words(lesson: str, me: Character, casino: Casino) -> Text | None:
    """None if there is nowhere to play."""
    match lesson, casino.table_at(me):
        case "look", _:
            thing = next(iter(me.room.plan.details), "me").partition("|")[0]
            opening = hint(
                "Commands are shown in capitals; type them any way you like. LOOK shows the room, "
            )
            return Text(opening, "or one thing in it. Try ", typed(f"LOOK {thing.upper()}"), ".")
        case "tables", _ if _first_table(me, casino):
            return hint("Now to find a game. Type TABLES to see what is played where, and for how much.")
        case "goto", _ if table := _first_table(me, casino):
            return Text(
                f"{table.game.title} is a good place to start. An exit's name walks you one room, but ",
                typed(f"GOTO {table.id.upper()}"),
                " takes you straight there.",
            )
        case "sit", Table():
            return hint(
                "RULES explains this game; read it now, while no clock is running. Then type BUYIN to sit "
                "down. Only the stack that you bring to the table is at risk, and it is all play money."
            )
        case "play", Table() as table:
            when = "Type READY to start." if table.options.freezeout else "You will be dealt in shortly."
            if not _has_opponents(table, me):
                when = "This game needs another player; CHAT may find you one."
            return hint(
                f"{when} On your turn the dealer lists what you may do: type one of those. "
                "VIEW HAND shows what you hold, and VIEW TABLE how things stand."
            )
        case "", _:
            return _FAREWELL
    return None


def _teach(lesson: str, me: Character, casino: Casino) -> None:
    words = (_words_for_buttons if me.client.clicks else _words)(lesson, me, casino)
    casino.world.people.change(me, lesson=lesson if words else "")
    nowhere = "No table has a seat that you can afford just now, so this is the end. HELP has the rest."
    me.tell("\n", styled("turn", "Tutorial: "), words or hint(nowhere))


def follow_tutorial(me: Character, casino: Casino, done: Command) -> None:
    """Call after each command of someone who has a lesson."""
    if me.online and not me.client.gathers and (lesson := _lesson_now(me, casino, done)) != me.profile.lesson:
        _teach(lesson, me, casino)


@command("TUTORIAL", harmless=True)
@frozen
class Tutorial(WorldCommand):
    """Be guided to your first hand, in five steps. Type it again to repeat a step."""

    def run(self, me: Character, casino: Casino) -> None:
        if me.client.clicks:
            if _lesson_now(me, casino, None) not in ("sit", "play") and (table := _first_table(me, casino)):
                walk(me, casino, table.room)
        elif not me.profile.lesson:
            me.tell(
                hint("Five short steps lead to your first hand. TUTORIAL OFF skips the rest at any time.")
            )
        _teach(_lesson_now(me, casino, None), me, casino)


@command("TUTORIAL OFF|SKIP|STOP", harmless=True)
@frozen
class SkipTutorial(WorldCommand):
    """Skip the rest, and find your own way."""

    def run(self, me: Character, casino: Casino) -> None:
        if not me.profile.lesson:
            raise Refusal("The tutorial is not running. TABLES lists the games, and HELP has the rest.")
        casino.world.people.change(me, lesson="")
        me.tell(hint("The tutorial is off. TABLES lists the games, and HELP has the rest."))
