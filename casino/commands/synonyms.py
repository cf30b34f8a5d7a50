"""Words that players bring from other MUDs and other tables.

They are outside the grammar, so that they crowd neither HELP nor the abbreviations.
"""

from collections.abc import Iterable

from casino.kit.game import Game
from casino.text.refusal import Refusal


def _by_word(groups: dict[str, str]) -> dict[str, str]:
    return {word: meaning for words, meaning in groups.items() for word in words.split()}


_SYNONYMS = _by_word(
    {
        "x ex": "look",
        "eq equipment": "inventory",
        "money worth": "gold",
        "list shop": "wares",
        "where": "who",
        "finger": "stats",
        "whisper te tel": "tell",
        "rep": "reply",
        "mo": "more",
        "ne new": "newbie",
        "ooc gossip": "chat",
        "commands": "help commands",
        "socials": "help socials",
        "colour color": "config colour",
        "settings options": "config",
        "play ta": "tables",
        "hand cards": "view hand",
        "pot": "view pot",
        "stack chips": "view stack",
    }
)

_ADVICE = _by_word(
    {
        "get take": "Nothing lies loose here. BUY gets you something in a shop.",
        "drop": "The house lets nothing be dropped. GIVE or SELL parts with something.",
        "stand": "LEAVE gets you up from a table.",
        "join": "BUYIN takes a seat at a table, and TOURNAMENT JOIN enters a tournament.",
        "recall home back": "GOTO <room> takes you straight to any room, and MAP shows them.",
        "save": "There is no need: everything is saved as it happens.",
        "shout yell": "CHAT <words> speaks to the whole casino.",
        "afk": "SITOUT keeps your seat while you are away from a table.",
    }
)


def synonym_for(line: str) -> str | None:
    word, _, rest = line.partition(" ")
    return f"{_SYNONYMS[word.lower()]} {rest}" if word.lower() in _SYNONYMS else None


def meant_by(line: str, here: Game | None, games: Iterable[Game]) -> str | None:
    """For a line whose first word is no command here: the line that was meant, or a refusal with advice."""
    if synonym := synonym_for(line):
        return synonym
    word, _, rest = line.lower().partition(" ")
    if word == "roll" and rest not in ("", "on"):
        return f"toss {rest}"
    if word in ("min", "max") and here and here.grammar.knows("bet"):
        return f"bet {line}"
    if word in _ADVICE:
        raise Refusal(_ADVICE[word])
    if any(form.head[0] == word for game in games for kind in game.commands for form in kind.syntax.forms):
        if here:
            raise Refusal(f"{here.title} has no {word.upper()}. {here.verb} lists its commands.")
        raise Refusal(
            f"{word.upper()} is for a table, and this room has none. "
            "TABLES lists them, and GOTO <room> takes you to one."
        )
    return None
