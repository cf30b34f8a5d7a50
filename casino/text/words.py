"""Small pieces of English, and the cleaning of what people type."""

import difflib
import re
from collections.abc import Iterable

_ESCAPE_SEQUENCE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]")
_JOINERS = "\u200c\u200d"  # invisible, but emoji and several scripts are spelled with them
_LONGEST_QUOTE = 30


def harmless(line: str) -> str:
    """The line without anything that a terminal would obey rather than show."""
    if line.isprintable():
        return line
    return "".join(
        letter if letter.isprintable() or letter in _JOINERS else " " if letter.isspace() else ""
        for letter in _ESCAPE_SEQUENCE.sub("", line)
    )


def quoted(words: str) -> str:
    return f'"{words}"' if len(words) <= _LONGEST_QUOTE else f'"{words[:_LONGEST_QUOTE]}..."'


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def series(words: Iterable[str], conjunction: str = "and") -> str:
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def duration(seconds: float) -> str:
    """In the largest unit of which there are at least two."""
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * length or seconds == length:
            return counted(round(seconds / length), unit)
    return counted(max(1, round(seconds)), "second")


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for."""
    by_lower = {choice.lower(): choice for choice in choices}
    matches = difflib.get_close_matches(word.lower()[:40], by_lower, n=1, cutoff=0.65)
    return by_lower[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to a complaint, or nothing."""
    match = nearest(word, choices)
    return f" Did you mean {match}?" if match else ""
