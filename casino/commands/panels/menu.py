"""The way in to every panel, and a form for every command."""

from casino.app import Casino
from casino.commands.base import WorldCommand, is_for_staff, registered
from casino.commands.panels.named import panel
from casino.text.actions import action, opens
from casino.text.panels import buttons
from casino.text.styled import Part, Text, lines, styled
from casino.world.character import Character

_PLACES = {
    "Play": {
        "Host a game": "/host",
        "Tables": "TABLES",
        "Tournaments": "TOURNAMENTS",
        "Past hands": "HISTORY",
    },
    "Scores": {"Boards": "TOP", "Achievements": "ACHIEVEMENTS", "Errands": "DAILY", "Your record": "SCORE"},
    "People": {
        "Who is in": "WHO",
        "Friends": "FRIENDS",
        "Messages": "MESSAGES",
        "Club": "CLUB",
        "News": "NEWS",
    },
    "You": {"Belongings": "INVENTORY", "Settings": "CONFIG", "Help": "HELP", "Everything else": "/commands"},
}


@panel("/menu")
def menu(me: Character, casino: Casino, words: str) -> Part:
    groups = (
        Text(styled("title", title), buttons(*map(opens, places, places.values())))
        for title, places in _PLACES.items()
    )
    return lines(styled("title", "Menu"), *groups)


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
