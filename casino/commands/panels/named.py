"""Panels that are no command's answer. Each is asked for by its name after a slash: "/menu"."""

from collections.abc import Callable
from typing import TypeAlias

from casino.app import Casino
from casino.text.styled import Part
from casino.world.character import Character

Page: TypeAlias = Callable[[Character, Casino, str], Part]

PAGES: dict[str, Page] = {}


def panel(name: str) -> Callable[[Page], Page]:
    """Declares one, among the commands. It is given any words after its name, and changes nothing."""
    return lambda page: PAGES.setdefault(name, page)
