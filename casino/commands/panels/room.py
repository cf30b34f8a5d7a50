"""A room, and the people in it, for those who click."""

from collections.abc import Iterator
from itertools import islice

from casino.app import Casino
from casino.commands.community.friends import AddFriend, RemoveFriend
from casino.commands.community.reporting import MakeReport
from casino.commands.community.scores import Stats
from casino.commands.community.whereabouts import about
from casino.commands.explore.looking import Look
from casino.commands.explore.mapping import Map
from casino.commands.goods.giving import Give
from casino.commands.goods.money import Cashier, worth
from casino.commands.goods.shopping import Wares
from casino.commands.goods.training import Train
from casino.commands.help.tutorial import Tutorial
from casino.commands.panels.named import answer_to, panel
from casino.commands.table.history import latest_hands
from casino.commands.talk.npcs import Greet
from casino.commands.talk.tells import Ignore, Tell, Unignore
from casino.commands.tournament.deposits import Deposit, Reclaim
from casino.commands.tournament.tournaments import ListTournaments
from casino.text.actions import Action, action, opens, primary, query
from casino.text.blocks import names_a_command, prose
from casino.text.panels import buttons, heading
from casino.text.styled import Part, Text, lines, styled
from casino.world.character import Character

_MOST_PEOPLE = 5


@panel("/room")
def room(me: Character, casino: Casino, words: str) -> Part:
    plan = me.room.plan
    scene, *more = plan.description.strip().split("\n\n")
    others = list(islice((each for each in me.room.people.values() if each is not me), _MOST_PEOPLE))
    unlisted = len(me.room.people) - 1 - len(others)
    return lines(
        styled("title", plan.name),
        *_notices(me, casino),
        buttons(opens("Host a game", "/host"), query(ListTournaments, "Tournaments"), query(Map)),
        prose(scene),
        *(prose(each) for each in more if not names_a_command(each)),
        buttons(*_services(me, casino), opens("Look closer", "/sights")),
        Text(heading("Also here"), lines(*(Text(each.with_title, about(each)) for each in others)))
        if others
        else None,
        Text(f"And {unlisted:,} more.", opens("Who is in", "WHO")) if unlisted else None,
    )


def _notices(me: Character, casino: Casino) -> Iterator[Part]:
    if not (me.seated_at or latest_hands(me, casino, 1, None)):
        first_game = primary(action(Tutorial, "Show me to a first game"))
        yield Text(styled("turn", "New here? "), "It is all play money.", first_game)
    if worth(me, casino) < casino.config.economy.cashier_stake:
        yield Text("You are nearly out of gold.", action(Cashier, "Ask the cashier", ""))
    if casino.world.people.mail.waiting(me.name):
        yield Text("Somebody has written to you.", opens("Messages", "/messages"))


def _services(me: Character, casino: Casino) -> Iterator[Action]:
    plan = me.room.plan
    if plan.shop:
        yield query(Wares)
    if plan.trainer:
        yield query(Train, "Lessons", skill=None)
    if casino.tournaments.item_checks(me.room.id):
        yield from (action(Deposit, "Hand things in"), action(Reclaim, "Take things back", ""))
    if plan.wall:
        yield query(Look, "Past winners", thing="wall")
    for npc in plan.npcs().values():
        yield query(Greet, f"Talk to {npc.name}", someone=npc.name)


@panel("/sights")
def sights(me: Character, casino: Casino, words: str) -> Part:
    things = [names.partition("|")[0] for names in me.room.plan.details]
    return buttons(
        *(query(Look, each.capitalize(), thing=each) for each in things), query(Look, "Yourself", thing="me")
    )


@panel("/player")
def player(me: Character, casino: Casino, name: str) -> Part:
    other = casino.world.people.named(name)
    name, is_here = other.name, other.name in me.room.people
    dealings = (
        action(Tell, "Send a message", name=name),
        action(RemoveFriend, "Take off your list", name=name)
        if casino.friends.has_asked(me.name, name)
        else action(AddFriend, "Add as a friend", "", name=name),
        action(Give, name=name) if is_here else None,
        action(Unignore, "Hear again", name=name)
        if name in me.profile.ignoring
        else action(Ignore, terms=Ignore.syntax.summary, name=name),
        action(MakeReport, name=name),
    )
    return lines(
        styled("title", name),
        answer_to(Look(name), me, casino) if is_here else None,
        buttons(*dealings) if name != me.name else None,
        answer_to(Stats(name), me, casino),
    )
