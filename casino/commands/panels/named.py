"""Panels that are no command's answer. Each is asked for by its name after a slash: "/menu"."""

from collections.abc import Callable
from typing import TypeAlias

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.text.styled import Part, Text, lines
from casino.world.character import Character

Page: TypeAlias = Callable[[Character, Casino, str], Part]

PAGES: dict[str, Page] = {}


def panel(name: str) -> Callable[[Page], Page]:
    """Declares one, among the commands. It is given any words after its name, and changes nothing."""
    return lambda page: PAGES.setdefault(name, page)


def answer_to(command: WorldCommand, me: Character, casino: Casino) -> Text:
    """For a page that is made of several commands' answers."""
    with me.client.gathering() as told:
        command.run(me, casino)
    return lines(*told)
