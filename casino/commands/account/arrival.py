"""What happens when someone has logged in."""

from casino.app import Casino
from casino.commands.account.settings import apply_settings
from casino.commands.community.clubs import club_news
from casino.commands.community.friends import greet_friends
from casino.commands.community.goals import mention_goals
from casino.commands.community.news import mention_news
from casino.commands.community.reporting import mention_reports
from casino.commands.table.private import mention_invitations
from casino.commands.talk.tells import mention_messages
from casino.commands.tournament.hosting import mention_tournaments
from casino.text.blocks import hint
from casino.text.refusal import objection
from casino.text.styled import Text, gold, person, styled
from casino.world.character import Character
from casino.world.client import Client
from casino.world.gmcp import send_name, send_room, send_status

_INVITATION = hint(
    "\nNew here? Type TUTORIAL to be guided to your first hand.\n"
    "Or skip it: TABLES lists the games, and HELP explains the rest."
)


_RECOVERED = Text(styled("bad", "The game has recovered from a fault. Your last command may have been lost."))


def _connect(me: Character, client: Client, casino: Casino, coming: str) -> None:
    world = casino.world
    if me.online:
        me.client.close(Text("You have logged in from somewhere else, so this connection is closed."))
    elif not me.seated_at and (world.people.has_lost_room(me) or objection(casino.check_entry, me, me.room)):
        world.move(me, world.start)
    world.connect(me, client, coming)
    casino.tournaments.start_notices.set_timers()
    casino.private_tables.stop_waiting_for(me.name, me.room.id)
    apply_settings(me)


def carry_on(me: Character, client: Client, casino: Casino, *, after_crash: bool) -> None:
    """In a new game, for someone who never left. After a crash, the last that they were told may be lost."""
    has_lost_room = casino.world.people.has_lost_room(me)
    _connect(me, client, casino, coming="")
    if after_crash:
        me.tell(_RECOVERED)
        send_status(casino.world.ledger, me)
        send_room(casino.world.rooms, me)
    if has_lost_room:
        casino.show_arrival(me)
    if after_crash and (table := casino.table_at(me)):
        table.announcer.prompt(me)


def log_in(me: Character, client: Client, casino: Casino, *, is_new: bool) -> None:
    world, returning = casino.world, not me.online
    _connect(me, client, casino, "comes in")
    send_name(me)
    send_status(world.ledger, me)
    purse = gold(world.ledger.balance(me.purse))
    me.tell(
        "Welcome, " if is_new else "Welcome back, ", person(me.name), ". Your purse holds ", purse, " gold.\n"
    )
    casino.show_arrival(me)
    if is_new and not client.clicks:  # the room's panel has a button for it
        me.tell(_INVITATION)
    elif me.profile.lesson and not client.clicks:
        me.tell(hint("TUTORIAL picks up where you left off."))
    casino.seasons.end_if_due()
    if not is_new:
        mention_goals(me, casino)
    mention_news(me, casino)
    greet_friends(me, casino, was_away=returning)
    for line in club_news(me, casino):
        me.tell(line)
    mention_messages(me, casino)
    mention_reports(me, casino)
    mention_invitations(me, casino)
    mention_tournaments(me, casino)
    if table := casino.tables.by_room.get(me.seated_at):
        me.tell(table.overview(me))
        if table.hand and table.in_hand(me.name):
            me.tell(table.hand.engine.describe_hand(me.name))
        if table.seats[me.name].sitting_out:
            me.tell(hint("You are sitting out. SITIN brings you back."))
        table.announcer.prompt(me)
        if returning:
            table.connection_changed(me)
