"""TOML from outside, which any complaint about it can safely quote."""

import re
import tomllib
import unicodedata
from typing import Any

from casino.text.words import harmless, quoted

_MOST_DIGITS = 100
_PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")


def parse_toml(text: str) -> dict[str, Any]:
    """Raises ValueError."""
    try:
        document = tomllib.loads(text)
        _check(document, "")
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{error}{_what_is_there(text, str(error))}") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    return document


def _what_is_there(text: str, complaint: str) -> str:
    """A word processor's spaces and quotation marks look much like the right ones, so they are named."""
    if not (place := _PLACE.search(complaint)):
        return ""
    line, column = text.split("\n")[int(place[1]) - 1], int(place[2]) - 1
    letter = line[column : column + 1]
    if not letter.isascii():
        return f", where there is a {unicodedata.name(letter, 'stray character').lower()}"
    return f", in {quoted(harmless(line).strip())}"


def _check(value: object, key: str) -> None:
    """Python reads a hexadecimal number of any length, and then refuses to print it."""
    if isinstance(value, dict):
        for name, inner in value.items():
            _check(inner, name)
    elif isinstance(value, list):
        for inner in value:
            _check(inner, key)
    elif isinstance(value, int) and abs(value) >= 10**_MOST_DIGITS:
        raise ValueError(f"{key} has a number of over {_MOST_DIGITS} digits")
