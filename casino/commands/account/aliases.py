"""A player's own names for commands, and several commands on one line."""

import re
from collections import deque
from collections.abc import Callable
from functools import partial

from attrs import frozen

from casino.app import Casino
from casino.area_files.directions import DIRECTIONS
from casino.commands.base import WorldCommand
from casino.commands.paging import page
from casino.commands.talk.tells import Reply, Tell
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, lines, typed
from casino.text.syntax import Command, command
from casino.text.words import did_you_mean, letters, quoted
from casino.world.character import Character

TOPIC = "Settings"

MOST_COMMANDS = 20  # that one line may become
_LONGEST_NAME, _LONGEST_MEANING = 20, 200
_RESERVED = {"alias", "unalias", "config", "help", "quit", "yes", "y", "no", "l", "i", *DIRECTIONS}
# Making an alias and choosing a separator take the rest of the line, separators and all.
_TAKES_THE_REST = re.compile(r" *(ali(a|as|ases)? +\w+ +[\w'\":?]|con(f|fi|fig)? +separator )", re.IGNORECASE)
_MOST_PIECES = 5 * MOST_COMMANDS  # counting those that are empty, or turn out to be speech
_ESCAPED = "\0"  # stands for a separator that had a backslash before it; nobody can type it
_FREE_TEXT = ("<words>", "<action>", "<reason>")  # a command whose usage ends so is speech


@frozen
class _Piece:
    """What stands between two separators."""

    typed: str
    meant: str  # with any alias replaced


def expand(me: Character, line: str, read: Callable[[Character, str], Command | None]) -> list[str]:
    """The commands that a typed line stands for. An alias's meaning is not searched for more aliases."""
    aliases, separator = me.profile.aliases, me.profile.settings.separator
    if not (aliases or (separator and separator in line)):
        return [line]
    pieces: list[_Piece] = []
    typed_pieces = deque(_split(line, separator))
    while typed_pieces and len(pieces) <= _MOST_PIECES:
        piece = typed_pieces.popleft()
        if _TAKES_THE_REST.match(piece):
            whole = separator.join([piece, *typed_pieces]).replace(_ESCAPED, "\\" + separator)
            pieces.append(_Piece(piece, whole))
            typed_pieces.clear()
            break
        word, space, rest = piece.lstrip().partition(" ")
        first, *others = _split(aliases.get(word.lower(), word) + space + rest, separator)
        pieces += [_Piece(piece, first), *(_Piece(each, each) for each in others)]
    commands = _with_speech_mended(pieces, separator, partial(read, me))
    if typed_pieces or len(commands) > MOST_COMMANDS:
        raise Refusal(f"One line may hold at most {MOST_COMMANDS} commands. None of them was run.")
    return [each.replace(_ESCAPED, separator).strip() for each in commands]


def _split(line: str, separator: str) -> list[str]:
    return line.replace("\\" + separator, _ESCAPED).split(separator) if separator else [line]


def _with_speech_mended(
    pieces: list[_Piece], separator: str, read: Callable[[str], Command | None]
) -> list[str]:
    """Gives back to speech each separator that no command follows."""
    commands: list[str] = []
    speech = None
    for piece in pieces:
        line = piece.meant.strip()
        if speech:
            following = read(line) if line else None
            is_spaced = commands[-1].endswith(" ") or piece.typed.startswith(" ")
            if following is None or (is_spaced and _would_be_overheard(speech, following)):
                commands[-1] += separator + piece.typed
                continue
        if line:
            commands.append(piece.meant)
            # With the separator, since that may be where the words start.
            speech = read(piece.meant.lstrip() + _ESCAPED) if len(pieces) > 1 else None
            speech = speech if _is_speech(speech) else None
    return commands


def _is_speech(command: Command | None) -> bool:
    return command is not None and command.syntax.usages[0].rstrip("]").endswith(_FREE_TEXT)


def _would_be_overheard(speech: Command, following: Command) -> bool:
    """The tail of a tell may start with a word such as CHAT by chance."""
    return (
        isinstance(speech, Tell | Reply) and _is_speech(following) and not isinstance(following, Tell | Reply)
    )


@command("ALIAS|ALIASES [<name>] [<meaning>]", harmless=True)
@frozen
class Alias(WorldCommand):
    """List your aliases, or make one: ALIAS r raise to, and then r 50.

    Whatever follows an alias is added to the end of its meaning. A meaning may hold several commands,
    parted by your separator, but not other aliases.
    """

    name: str = ""
    meaning: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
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
        if len(letters(self.meaning)) > _LONGEST_MEANING:
            raise Refusal(f"An alias's meaning may be at most {_LONGEST_MEANING} characters long.")
        if name not in aliases and len(aliases) >= most:
            raise Refusal(f"You may keep at most {most} aliases. UNALIAS <name> removes one.")
        casino.world.people.change(me, aliases={**aliases, name: self.meaning})
        me.tell(typed(name), f" now means: {self.meaning}")


@command("UNALIAS <name>", harmless=True)
@frozen
class Unalias(WorldCommand):
    """Remove one of your aliases."""

    name: str

    def run(self, me: Character, casino: Casino) -> None:
        aliases = dict(me.profile.aliases)
        if aliases.pop(self.name.lower(), None) is None:
            raise Refusal(f"You have no alias {quoted(self.name)}.{did_you_mean(self.name, aliases)}")
        casino.world.people.change(me, aliases=aliases)
        me.tell(typed(self.name.lower()), " is no longer an alias.")
