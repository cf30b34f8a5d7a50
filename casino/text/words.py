"""Small pieces of English, and the cleaning of what people type."""

import difflib
import re
from collections.abc import Iterable
from itertools import islice

from wcwidth import iter_graphemes

_ESCAPE_SEQUENCE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]")
# Listed, rather than asked of `isprintable`, which refuses whatever is newer than Python's own tables.
# Joiners stay: emoji and several scripts are spelled with them.
_UNSHOWN = re.compile(
    r"(\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f)"  # a flag such as Scotland's keeps its tags
    r"|[\x00-\x1f\x7f-\x9f"  # controls
    r"\u061c\u200e\u200f\u202a-\u202e"  # changes of direction
    r"\xad\u200b\u2060-\u206f\ufeff\ufff0-\ufffb\U000e0000-\U000e00ff"  # invisible
    r"\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]"  # not characters
)
_SPACE = re.compile(r"\s")
_LONGEST_QUOTE = 30


def printable(line: str) -> str:
    """The line without anything that a terminal would obey rather than show."""
    if line.isprintable():
        return line
    return _UNSHOWN.sub(r"\1", _SPACE.sub(" ", _ESCAPE_SEQUENCE.sub("", line)))


def letters(words: str) -> list[str]:
    """As a reader counts them: a flag, a joined emoji, or a letter with its accents is one."""
    return list(iter_graphemes(words))


def quoted(words: str) -> str:
    start = "".join(islice(iter_graphemes(words), _LONGEST_QUOTE))
    return f'"{words}"' if start == words else f'"{start}..."'


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def series(words: Iterable[str], conjunction: str = "and") -> str:
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def duration(seconds: float) -> str:
    """A wait: to the second under two minutes, and then rounded up to the minute."""
    whole = max(1, round(seconds))
    if whole < 120 and whole != 60:
        return counted(whole, "second")
    hours, minutes = divmod(-(-whole // 60), 60)
    days, hours = divmod(hours, 24)
    parts = {"day": days, "hour": hours, "minute": minutes}
    return " ".join(counted(number, unit) for unit, number in parts.items() if number)


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for."""
    by_lower = {choice.lower(): choice for choice in choices}
    matches = difflib.get_close_matches(word.lower()[:40], by_lower, n=1, cutoff=0.65)
    return by_lower[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to a complaint, or nothing."""
    match = nearest(word, choices)
    return f" Did you mean {match}?" if match else ""
