"""Lines drawn from the command registry, so that a new command is tried without being named here."""

import re

from casino.commands.base import registered
from casino.games import GAMES

_NUMBERS = ("1", "1", "2", "3", "5", "10", "10", "25", "50", "200", "400", "1.5k", "99999", "0", "-1")
_WORDS = ("on", "off", "all", "none", "1 2", "3 4", "e4", "high", "good luck", "é中", "<b>'%s{0}", "x" * 300)
_NAMING = {
    "amount|price|number|count|fee|gold|hand|page|rank": "numbers",
    "name|who|player|person|target|friend": "people",
    "place|room|table|way": "rooms",
    "item|thing|gift": "items",
    "game": "games",
    "which": "tournaments",
    "term": "terms",
}


def every_usage():
    """Of every command of the world, the tables and the games."""
    kinds = [*registered(), *(kind for game in GAMES.values() for kind in game.commands)]
    return [kind.syntax.usages for kind in dict.fromkeys(kinds)]


class Lines:
    """`nouns` has lists of what there is to name: people, rooms, items, tournaments and outings."""

    def __init__(self, rng, **nouns):
        self.rng = rng
        self.nouns = {
            "numbers": _NUMBERS,
            "words": _WORDS,
            "terms": ("30s", "2m"),
            "games": list(GAMES),
            **nouns,
        }
        self._usages = every_usage()

    def any(self, noun):
        return self.rng.choice(self.nouns.get(noun) or _WORDS)

    def command(self):
        rng = self.rng
        usage = rng.choice(rng.choice(self._usages))
        usage = re.sub(r"\[([^\]]*)\]", lambda optional: rng.choice([optional[1], ""]), usage)
        return " ".join(self._fill(token) for token in usage.split())

    def _fill(self, token):
        word = self.rng.choice(token.split("|"))
        if not word.startswith("<"):
            return word
        fitting = [noun for fields, noun in _NAMING.items() if re.search(fields, word)]
        return self.any(
            self.rng.choice(fitting if fitting and self.rng.random() < 0.85 else list(self.nouns))
        )

    def mistyped(self, line):
        rng = self.rng
        place = rng.randrange(len(line) + 1)
        before, after = line[:place], line[place:]
        slips = (
            before,
            before + after[1:],
            before + rng.choice("ae01 -,.\t\x1b") + after,
            f"  {line.lower()} ",
        )
        return rng.choice(slips)
