"""HELP: pages made from the commands' own declarations, the games' rules, and a few guides."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING

from attrs import frozen

from casino.commands.base import TableCommand, WorldCommand, registered
from casino.commands.guides import GUIDES, INTRODUCTION
from casino.commands.paging import page
from casino.kit.game import Game
from casino.text.blocks import grid, hint, prose
from casino.text.layout import plain
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.styled import Text, joined, lines, styled, typed
from casino.text.syntax import Command, command
from casino.text.words import did_you_mean, quoted, series
from casino.world.character import Character

if TYPE_CHECKING:
    from casino.commands.casino import Casino

TOPIC = "Getting about"

_MOST_FOUND = 15


def _entry(kind: type[Command], verb: str = "") -> Text:
    usual, *others = (typed(f"{verb} {usage}".strip()) for usage in kind.syntax.usages)
    return lines(usual, Text("Also: ", joined("; ", others)) if others else None, prose(kind.syntax.help))


def _by_name(kinds: Iterable[type[Command]], verb: str = "") -> dict[str, Text]:
    """A page for each command's name and for each word that one starts with."""
    entries: dict[str, dict[type[Command], None]] = {}
    for kind in kinds:
        for form in kind.syntax.forms:
            for name in filter(None, (" ".join(form.head), *form.head[:1])):
                entries.setdefault(name, {})[kind] = None
    return {name: joined("\n\n", (_entry(kind, verb) for kind in found)) for name, found in entries.items()}


def _command_list() -> Text:
    topics: dict[str, dict[str, None]] = {}
    for kind, topic in registered().items():
        if kind.syntax.name and not getattr(kind, "staff_only", False):
            topics.setdefault(topic, {})[kind.syntax.name.split()[0]] = None
    rows = (
        Text(styled("title", f"{topic}: "), joined(", ", map(typed, sorted(names))))
        for topic, names in sorted(topics.items())
    )
    return lines(
        *rows, hint("HELP <command> explains one. A game's verb alone, such as POKER, lists its moves.")
    )


def _game_list(games: Iterable[Game]) -> Text:
    return lines(
        *(Text(typed(f"HELP {game.id.upper()}"), f": {game.title}. {game.summary}") for game in games)
    )


class _Library:
    def __init__(self, games: Iterable[Game]) -> None:
        self.pages = _by_name(registered())
        self.moves: dict[Game, dict[str, Text]] = {}  # each game's commands, without its verb
        games = list(games)
        table_pages = _by_name(kind for kind in registered() if issubclass(kind, TableCommand))
        for game in games:
            self.moves[game] = _by_name(game.commands, game.verb)
            verb = game.verb.lower()
            for name, text in (table_pages | self.moves[game]).items():
                self.pages.setdefault(f"{verb} {name}", text)
                self.pages.setdefault(name, text)
            self.pages[verb] = _game_list(each for each in games if each.verb == game.verb)
        for game in games:
            rules = game.rules(game.options())
            self.pages |= {game.title.lower(): rules, game.id: rules}
            self.pages |= {name.lower(): text for name, text in game.topics.items()}
        self.pages |= {name: prose(guide) for name, guide in GUIDES.items()}
        self.pages |= {"commands": _command_list(), "games": _game_list(games)}
        # The shortest name of each page that has several.
        named = {text: name for name, text in sorted(self.pages.items(), key=lambda page: -len(page[0]))}
        self._words = {name: plain(text).lower() for text, name in named.items()}

    def search(self, wanted: str) -> list[str]:
        words = wanted.split()[:5]
        found = [name for name, text in self._words.items() if all(word in text for word in words)]
        return sorted(found, key=lambda name: -self._words[name].count(words[0]))[:_MOST_FOUND]


@cache
def _library_of(games: tuple[Game, ...]) -> _Library:
    return _Library(games)


def library(games: Mapping[str, Game]) -> _Library:
    return _library_of(tuple(games.values()))


@command("HELP|? [<topic>]", harmless=True)
@frozen
class Help(WorldCommand):
    """Read about a command, a game or a topic. HELP COMMANDS and HELP GAMES list them."""

    topic: Words = ""

    def run(self, me: Character, casino: "Casino") -> None:
        wanted, pages, table = self.topic.lower(), library(casino.games), casino.table_at(me)
        if not wanted:
            topics = grid(
                ("", ""), [(typed(f"HELP {name.upper()}"), about) for name, about in _CONTENTS.items()]
            )
            page(me, lines(prose(INTRODUCTION), "", topics))
            return
        here = (
            pages.moves[table.game].get(wanted.removeprefix(f"{table.game.verb.lower()} ")) if table else None
        )
        if text := here or pages.pages.get(wanted) or pages.pages.get(wanted.replace(" ", "-")):
            page(me, text)
            return
        found = [name.upper() for name in pages.search(wanted)]
        mentions = (
            f" These pages mention it: {series(found)}." if found else " HELP by itself lists the main pages."
        )
        suggestion = did_you_mean(wanted, (name.upper() for name in pages.pages if name[0] == wanted[0]))
        raise Refusal(f"There is no page called {quoted(self.topic)}.{suggestion}{mentions}")


_CONTENTS = {
    "commands": "everything that you can type",
    "games": "the rules of each game",
    "seats": "buying in, clocks, absence and pots",
    "typing": "amounts, positions and short cuts",
    "house": "the house players, and their limits",
    "search <words>": "pages that mention something",
}


@command("HELP SEARCH <words>", harmless=True)
@frozen
class HelpSearch(WorldCommand):
    """List the help pages that mention some words."""

    words: Words

    def run(self, me: Character, casino: "Casino") -> None:
        found = library(casino.games).search(self.words.lower())
        if not found:
            raise Refusal(f"No help page mentions {quoted(self.words)}.")
        me.tell(lines(*(typed(f"HELP {name.upper()}") for name in found)))
