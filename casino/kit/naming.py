"""Finds a game by what a player calls it: its id, verb or title, or part of one."""

import re
from collections.abc import Mapping

from casino.kit.game import Game
from casino.text.refusal import Refusal
from casino.text.words import did_you_mean, quoted, series

_MOST_WORDS = 8  # in a title


def _bare(words: str) -> str:
    return re.sub(r"\W", "", words.lower())


def _names(game: Game) -> list[str]:
    return [_bare(name) for name in (game.id, game.verb, game.title)]


def games_called(games: Mapping[str, Game], words: str) -> list[Game]:
    """At least one. An id beats a verb or a whole title, and those beat a part."""
    wanted = _bare(words)
    names = {game: _names(game) for game in games.values()}
    matches = (
        [game for game in names if wanted == names[game][0]]
        or [game for game in names if wanted in names[game]]
        or [game for game in names if any(wanted in name for name in names[game])]
    )
    if not matches:
        suggestion = did_you_mean(words, games)
        raise Refusal(f"There is no game called {quoted(words)}.{suggestion} The games are {series(games)}.")
    return matches


def game_called(games: Mapping[str, Game], words: str) -> Game:
    matches = games_called(games, words)
    if len(matches) > 1:
        raise Refusal(f"Which game: {series((game.id for game in matches), 'or')}?")
    return matches[0]


def game_and_rest(games: Mapping[str, Game], line: str) -> tuple[Game, str]:
    """The game that a line starts with, in however many words, and what follows it."""
    words, names = line.split(), [name for game in games.values() for name in _names(game)]
    used = 1
    while used < min(len(words), _MOST_WORDS) and any(
        _bare("".join(words[: used + 1])) in name for name in names
    ):
        used += 1
    return game_called(games, " ".join(words[:used])), " ".join(words[used:])
