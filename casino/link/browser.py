"""Turns a Text into the JSON items that the browser page is sent."""

from itertools import groupby

import orjson

from casino.text.layout import by_line, runs_of
from casino.text.styled import Run, Terminal, Text, terminal


def text_items(text: Text, screen: Terminal) -> bytes:
    """Prose, which the page wraps, and drawings, which it must not."""
    # A drawing is whatever a screen with no room at all would not be shown.
    cramped = terminal(colour=screen.colour, utf8=screen.utf8, width=1, screen_reader=screen.screen_reader)
    prose = set(map(_words, by_line(runs_of(text, cramped))))

    def kind_of(line: list[Run]) -> str:
        # Speech is wrapped to the width, and so differs too, but is no drawing.
        return "text" if _words(line) in prose or any(style == "speech" for style, _ in line) else "art"

    blocks = groupby(by_line(_runs(text, screen)), kind_of)
    return b",".join([_item((kind, list(lines))) for kind, lines in blocks])


def prompt_item(text: Text, screen: Terminal) -> bytes:
    return _item(("prompt", _runs(text, screen)))


def _item(fields: tuple[str, object]) -> bytes:
    """A copy, since a drawing may be kept, and what orjson returns takes 4 KiB however short it is."""
    return memoryview(orjson.dumps(fields)).tobytes()


def _runs(text: Text, screen: Terminal) -> list[Run]:
    """With neighbours of one style joined."""
    runs: list[Run] = []
    for style, words in runs_of(text, screen, screen.width, only_speech=True):
        shown = style if screen.colour else "plain"
        if runs and runs[-1][0] == shown:
            runs[-1] = (shown, runs[-1][1] + words)
        elif words:
            runs.append((shown, words))
    return runs


def _words(line: list[Run]) -> str:
    return "".join([run[1] for run in line])
