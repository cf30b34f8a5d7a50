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


@cache
def banner(name: str) -> Text:
    return lines(
        Text(art(lambda screen: styled("gold", _CARDS + "\n")), styled("title", f"Welcome to {name}.")),
        "Cards, dice and stranger games, for play money only.",
        "",
        "Type your name to come in. If you are new, type the name that you would like.",
        hint("In one line: CREATE <name> <password>, or CONNECT <name> <password>."),
    )
