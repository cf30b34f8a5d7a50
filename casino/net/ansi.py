"""Turns a Text into the bytes that one kind of terminal should get."""

from casino.text.layout import runs_of, wrapped
from casino.text.spelling import in_ascii
from casino.text.styled import Run, Style, Terminal, Text

# Only the sixteen colours that every client has. Black suits keep the ink of the screen, which may be dark.
_COLOURS: dict[Style, str] = {
    "title": "\x1b[1;36m",
    "name": "\x1b[1m",
    "gold": "\x1b[33m",
    "command": "\x1b[36m",
    "speech": "\x1b[32m",
    "faint": "\x1b[2m",
    "good": "\x1b[1;32m",
    "bad": "\x1b[31m",
    "turn": "\x1b[1;33m",
    "red": "\x1b[1;31m",
    "black": "\x1b[1m",
}
_RESET = "\x1b[0m"

# Players choose their own widths, so a long-lived Text could otherwise gather renderings without end.
_MOST_RENDERINGS = 64


def remember(text: Text, key: object, rendering: bytes) -> bytes:
    if len(text.encoded) >= _MOST_RENDERINGS:
        text.encoded.clear()
    text.encoded[key] = rendering
    return rendering


def render(text: Text, screen: Terminal) -> bytes:
    """Whole lines, each ended by CR LF. UTF-8 has no byte 255, so there is never an IAC to escape."""
    runs = runs_of(text, screen)
    if not screen.utf8:  # before wrapping, since the spelling changes the widths
        runs = [run if run[1].isascii() else (run[0], in_ascii(run[1])) for run in runs]
    runs = wrapped(runs, screen.width)
    words = _painted(runs) if screen.colour else "".join([run[1] for run in runs])
    return remember(text, screen, (words.replace("\n", "\r\n") + "\r\n").encode("utf-8", "replace"))


def _painted(runs: list[Run]) -> str:
    pieces = []
    for style, words in runs:
        if style == "plain" or not words:
            pieces.append(words)
        else:
            colour = _COLOURS[style]
            pieces.append(colour + words.replace("\n", f"{_RESET}\n{colour}") + _RESET)
    return "".join(pieces)
