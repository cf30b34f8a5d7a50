"""The help pages, made from the commands' own declarations, the games' rules, and a few guides."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from casino.area_files.directions import DIRECTIONS
from casino.commands.account.settings import setting_pages
from casino.commands.base import TableCommand, for_players, is_for_staff, registered
from casino.commands.help.guides import GUIDES
from casino.kit.game import Game
from casino.text.blocks import hint, prose
from casino.text.layout import plain
from casino.text.styled import Text, joined, lines, listed, styled, typed
from casino.text.syntax import Command

_MOST_FOUND = 15
_MOST_WORDS_SOUGHT = 5
_WORD = re.compile(r"[a-z0-9]+")


def _spellings(kind: type[Command], verb: str = "") -> list[Text]:
    """The usual one first."""
    parted = (usage.partition(" ") for usage in kind.syntax.usages)
    return [
        Text(typed(f"{verb} {word} {rest}".strip())) for first, _, rest in parted for word in first.split("|")
    ]


def _entry(kind: type[Command], verb: str) -> Text:
    usual, *others = _spellings(kind, verb)
    return lines(
        Text(usual, "  (staff only)" if is_for_staff(kind) else ""),
        prose(kind.syntax.help),
        Text(styled("faint", "Also typed as: "), joined("; ", others)) if others else None,
    )


def _by_name(kinds: Iterable[type[Command]], verb: str = "") -> dict[str, Text]:
    """A page for each command's name and for each word that one starts with."""
    entries: dict[str, dict[type[Command], Text]] = {}
    for kind in kinds:
        entry = _entry(kind, verb)
        for form in kind.syntax.forms:
            for name in filter(None, (" ".join(form.head), *form.head[:1])):
                entries.setdefault(name, {})[kind] = entry
    return {name: _own_command_first(name, found) for name, found in entries.items()}


def _own_command_first(name: str, entries: dict[type[Command], Text]) -> Text:
    kinds = sorted(entries, key=lambda kind: kind.syntax.name.lower() != name)
    return joined("\n\n", (entries[kind] for kind in kinds))


def _topics() -> dict[str, list[type[Command]]]:
    topics: dict[str, list[type[Command]]] = {}
    for kind, topic in for_players().items():
        topics.setdefault(topic, []).append(kind)
    return dict(sorted(topics.items()))


def _first_words(kinds: Iterable[type[Command]]) -> list[str]:
    return sorted({kind.syntax.name.split()[0] for kind in kinds})


def _command_list() -> Text:
    rows = (
        Text("- ", styled("title", f"{topic}: "), joined(", ", map(typed, _first_words(kinds))))
        for topic, kinds in _topics().items()
    )
    advice = (
        "HELP <command> explains one, and HELP TALKING or any other heading sums up a group. "
        "A game's verb alone, such as POKER, lists its moves."
    )
    return lines(*rows, hint(advice))


def _topic_page(topic: str, kinds: list[type[Command]]) -> Text:
    rows = (Text("- ", _spellings(kind)[0], ": ", hint(kind.syntax.summary)) for kind in kinds)
    return lines(styled("title", topic), *rows)


def _game_list(games: Iterable[Game]) -> Text:
    return lines(
        *(Text("- ", typed(f"HELP {game.id.upper()}"), f": {game.title}. {game.summary}") for game in games)
    )


def _words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower())


class Library:
    def __init__(self, games: tuple[Game, ...]) -> None:
        self._moves = {game: _by_name(game.commands, game.verb) for game in games}  # without the verb
        commands = self._any_games_moves() | _by_name(registered())
        articles = {name: prose(guide) for name, guide in GUIDES.items()}
        for game in games:
            articles |= {game.id: game.rules(game.options())}
            articles |= {name.lower(): text for name, text in game.topics.items()}
        self.pages = setting_pages() | dict.fromkeys(DIRECTIONS, commands["go"])
        self.pages |= {topic.lower(): _topic_page(topic, kinds) for topic, kinds in _topics().items()}
        table_pages = _by_name(kind for kind in registered() if issubclass(kind, TableCommand))
        for game in games:
            verb = game.verb.lower()
            self.pages |= {f"{verb} {name}": text for name, text in (table_pages | self._moves[game]).items()}
            self.pages[verb] = _game_list(each for each in games if each.verb == game.verb)
            self.pages[game.title.lower()] = articles[game.id]
        self.pages |= commands | articles | {"commands": _command_list(), "games": _game_list(games)}
        self._loosely = {"".join(_words_of(name)): name for name in self.pages}
        public = [*for_players(), *(kind for game in games for kind in game.commands)]
        self.main_pages = [*articles, *map(str.lower, _first_words(public))]
        self._index = {name: " " + " ".join(_words_of(plain(self.pages[name]))) for name in self.main_pages}

    def _any_games_moves(self) -> dict[str, Text]:
        """Away from a table, a move has the first game's page, which names the games where it differs."""
        meanings: dict[str, dict[str, str]] = {}  # by name and then by help, the first verb to have it
        pages: dict[str, Text] = {}
        for game, moves in self._moves.items():
            pages = moves | pages
            for kind in game.commands:
                meanings.setdefault(kind.syntax.name.lower(), {}).setdefault(kind.syntax.help, game.verb)
        for name, verbs in meanings.items():
            if others := [typed(f"HELP {verb} {name.upper()}") for verb in list(verbs.values())[1:]]:
                pages[name] = lines(pages[name], Text("In other games: ", listed(others), "."))
        return pages

    def page(self, wanted: str, here: Game | None) -> Text | None:
        """Spaces and punctuation are forgiven, so that HOLD 'EM finds HOLDEM."""
        if here and (move := self._moves[here].get(wanted.removeprefix(f"{here.verb.lower()} "))):
            return move
        joined_up = "".join(_words_of(wanted))
        return self.pages.get(wanted) or (
            self.pages.get(self._loosely.get(joined_up, "")) if joined_up else None
        )

    def search(self, wanted: str) -> list[str]:
        """Pages with a word that starts with each of these, plurals aside; the most concerned first."""
        starts = [
            f" {word[:3]}{word[3:].removesuffix('s')}" for word in _words_of(wanted)[:_MOST_WORDS_SOUGHT]
        ]
        density = {
            name: sum(map(text.count, starts)) / len(text) ** 0.5
            for name, text in self._index.items()
            if starts and all(start in text for start in starts)
        }
        return sorted(density, key=density.__getitem__, reverse=True)[:_MOST_FOUND]


_library_of = cache(Library)


def library(games: Mapping[str, Game]) -> Library:
    return _library_of(tuple(games.values()))
