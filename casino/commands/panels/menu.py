"""The way in to every panel, and a form for every command."""

from casino.app import Casino
from casino.commands.account.deleting import DeleteCharacter
from casino.commands.account.leaving import Quit
from casino.commands.account.profile import Describe, Password
from casino.commands.account.settings import Configure
from casino.commands.base import WorldCommand, is_for_staff, registered
from casino.commands.panels.named import answer_to, panel
from casino.commands.talk.tells import Messages, Tell, Tells
from casino.text.actions import action, opens
from casino.text.panels import buttons, heading
from casino.text.styled import Part, Text, lines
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
    return Text(heading("Menu"), *groups, action(Quit, "Log out", ""))


@panel("/messages")
def messages(me: Character, casino: Casino, words: str) -> Part:
    left, told = answer_to(Messages(), me, casino), answer_to(Tells(), me, casino)
    return Text(
        buttons(
            action(Tell, "Write"),
            action(Tell, f"Reply to {me.reply_to}", name=me.reply_to) if me.reply_to else None,
        ),
        heading("The latest"),
        told,
        heading("Left while you were away"),
        left,
    )


@panel("/settings")
def settings(me: Character, casino: Casino, words: str) -> Part:
    return Text(
        buttons(
            action(Describe, "Describe yourself"),
            action(Password, "Change password"),
            action(DeleteCharacter),
        ),
        answer_to(Configure(), me, casino),
    )


@panel("/commands")
def commands(me: Character, casino: Casino, topic: str) -> Part:
    """The topics, or the commands of one."""
    topics = {
        kind: each
        for kind, each in registered().items()
        if issubclass(kind, WorldCommand) and not is_for_staff(kind)
    }
    if not topic:
        return buttons(*(opens(each, f"/commands {each}") for each in dict.fromkeys(topics.values())))
    return lines(*(Text(kind.syntax.summary, action(kind)) for kind in topics if topics[kind] == topic))
