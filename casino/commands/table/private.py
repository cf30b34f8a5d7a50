"""Private tables, which a player opens and invites others to."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.talk.speaking import require_may_address, require_may_speak
from casino.community.links import new_code
from casino.kit.naming import game_and_rest
from casino.tables.requests import table_request
from casino.tables.table import Table
from casino.text.blocks import hint
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, listed, person, typed
from casino.text.syntax import command
from casino.world.character import Character

TOPIC = "Tournaments and private tables"

_MOST_MENTIONED = 5


def _own_table(me: Character, casino: Casino) -> Table:
    table = casino.private_tables.hosted_by(me.name)
    if table is None or table.retired:
        raise Refusal("You have no private room. TABLE CREATE <game> opens one.")
    return table


def _invitation(host: str, table: Table) -> Text:
    way = Text(typed(f"GOTO {table.id}"), " takes you there.")
    return Text(person(host), f" invites you to a private game of {table.game.title}. ", way)


def mention_invitations(me: Character, casino: Casino) -> None:
    for table in casino.private_tables.inviting(me.name)[:_MOST_MENTIONED]:
        booking = casino.private_tables.booking(table.id)
        if booking and table.room is not me.room and not casino.world.censor.hides(booking.host, me):
            me.tell(_invitation(booking.host, table))


@command("TABLE CREATE <game> [<options>]")
@frozen
class CreateTable(WorldCommand):
    """Open a private room with a table of your choosing. It closes when the last person leaves.

    For example: TABLE CREATE holdem seats 4 blinds 25/50 max_buyin 5k

    Stakes and buy-ins may be written as TABLES shows them.
    Every game takes seats, min_bet, min_buyin, max_buyin, house_players, turn_seconds, bank_seconds,
    pause_seconds, freezeout and hands_per_level, and some take more. With house players, and at blackjack,
    the rules and buy-ins are the usual ones, and the stakes no higher than the house plays for elsewhere.
    """

    game: Words
    options: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        game, options = game_and_rest(casino.games, f"{self.game} {self.options}")
        table = casino.private_tables.create(me, table_request(casino.world, game, options))
        casino.private_tables.set_link(table, new_code())
        me.tell(hint("The room is yours. INVITE <name> lets a friend in, and LINK gives a link to send."))


@command("TABLE CLOSE")
@frozen
class CloseOwnTable(WorldCommand):
    """Close your private room when this hand ends. Everyone leaves with their stack."""

    def run(self, me: Character, casino: Casino) -> None:
        table = _own_table(me, casino)
        if table.state.running:
            raise Refusal("A game to one winner is being played there. It must end first.")
        when = " when this hand ends" if table.hand else ""
        table.room.tell(Text(person(me.name), f" closes the room{when}."), but=(me.name,))
        me.tell(f"You close your private room{when}.")
        table.retire()


@command("INVITE [<name>]", "TABLE INVITE [<name>]")
@frozen
class Invite(WorldCommand):
    """Let someone into your private room. INVITE alone lists your guests."""

    name: str = ""

    def run(self, me: Character, casino: Casino) -> None:
        table = _own_table(me, casino)
        if not self.name:
            booking = casino.private_tables.booking(table.id)
            guests = listed(map(person, booking.guests)) if booking and booking.guests else "nobody"
            me.tell("You have invited ", guests, ".")
            return
        guest = casino.world.people.named(self.name)
        if guest.name == me.name:
            raise Refusal("You need no invitation to your own room.")
        require_may_address(me, guest, casino)
        require_may_speak(me, casino)
        casino.private_tables.invite(table, guest.name)
        away = "" if guest.online else " They are not connected, and will be told when they log in."
        me.tell("You invite ", person(guest.name), f".{away}")
        guest.tell(_invitation(me.name, table))


@command("UNINVITE <name>", "TABLE UNINVITE <name>")
@frozen
class Uninvite(WorldCommand):
    """Take back an invitation to your private room. A guest who is not seated is shown out."""

    name: str

    def run(self, me: Character, casino: Casino) -> None:
        table, guest = _own_table(me, casino), casino.world.people.named(self.name)
        casino.private_tables.uninvite(table, guest.name)
        me.tell(person(guest.name), " is no longer invited.")


@command("TONIGHT", "TABLE TONIGHT", harmless=True)
@frozen
class Tonight(WorldCommand):
    """In a private room, see who is up and down since it opened, counting those who have gone."""

    def run(self, me: Character, casino: Casino) -> None:
        if not casino.private_tables.booking(me.room.id):
            raise Refusal("Only a private room keeps that count. TABLE CREATE <game> opens one.")
        me.tell(casino.private_tables.tally.describe(me.room.id) or "Nothing has been won or lost yet.")
