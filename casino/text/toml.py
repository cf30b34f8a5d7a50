"""TOML from outside: parsed in bounded time and memory, with complaints that can safely quote it."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from attrs import frozen

from casino.text.words import printable, quoted

# tomllib takes memory by the square of a key's parts, by a number's digits, and a kilobyte for each table.
_MOST_KEY_PARTS = 16
_LONGEST_WORD = 100
_MOST_TABLES = 250_000
_EXCESSES = {
    re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{_MOST_KEY_PARTS}}}"): "a key that is nested too deeply",
    re.compile(rf"(?<!\w)\w{{{_LONGEST_WORD + 1}}}"): f"a number or key of over {_LONGEST_WORD} characters",
}
_CHUNK = 1 << 16

# Strings and comments. The closing quotes are optional, so that nothing is scanned twice.
_PROSE = re.compile(
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*+"
)
# A comma or a further bracket after it makes it a row of a list.
_HEADING = re.compile(rf"(?m)^[ \t]*+\[++(?P<key>[^\]\n#,]*+)(?!,|\]\s*+[,\]])|{_PROSE.pattern}")
_PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")


class TooCostly(ValueError):
    """The text was refused unparsed."""


@frozen
class Section:
    """A heading and the lines under it."""

    key: str  # empty for what comes before the first heading
    text: str
    line: int


def read_text(path: Path, most: int) -> str:
    """Raises ValueError, with words that follow the file's name. A pipe or device has no size to ask for."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            # Asked for all of it at once, Python would set that much memory aside.
            text = "".join(islice(iter(partial(file.read, _CHUNK), ""), most // _CHUNK + 1))
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ValueError("is not UTF-8 text; save it as UTF-8") from None
    if len(text) > most:
        raise ValueError(f"is larger than {most >> 20} MiB")
    return text


def sections(text: str) -> Iterator[Section]:
    """Each can be parsed alone, so a slip in one need not hide the others."""
    key, start, line = "", 0, 1
    for found in _HEADING.finditer(text):
        if found["key"] is not None:
            yield Section(key, text[start : found.start()], line)
            line += text.count("\n", start, found.start())
            key, start = re.sub("[ \t\"']", "", found["key"]), found.start()
    yield Section(key, text[start:], line)


def parse_toml(text: str, first_line: int = 1) -> dict[str, Any]:
    """Raises ValueError."""
    _refuse_excess(text, first_line)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(_located(str(error), text, first_line)) from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _refuse_excess(text: str, first_line: int) -> None:
    bare = _PROSE.sub(lambda prose: "-" + "\n" * prose[0].count("\n"), text)
    for pattern, excess in _EXCESSES.items():
        if found := pattern.search(bare):
            line = first_line + bare.count("\n", 0, found.start())
            raise TooCostly(f"line {line} has {excess}")
    if sum(map(bare.count, "[{.")) > _MOST_TABLES:
        raise TooCostly(f"it has over {_MOST_TABLES:,} tables and lists")


def _located(complaint: str, text: str, first_line: int) -> str:
    """A word processor's spaces and quotation marks look much like the right ones, so they are named."""
    if not (place := _PLACE.search(complaint)):
        last_line = first_line + text.rstrip().count("\n")
        return complaint.replace("at end of document", f"by the end of line {last_line}")
    row, column = int(place[1]) - 1, int(place[2]) - 1
    line = text.split("\n")[row]
    letter = line[column : column + 1]
    complaint = f"{complaint[: place.start()]}(at line {first_line + row}, column {column + 1})"
    if not letter.isascii():
        return f"{complaint}, where there is a {unicodedata.name(letter, 'stray character').lower()}"
    return f"{complaint}, in {quoted(printable(line).strip())}"
