"""Makes commands clickable, by OSC 8. Nothing that a player types can hold the ESC that begins one."""

import re
from urllib.parse import quote

from casino.text.styled import Style
from casino.text.syntax import VERBS

_CAPITALS = re.compile(r"[A-Z]+\b(?: [A-Z0-9-]+\b)*")


def link_for(style: Style, words: str) -> str | None:
    """A choice is sent. A command that is only mentioned is put on the command line."""
    if style == "choice":
        return f"send:{quote(words)}"
    if style == "command" and (start := _CAPITALS.match(words)) and start[0].partition(" ")[0] in VERBS:
        return f"prompt:{quote(start[0] + ' ')}"
    return None


def linked(piece: str, link: str) -> str:
    """No link outlasts its line."""
    return "\n".join([line and f"\x1b]8;;{link}\x1b\\{line}\x1b]8;;\x1b\\" for line in piece.split("\n")])
