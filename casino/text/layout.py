"""Fits a Text to one terminal."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate, chain
from typing import Any, TypeAlias

from wcwidth import wcswidth

from casino.text.styled import Part, Run, Style, Terminal, Text, terminal
from casino.text.words import letters

Styles: TypeAlias = dict[int, Style]  # by a piece's place

# Before each later line of speech, so that no padding can make one pass for the dealer's or another's.
_SPEECH_MARGIN = " | "

# ASCII and the signs that the casino draws with, which take one cell each and so need no measuring.
_NARROW = frozenset([*map(chr, range(128)), *"─│┌┐└┘●♠♥♦♣"])


def cells(words: str) -> int:
    """How many columns the words take on screen."""
    return len(words) if _is_narrow(words) else _edges(words)[-1]


def _is_narrow(words: str) -> bool:
    return words.isascii() or _NARROW.issuperset(words)


def widest_line(pieces: list[str]) -> int:
    words = "".join(pieces)
    return max(map(len if _is_narrow(words) else cells, words.split("\n")))


def flattened(part: Part, screen: Terminal) -> tuple[list[str], Styles]:
    """The pieces of text that this terminal shows, and the styles of those that have one."""
    pieces: list[str] = []
    styles: Styles = {}
    _flatten(part.parts if type(part) is Text else (part,), screen, pieces, styles)
    return pieces, styles


def _flatten(parts: tuple[Any, ...], screen: Terminal, pieces: list[str], styles: Styles) -> None:
    # Every word that is sent passes through here, and comparing types is quicker than isinstance.
    for part in parts:
        kind = type(part)
        if kind is str:
            pieces.append(part)
        elif kind is tuple:
            styles[len(pieces)] = part[0]
            pieces.append(part[1])
        elif kind is Text:
            _flatten(part.parts, screen, pieces, styles)
        else:
            part = part(screen) if callable(part) else str(part)
            _flatten(part.parts if type(part) is Text else (part,), screen, pieces, styles)


def wrapped(pieces: list[str], styles: Styles, width: int, only_speech: bool = False) -> list[str]:
    """The same pieces, with line breaks inside them where lines were too long."""
    words = "".join(pieces)
    # No letter is wider than two cells.
    if not width or len(words) * (1 if words.isascii() else 2) <= width:
        return pieces
    spoken_at: list[int] = []
    if "speech" in styles.values():
        starts = [0, *accumulate(map(len, pieces))]
        spoken_at = [starts[index] for index, style in styles.items() if style == "speech"]
    breaks: list[tuple[int, int, str]] = []
    start, narrow = 0, _is_narrow(words)
    for line in words.split("\n"):
        if len(line) > width or not narrow:
            is_speech = any(start <= at < start + len(line) for at in spoken_at)
            if is_speech or not only_speech:
                breaks += _breaks(line, start, width, is_speech)
        start += len(line) + 1
    return _broken(pieces, breaks) if breaks else pieces


def runs_of(part: Part, screen: Terminal, width: int = 0, *, only_speech: bool = False) -> list[Run]:
    """Wrapped, if given a width."""
    pieces, styles = flattened(part, screen)
    pieces = wrapped(pieces, styles, width, only_speech)
    return [(styles.get(index, "plain"), piece) for index, piece in enumerate(pieces)]


def by_line(runs: list[Run]) -> list[list[Run]]:
    rows: list[list[Run]] = [[]]
    for style, words in runs:
        for index, piece in enumerate(words.split("\n")):
            if index:
                rows.append([])
            if piece:
                rows[-1].append((style, piece))
    return rows


def plain(part: Part, screen: Terminal = terminal(width=0)) -> str:  # noqa: B008 - terminals never change
    return "".join(wrapped(*flattened(part, screen), screen.width))


def _breaks(line: str, offset: int, width: int, is_speech: bool) -> list[tuple[int, int, str]]:
    """Each stretch of the line to cut out, and the line break and indent that replace it."""
    length, edges = len(line), None if _is_narrow(line) else _edges(line)
    body = line.lstrip(" ")
    margin = length - len(body)
    hanging = min(margin + (2 if body.startswith("- ") else 0), width // 2)
    indent = _SPEECH_MARGIN if is_speech else " " * hanging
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
        breaks.append((offset + end, offset + start, "\n" + indent if start < length else ""))
        room = width - len(indent)


@lru_cache(maxsize=16)  # the same line is wrapped for each kind of listener in turn
def _edges(line: str) -> list[int]:
    """The column before each code point, and the one after the last.

    A letter's whole width goes to its first code point, so no line is broken inside it.
    """
    return [0, *accumulate(chain.from_iterable(map(_widths, letters(line))))]


@lru_cache(maxsize=4096)
def _widths(letter: str) -> tuple[int, ...]:
    width = max(wcswidth(letter), 0)
    if width > 2:  # Hangul's parts, for one, can be chained into a "letter" that is wider than any screen
        return tuple(max(wcswidth(point), 0) for point in letter)
    return (width, *[0] * (len(letter) - 1))


def _broken(pieces: list[str], breaks: list[tuple[int, int, str]]) -> list[str]:
    """Works from the end, so that what is still to be cut has not moved."""
    pieces, starts = pieces.copy(), [0, *accumulate(map(len, pieces))]
    for cut, resume, filler in reversed(breaks):
        index = bisect(starts, cut) - 1
        piece, start = pieces[index], starts[index]
        pieces[index] = piece[: cut - start] + filler + piece[resume - start :]
        while starts[index := index + 1] < resume:  # the spaces run on into later pieces
            pieces[index] = pieces[index][resume - starts[index] :]
    return pieces
