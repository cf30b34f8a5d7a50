"""Lengths of time, as people type them: 30m, 2 hours, 1w, FOREVER."""

import re
from math import inf
from typing import Annotated, TypeAlias

from casino.text.readers import Reader
from casino.text.refusal import Refusal
from casino.text.words import quoted

_DAY = 86400
_UNITS = {
    "s sec secs second seconds": 1,
    "m min mins minute minutes": 60,
    "h hr hrs hour hours": 3600,
    "d day days": _DAY,
    "w week weeks": 7 * _DAY,
    "month months": 30 * _DAY,
    "y year years": 365 * _DAY,
}
_SECONDS = {word: seconds for words, seconds in _UNITS.items() for word in words.split()}
_TERM = re.compile(r"(\d{1,4}) ?([a-z]+)", re.ASCII)


def read_term(words: str) -> float:
    """In seconds."""
    if words.lower() in ("forever", "ever", "good"):
        return inf
    match = _TERM.fullmatch(words.lower())
    if not match or match[2] not in _SECONDS or not int(match[1]):
        raise Refusal(f"{quoted(words)} is not a length of time. Write it like 30s, 10m, 2h, 7d or 4w.")
    return int(match[1]) * _SECONDS[match[2]]


Term: TypeAlias = Annotated[float, Reader(read_term, r"\d+ [a-z]+|(?!\d+ [a-z]+\b)\S+")]
