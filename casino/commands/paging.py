"""Long answers, a screen at a time for those who have asked for that."""

import itertools

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.text.blocks import hint
from casino.text.layout import by_line, runs_of
from casino.text.refusal import Refusal
from casino.text.styled import Text, lines
from casino.text.syntax import command
from casino.text.words import counted
from casino.world.character import Character

TOPIC = "Settings"

SHORTEST_PAGE = 5


def fitting_length(me: Character) -> int:
    """What their window holds above the notice and the prompt; 0 if its height is unknown."""
    height = me.client.capabilities.height
    return height and max(height - 2, SHORTEST_PAGE)


def page(me: Character, text: Text) -> None:
    client, chosen = me.client, me.profile.settings.page_length
    if client.gathers:
        client.send(text)
        return
    length = fitting_length(me) if chosen is None else chosen
    client.unread_pages = []
    if not length or client.terminal is None:
        client.send(text)
        return
    rows = by_line(runs_of(text, client.terminal, client.terminal.width))
    remaining = (Text(*row) for row in rows)
    while some := list(itertools.islice(remaining, length)):
        client.unread_pages.append(lines(*some))
    _turn_page(me)


def _turn_page(me: Character) -> None:
    pages = me.client.unread_pages
    me.tell(pages.pop(0))
    if pages:
        me.tell(hint(f"[{counted(len(pages), 'page')} to go: type MORE]"))


@command("MORE", harmless=True)
@frozen
class More(WorldCommand):
    """Read the next page of a long answer. CONFIG PAGELENGTH turns paging on."""

    def run(self, me: Character, casino: Casino) -> None:
        if not me.client.unread_pages:
            raise Refusal("There is no more to read.")
        _turn_page(me)
