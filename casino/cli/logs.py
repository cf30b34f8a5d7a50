"""The server's log: a line an event on standard error, for the terminal or the journal to keep."""

import logging
import time
import traceback
from typing import Any, TextIO

from casino.text.words import printable


class Formatter(logging.Formatter):
    """Only an event's first line starts at the margin, so nothing inside one can pass for another."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%SZ")
        self.converter = time.gmtime

    def format(self, record: logging.LogRecord) -> str:
        return "\n    ".join(map(printable, super().format(record).split("\n")))

    def formatException(self, ei: Any) -> str:
        """Without the exception's message, which could hold a card or a password."""
        _, error, frames = ei
        cause = f": {error.strerror}" if isinstance(error, OSError) else ""
        return "".join(["Traceback:\n", *traceback.format_tb(frames), type(error).__name__, cause])


def start_logging(stream: TextIO) -> None:
    handler = logging.StreamHandler(stream)
    handler.setFormatter(Formatter())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("casino").setLevel(logging.INFO)
