"""What a click does on a command that a text names."""

import re

from attrs import evolve

from casino.app import Casino
from casino.commands.panels.named import panel
from casino.text.actions import Action, action, opens, query
from casino.text.grammar import Grammar
from casino.text.styled import Part, typed
from casino.text.syntax import Command
from casino.world.character import Character

# Commands that only read, and those that only read when nothing follows them.
_READING = frozenset({
    "ACHIEVEMENTS", "ASK", "CHANNELS", "CLUB", "CLUB MEMBERS", "CLUB STANDINGS", "DAILY", "EXITS", "GOLD",
    "GREET", "HELP", "HELP SEARCH", "HISTORY", "INVENTORY", "LINK", "LOOK", "MAP", "MAP LIST", "MOTD", "NEWS",
    "SCORE", "SKILLS", "STAFF", "STATS", "TABLES", "TONIGHT", "TOP", "TOURNAMENT", "TOURNAMENT STATUS",
    "WARES", "WHO",
})  # fmt: skip
_LISTING = frozenset({"CHAT", "CLUB SAY", "FRIENDS", "NEWBIE", "TITLE"})
_PAGES = {
    "CLUB TABLE": "/club-games",
    "CLUB TOURNAMENT": "/club-games",
    "CONFIG": "/settings",
    "LOOK": "/room",
    "MESSAGES": "/messages",
    "TABLE CREATE": "/host",
    "TELLS": "/messages",
    "TOURNAMENT CREATE": "/host",
    "TOURNAMENT JOIN": "TOURNAMENTS",
}
# Words after a command's name might be a player's. None of these marks can be a separator.
_ONE_COMMAND = re.compile(r"[\w ',.-]+")
_BLANKS = re.compile(r" [<\[].*|\|.*")


@panel("/mention")
def mention(me: Character, casino: Casino, words: str) -> Part:
    """For words that came outside a panel. Laying them out gives them their action."""
    return typed(words)


def form_for(kind: type[Command]) -> Action:
    return (query if kind.syntax.name in _READING else action)(kind)


def action_for(words: str, me: Character, casino: Casino, grammar: Grammar) -> Action | None:
    """Reading and walking take one click. Anything else has a second step, which says what it does."""
    words = _BLANKS.sub("", words).strip()
    if (way := words.lower()) in me.room.plan.exits and not (words.isupper() and grammar.knows(way)):
        return Action(way.capitalize(), f"GO {way}")
    if words in casino.world.rooms:
        return Action("Go", f"GOTO {words}")
    kind, rest = grammar.named(words)
    if kind is None or not (words[:2].isupper() and _ONE_COMMAND.fullmatch(words)):
        return None
    name, label, command = kind.syntax.name, words.capitalize(), grammar.reading(words)
    if not rest and name in _PAGES:
        return opens(label, _PAGES[name])
    if command and (name in _READING or (name in _LISTING and not rest)):
        return opens(label, words)
    if not rest:
        return evolve(form_for(kind), terms=kind.syntax.summary)
    if name == "GOTO" and rest in casino.world.rooms:
        return action(kind, place=rest)
    if name == "TOURNAMENT JOIN":  # which has the fee, and a button
        return opens(label, f"TOURNAMENT STATUS {rest}")
    return Action(label, words, terms=kind.syntax.summary) if command else None
