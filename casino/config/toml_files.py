"""Reads an area or config file, and words each fault as its file, key and cause."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from casino.config.shapes import Reading
from casino.text.toml import TooCostly, parse_toml, read_text, sections
from casino.text.words import printable

_MOST_BYTES = 8 << 20


class BadFiles(Exception):
    def __init__(self, faults: Iterable[str], warnings: Iterable[str] = ()) -> None:
        self.faults = list(faults)
        self.warnings = list(warnings)
        super().__init__("\n".join(self.faults))


class TomlFile(Reading):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self._unparsed: set[str] | None = set()  # the words of what could not be parsed, if they are known

    def line(self, key: str, cause: str) -> str:
        return printable(": ".join(part for part in (str(self.path), key, cause) if part))

    def report(self) -> list[str]:
        return [self.line(key, cause) for key, cause in self.faults]

    def may_hide(self, word: str) -> bool:
        """Whether the word could be in a part that was not parsed."""
        return self._unparsed is None or word in self._unparsed

    def load(self) -> dict[str, Any] | None:
        """As much as can be parsed."""
        try:
            text = read_text(self.path, _MOST_BYTES)
        except ValueError as error:
            self._give_up(str(error))
            return None
        try:
            try:
                return parse_toml(text)
            except TooCostly:
                raise
            except ValueError:
                return parse_toml(self._sound_sections(text))
        except ValueError as error:
            self._give_up(f"is not valid TOML: {error}")
            return None

    def _give_up(self, cause: str) -> None:
        self.fault("", cause)
        self._unparsed = None

    def _sound_sections(self, text: str) -> str:
        """The others are reported, and become blank lines."""
        kept, self._unparsed = [], set()
        for section in sections(text):
            try:
                parse_toml(section.text, section.line)
                kept.append(section.text)
            except ValueError as error:
                self.fault("", f"is not valid TOML: {error}")
                kept.append("\n" * section.text.count("\n"))
                words = set(re.findall(r"[\w-]+", section.text))
                self._unparsed |= words
                self.lost |= {section.key} if section.key else words
        return "".join(kept)
