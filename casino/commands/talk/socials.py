"""Ready-made gestures, such as WAVE, which MUDs call socials."""

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.commands.talk.speaking import GESTURE, address_room, require_may_address
from casino.text.refusal import Refusal
from casino.text.styled import Text, person
from casino.text.syntax import command
from casino.text.words import quoted
from casino.world.character import Character

TOPIC = "Socials"

# Alone, and before someone's name.
_GESTURES = {
    "applaud": ("applauds", "applauds"),
    "bow": ("takes a bow", "bows to"),
    "cheer": ("cheers", "cheers for"),
    "frown": ("frowns", "frowns at"),
    "grin": ("grins", "grins at"),
    "groan": ("groans", "groans at"),
    "laugh": ("laughs", "laughs with"),
    "nod": ("nods", "nods to"),
    "shrug": ("shrugs", "shrugs at"),
    "sigh": ("sighs", "sighs at"),
    "smile": ("smiles", "smiles at"),
    "thank": ("thanks the room", "thanks"),
    "toast": ("raises a glass to lost luck", "raises a glass to"),
    "wave": ("waves", "waves to"),
    "wink": ("winks", "winks at"),
}


def _name_in_room(name: str, me: Character, casino: Casino) -> str:
    table = casino.table_at(me)
    if other := casino.world.people.beside(me, name):
        require_may_address(me, other, casino)
        return other.name
    for seated in table.seats if table else ():
        if seated.lower() == name.lower():
            return seated
    raise Refusal(f"There is nobody called {quoted(name)} in this room. LOOK shows who is.")


def _declare(verb: str, alone: str, towards: str) -> type[WorldCommand]:
    @frozen
    class Social(WorldCommand):
        someone: str = ""

        def run(self, me: Character, casino: Casino) -> None:
            target = self.someone and _name_in_room(self.someone, me, casino)
            deed = Text(f" {towards} ", person(target)) if target not in ("", me.name) else f" {alone}"
            text = Text(GESTURE, person(me.name), deed, ".")
            address_room(me, casino, "emotes", text, text)

    Social.__doc__ = f'The room sees "Ann {alone}", or with a name, "Ann {towards} Bob".'
    return command(f"{verb.upper()} [<someone>]", f"{verb.upper()} AT|TO <someone>", harmless=True)(Social)


# A command is registered by being a name in its module.
globals().update({verb.title(): _declare(verb, *wording) for verb, wording in _GESTURES.items()})
