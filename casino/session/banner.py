"""The first thing that anyone sees."""

from functools import cache

from casino.text.blocks import art, hint
from casino.text.styled import Text, lines, styled

_CARDS = r"""
   .-----.-----.-----.-----.     _______
   | L   | U   | C   | K   |    /\  o   \
   |  ?  |  ?  |  ?  |  ?  |   /o \   o  \
   |   L |   U |   C |   K |   \ o/  o   /
   '-----'-----'-----'-----'    \/______/
"""

_WAYS_IN = {
    "open": ("If you are new, type the name that you would like.", "CREATE <name> <password>, or "),
    "invitation": (
        "If you have an invitation, type the name that you would like.",
        "CREATE <name> <code>, or ",
    ),
    "closed": ("No new characters are being taken.", ""),
}


@cache
def banner(name: str, registration: str) -> Text:
    newcomers, create = _WAYS_IN[registration]
    return lines(
        Text(art(lambda screen: styled("gold", _CARDS + "\n")), styled("title", f"Welcome to {name}.")),
        "Cards, dice and stranger games, for play money only.",
        "",
        f"Type your name to come in. {newcomers}",
        hint(f"In one line: {create}CONNECT <name> <password>."),
    )
