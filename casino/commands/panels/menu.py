"""The way in to every panel."""

from casino.app import Casino
from casino.commands.account.deleting import DeleteCharacter
from casino.commands.account.leaving import Quit
from casino.commands.account.profile import Describe, Password
from casino.commands.account.settings import for_the_page
from casino.commands.panels.named import answer_to, panel
from casino.commands.talk.tells import Messages, Tell, Tells
from casino.text.actions import action, opens, primary
from casino.text.panels import Live, buttons, heading
from casino.text.styled import Part, Text
from casino.world.character import Character

_PLACES = {
    "Play": {
        "Host a game": "/host",
        "This room": "/room",
        "Map": "MAP",
        "Tournaments": "TOURNAMENTS",
        "Past hands": "HISTORY",
    },
    "Scores": {"Boards": "TOP", "Achievements": "ACHIEVEMENTS", "Errands": "DAILY", "Your record": "SCORE"},
    "People": {
        "Who is in": "WHO",
        "Messages": "/messages",
        "Friends": "FRIENDS",
        "Club": "CLUB",
        "Chat": "CHAT",
        "Questions": "NEWBIE",
        "Gestures": "/commands Socials",
        "News": "NEWS",
    },
    "You": {
        "Belongings": "INVENTORY",
        "Skills": "SKILLS",
        "Settings": "/settings",
        "Help": "HELP",
        "Everything else": "/commands",
    },
}


@panel("/menu")
def menu(me: Character, casino: Casino, words: str) -> Part:
    groups = (Text(heading(title), *map(opens, places, places.values())) for title, places in _PLACES.items())
    states = casino.tournaments.records.states()
    is_entered = any(
        state.has(me.name) or me.room.id in state.tables for state in states if not state.is_over
    )
    at_hand = buttons(
        opens("Invite friends", "LINK") if casino.links.hosted_by(me.name) else None,
        opens("Who is up and down", "TONIGHT") if casino.private_tables.booking(me.room.id) else None,
        opens("Your tournament", "TOURNAMENT STATUS") if is_entered else None,
    )
    return Text(heading("Menu"), at_hand, *groups, action(Quit, "Log out", ""))


@panel("/messages")
def messages(me: Character, casino: Casino, words: str) -> Part:
    left, told = answer_to(Messages(), me, casino), answer_to(Tells(), me, casino)
    return Text(
        buttons(
            primary(action(Tell, "Write")),
            action(Tell, f"Reply to {me.reply_to}", name=me.reply_to) if me.reply_to else None,
        ),
        heading("The latest"),
        told,
        heading("Left while you were away"),
        left,
        Live(channel="tell"),
    )


@panel("/settings")
def settings(me: Character, casino: Casino, words: str) -> Part:
    return Text(
        for_the_page(me),
        buttons(
            opens("All settings", "CONFIG"),
            action(Describe, "Describe yourself"),
            action(Password, "Change password"),
            action(DeleteCharacter),
        ),
    )
