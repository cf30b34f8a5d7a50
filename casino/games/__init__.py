"""The games that are installed. All arrive through the entry-point group `casino.games`, ours too."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from click import ClickException

from casino.kit.game import Game

_OURS = "lost-luck-casino"
# An id is typed by players, and is part of URLs and of area files.
_ID = re.compile(r"[a-z][a-z0-9-]{0,31}")

GAMES: dict[str, Game]  # by id; found on first use, so that one game can be imported without the others


class BadGames(ClickException):
    """Nothing runs without a game that is installed, since its open hands would be void."""


def __getattr__(name: str) -> dict[str, Game]:
    if name != "GAMES":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _installed()


@cache
def _installed() -> dict[str, Game]:
    """Ours come first; then they are in order of distribution and entry point."""
    from importlib.metadata import entry_points  # slow, and most subcommands need no games

    entries = {
        (each.dist.name if each.dist else "", each.name): each for each in entry_points(group=__name__)
    }
    games: dict[str, Game] = {}
    sources: dict[str, str] = {}
    faults = []
    for distribution, name in sorted(entries, key=lambda key: (key[0] != _OURS, key)):
        entry = entries[distribution, name]
        source = f"{distribution} ({name} = {entry.value})"
        try:
            found = _games_in(entry.load())
        except (Exception, SystemExit) as error:
            faults.append(f"{source} cannot be loaded. {type(error).__name__}: {error}")
            continue
        for game in found:
            if games.setdefault(game.id, game) is not game:
                faults.append(f'{source} has a game "{game.id}", and so has {sources[game.id]}.')
            sources.setdefault(game.id, source)
    if faults:
        raise BadGames("\n".join([*faults, "Mend or uninstall each package whose games are at fault."]))
    if not games:
        raise BadGames(f"No games are installed. Install {_OURS} with pip, which registers its own.")
    return games


def _games_in(target: object) -> Sequence[Game]:
    found = getattr(target, "GAMES", target)
    games: Sequence[Any] = found if isinstance(found, Sequence) else [found]
    for game in games:
        if not isinstance(game, Game):
            raise TypeError("it must name a Game, a sequence of them, or a module that has one as GAMES")
        if not _ID.fullmatch(game.id):
            raise ValueError(f"the id {game.id!r} must be up to 32 small letters, digits and hyphens")
    return games
