"""Checks that keys of area files and the config share."""

from collections.abc import Iterator

from attrs import field
from attrs.validators import ge, le

from casino.text.readers import MOST_GOLD

Faults = Iterator[tuple[str, str]]  # the key and the cause


def whole(default: int, least: int = 1, most: int = MOST_GOLD) -> int:
    return field(default=default, validator=[ge(least), le(most)])


def one_line(key: str, text: str) -> Faults:
    if not text.strip() or "\n" in text:
        yield key, "must be one line of text"
