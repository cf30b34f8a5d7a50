"""Fits a Text to one terminal."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate

from wcwidth import wcswidth, wcwidth

from casino.text.styled import Part, Run, Terminal, Text, terminal


def cells(words: str) -> int:
    """How many columns the words take on screen."""
    return len(words) if words.isascii() else max(wcswidth(words), 0)


def runs_of(part: Part, screen: Terminal) -> list[Run]:
    runs: list[Run] = []
    _flatten((part,), screen, runs)
    return runs


def _flatten(parts: tuple[Part, ...], screen: Terminal, runs: list[Run]) -> None:
    for part in parts:
        if isinstance(part, str):
            runs.append(("plain", part))
        elif isinstance(part, tuple):
            runs.append(part)
        elif isinstance(part, Text):
            _flatten(part.parts, screen, runs)
        else:
            _flatten((part(screen),), screen, runs)


def lay_out(part: Part, screen: Terminal) -> list[Run]:
    """The runs that this terminal shows, with line breaks inside them where lines were too long."""
    return wrapped(runs_of(part, screen), screen.width)


def wrapped(runs: list[Run], width: int) -> list[Run]:
    if not width:
        return runs
    words = "".join([run[1] for run in runs])
    if len(words) <= width and words.isascii():
        return runs
    breaks: list[tuple[int, int, str]] = []
    start = 0
    for line in words.split("\n"):
        if len(line) > width or not (line.isascii() or sum(map(_letter_cells, line)) <= width):
            breaks += _breaks(line, start, width)
        start += len(line) + 1
    return _broken(runs, breaks) if breaks else runs


def plain(part: Part, screen: Terminal = terminal(width=0)) -> str:  # noqa: B008 - terminals never change
    return "".join([run[1] for run in lay_out(part, screen)])


def _breaks(line: str, offset: int, width: int) -> list[tuple[int, int, str]]:
    """Each stretch of the line to cut out, and the line break and indent that replace it."""
    length, edges = len(line), None if line.isascii() else _edges(line)
    body = line.lstrip(" ")
    margin = length - len(body)
    indent = min(margin + (2 if body.startswith("- ") else 0), width // 2)
    filler = "\n" + " " * indent
    breaks: list[tuple[int, int, str]] = []
    start, room = 0, width
    while True:
        end = max(bisect(edges, edges[start] + room) - 1, start + 1) if edges else start + room
        if end >= length:
            return breaks
        space = line.rfind(" ", start, end + 1)
        if space > start and space > margin:
            end = space
        start = end
        while start < length and line[start] == " ":
            start += 1
        breaks.append((offset + end, offset + start, filler if start < length else ""))
        room = width - indent


@lru_cache(maxsize=16)  # the same line is wrapped for each kind of listener in turn
def _edges(line: str) -> list[int]:
    """The column at which each letter starts, and the one after the last."""
    return [0, *accumulate(map(_letter_cells, line))]


@lru_cache(maxsize=4096)
def _letter_cells(letter: str) -> int:
    return max(wcwidth(letter), 0)


def _broken(runs: list[Run], breaks: list[tuple[int, int, str]]) -> list[Run]:
    result: list[Run] = []
    breaks.reverse()
    start = kept_from = 0
    for style, words in runs:
        end = start + len(words)
        while breaks and breaks[-1][0] < end:
            cut, resume, filler = breaks.pop()
            result += ((style, words[max(kept_from - start, 0) : cut - start]), ("plain", filler))
            kept_from = resume
        result.append((style, words[max(kept_from - start, 0) :]))
        start = end
    return result
