"""A player's own names for commands, and several commands on one line."""

import re
from typing import TYPE_CHECKING

from attrs import frozen

from casino.commands.base import WorldCommand
from casino.commands.paging import page
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, lines, typed
from casino.text.syntax import command
from casino.text.words import did_you_mean, quoted
from casino.world.character import Character
from casino.world.directions import DIRECTIONS

if TYPE_CHECKING:
    from casino.commands.casino import Casino

TOPIC = "Settings"

MOST_COMMANDS = 20  # that one line may become
_LONGEST_NAME, _LONGEST_MEANING = 20, 200
_RESERVED = {"alias", "unalias", "config", "help", "quit", "yes", "y", "no", "l", "i", *DIRECTIONS}
# Making an alias and choosing a separator take the rest of the line, separators and all.
_TAKES_THE_REST = re.compile(r" *(ali(a|as|ases)? +\w+ +[\w'\":?]|con(f|fi|fig)? +separator )", re.IGNORECASE)


def expand(me: Character, line: str) -> list[str]:
    """The commands that a typed line stands for. An alias's meaning is not searched for more aliases."""
    aliases, separator = me.profile.aliases, me.profile.settings.separator
    if not (aliases or (separator and separator in line)):
        return [line]
    commands: list[str] = []
    while line:
        piece, _, line = (
            line.partition(separator) if separator and not _TAKES_THE_REST.match(line) else (line, "", "")
        )
        word, _, rest = piece.strip().partition(" ")
        meaning = aliases.get(word.lower(), word)
        *first, last = meaning.split(separator) if separator else [meaning]
        commands += filter(None, map(str.strip, [*first, f"{last} {rest}"]))
        if len(commands) > MOST_COMMANDS:
            raise Refusal(f"One line may hold at most {MOST_COMMANDS} commands. None of them was run.")
    return commands


@command("ALIAS|ALIASES [<name>] [<meaning>]", harmless=True)
@frozen
class Alias(WorldCommand):
    """List your aliases, or make one: ALIAS r raise to, and then r 50.

    Whatever follows an alias is added to the end of its meaning. A meaning may hold several commands,
    parted by your separator, but not other aliases.
    """

    name: str = ""
    meaning: Words = ""

    def run(self, me: Character, casino: "Casino") -> None:
        aliases, name, most = me.profile.aliases, self.name.lower(), casino.config.limits.aliases
        if not self.meaning:
            rows = [
                Text(typed(each), f": {meaning}")
                for each, meaning in sorted(aliases.items())
                if each.startswith(name)
            ]
            page(
                me,
                lines(*rows) if rows else Text("You have no such alias." if name else "You have no aliases."),
            )
            return
        if not (name.isascii() and name.isalnum()) or len(name) > _LONGEST_NAME:
            raise Refusal(f"An alias's name is up to {_LONGEST_NAME} letters and digits.")
        if name in _RESERVED:
            raise Refusal(f"{name.upper()} must keep its own meaning. Choose another name.")
        if len(self.meaning) > _LONGEST_MEANING:
            raise Refusal(f"An alias's meaning may be at most {_LONGEST_MEANING} characters long.")
        if name not in aliases and len(aliases) >= most:
            raise Refusal(f"You may keep at most {most} aliases. UNALIAS <name> removes one.")
        aliases[name] = self.meaning
        casino.world.people.save(me)
        me.tell(typed(name), f" now means: {self.meaning}")


@command("UNALIAS <name>", harmless=True)
@frozen
class Unalias(WorldCommand):
    """Remove one of your aliases."""

    name: str

    def run(self, me: Character, casino: "Casino") -> None:
        aliases = me.profile.aliases
        if aliases.pop(self.name.lower(), None) is None:
            raise Refusal(f"You have no alias {quoted(self.name)}.{did_you_mean(self.name, aliases)}")
        casino.world.people.save(me)
        me.tell(typed(self.name.lower()), " is no longer an alias.")
