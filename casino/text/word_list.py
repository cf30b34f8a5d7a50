"""Finds listed words in what people write: whole words, through plain disguises."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import groupby

_STAND_INS = {"a": "4@", "e": "3", "i": "1!", "l": "1|", "o": "0", "s": "5$", "t": "7"}
_LATIN_TWINS = str.maketrans("аекорсухіѕαικορυıł", "aekopcyxisaikopuil")
_ROUGHLY = str.maketrans(
    {each: letter for letter, others in _STAND_INS.items() for each in others} | dict.fromkeys("l1|", "i")
)
_UNSEEN = ("Mn", "Me", "Cf")  # accents and joiners


class WordList:
    """An entry is a word or a phrase. A star at either end stands for any more letters."""

    def __init__(self, entries: Iterable[str]) -> None:
        self._entries = [(_outline(entry), entry.strip()) for entry in map(_folded, entries)]

    def found_in(self, text: str) -> str | None:
        if not self._entries:
            return None
        text = _folded(text)
        outline = _outline(text)
        # Outlines rule out nearly every entry, at a small part of a pattern's cost.
        matches = (_pattern(entry).finditer(text) for its, entry in self._entries if its in outline)
        # Digits alone are a number, whatever they look like.
        return next((each[0] for found in matches for each in found if any(map(str.isalpha, each[0]))), None)


def _folded(text: str) -> str:
    if not text.isascii():
        parts = unicodedata.normalize("NFKD", text)
        text = "".join(each for each in parts if unicodedata.category(each) not in _UNSEEN)
    return text.casefold().translate(_LATIN_TWINS)


def _outline(text: str) -> str:
    """What no disguise changes: the letters alone, with none repeated."""
    return "".join(letter for letter, _ in groupby(filter(str.isalpha, text.translate(_ROUGHLY))))


def _any_of(letter: str) -> str:
    return f"[{re.escape(letter + _STAND_INS.get(letter, ''))}]"


def _stretched(word: str) -> str:
    """A letter may be tripled but not doubled, since doubling makes other words: "good" is not "god"."""
    runs = ((_any_of(letter), len(list(run))) for letter, run in groupby(word))
    return "[-._*]?".join(
        f"{one}(?:{one}{{2,30}})?" if count == 1 else f"{one}{{2,30}}" for one, count in runs
    )


@cache
def _pattern(entry: str) -> re.Pattern[str]:
    words = re.findall(r"[^\W_]+", entry)
    written = r"[\W_]{0,9}".join(map(_stretched, words))
    spelled_out = r"[\W_]{1,9}".join(map(_any_of, "".join(words)))
    start, end = r"(?<![^\W_])", r"(?![^\W_])"
    before, after = "" if entry.startswith("*") else start, "" if entry.endswith("*") else end
    return re.compile(f"{before}{written}{after}|{start}{spelled_out}{end}")
