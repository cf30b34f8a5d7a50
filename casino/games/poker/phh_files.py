"""Finds the hands in a PHH file. They are parsed one at a time, so a long file takes little memory."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from casino.text.refusal import Refusal
from casino.text.toml import Section, parse_toml, read_text, sections

MOST_BYTES = 64 << 20
_MOST_HAND_BYTES = 1 << 20
_CONTENT = re.compile(r"^[ \t]*+[^#\s]", re.MULTILINE)


def hands_in(path: Path) -> Iterator[Section]:
    """A file of one hand gives it no key."""
    try:
        text = read_text(path, MOST_BYTES)
    except ValueError as error:
        raise Refusal(f"The file {error}.") from None
    if text.count("# BEGIN PHH") == 1:  # a hand that was copied from the screen may have prompts round it
        text = text.partition("# BEGIN PHH")[2].partition("# END PHH")[0]
    if not _CONTENT.search(text):
        raise Refusal("The file holds no hands.")
    if re.search(r"(?m)^[ \t]*+variant\b", next(sections(text)).text):
        yield Section("", text, 1)
        return
    for key, group in groupby(sections(text), lambda section: section.key.partition(".")[0]):
        parts = list(group)
        if _CONTENT.search(whole := "".join(part.text for part in parts)):
            yield Section(key, whole, parts[0].line)


def fields_of(hand: Section) -> dict[str, Any]:
    if len(hand.text) > _MOST_HAND_BYTES:
        raise Refusal(f"The hand is larger than {_MOST_HAND_BYTES >> 20} MiB.")
    try:
        document = parse_toml(hand.text, hand.line)
    except ValueError as error:
        raise Refusal(f"It is not valid TOML, which PHH is written in: {error}.") from None
    fields = next(iter(document.values()), None) if hand.key else document
    if not isinstance(fields, dict):
        raise Refusal("A hand's heading must be like [1].")
    return fields
