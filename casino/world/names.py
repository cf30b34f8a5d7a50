"""Names that no new character may have: command words, and those that could pass for the casino's own."""

import re
from collections.abc import Iterable

# Words that stand in a name's place.
_RESERVED = {
    *("mint", "table", "you", "all", "off", "none", "self", "myself", "here", "the"),
    *("create", "connect", "resume", "quit", "help", "look", "who", "new", "yes"),
}
# No ordinary name begins or ends with one of these, though it may hold one, as Badminton does.
_TITLES = (
    "admin|administrator|moderator|dealer|cashier|croupier|casino|operator|sysop|official|thehouse|lostluck"
)
# These pose alone, together or with a rank, and are harmless inside a name such as Falstaff or Modesty.
_POSTS = (
    "staff|staffer|mod|usher|owner|support|house|host|manager|management|security|helpdesk|helper|gm|gamemaster"
    "|pitboss|system|server|console|root|developer|banker|doorkeeper"
)
_RANKS = (
    "the|head|chief|lead|senior|real|true|game|mud|site|tech|chat|floor|table|team|member|bot|mr|mrs|ms|x|s"
)
# Before a vowel these begin ordinary names, such as Stafford. Before a consonant they are a badge.
_BADGES = "staff|usher|owner|support"

_LOOKALIKES = (("rn", "m"), ("vv", "w"), ("cl", "d"), ("l", "i"))


def _shape(letters: str) -> str:
    """One spelling for all that look alike in a terminal."""
    letters = letters.lower()
    for written, read in _LOOKALIKES:
        letters = letters.replace(written, read)
    return letters


_TITLED = re.compile(_shape(f"({_RANKS})*({_TITLES}).*|.*({_TITLES})({_RANKS})*"))
_POSTED = re.compile(_shape(f"({_RANKS})*({_POSTS})({_RANKS}|{_POSTS})*"))
_BADGED = re.compile(f"({_BADGES})[^aeiouy].*")


def is_kept_for_the_house(name: str, house_players: Iterable[str]) -> bool:
    lower, shape = name.lower(), _shape(name)
    undoubled = re.sub(r"([^f])\1", r"\1", shape)
    return (
        lower in _RESERVED
        or shape in map(_shape, house_players)
        or bool(_TITLED.fullmatch(undoubled) or _POSTED.fullmatch(shape) or _BADGED.fullmatch(lower))
    )
