"""Fits a Text to one terminal."""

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
    runs = runs_of(part, screen)
    if not screen.width:
        return runs
    words = "".join([run[1] for run in runs])
    if len(words) <= screen.width and words.isascii():
        return runs
    breaks: list[tuple[int, int, str]] = []
    start = 0
    for line in words.split("\n"):
        if cells(line) > screen.width:
            breaks += _breaks(line, start, screen.width)
        start += len(line) + 1
    return _broken(runs, breaks) if breaks else runs


def plain(part: Part, screen: Terminal = terminal(width=0)) -> str:  # noqa: B008 - terminals never change
    return "".join([run[1] for run in lay_out(part, screen)])


def _breaks(line: str, offset: int, width: int) -> list[tuple[int, int, str]]:
    """Each stretch of the line to cut out, and the line break and indent that replace it."""
    body = line.lstrip(" ")
    indent = min(len(line) - len(body) + (2 if body.startswith("- ") else 0), width // 2)
    breaks = []
    start, room = 0, width
    while (end := _fitting(line, start, room)) < len(line):
        space = line.rfind(" ", start, end + 1)
        if space > start and line[start:space].strip():
            end = space
        start = len(line) - len(line[end:].lstrip(" "))
        breaks.append((offset + end, offset + start, "\n" + " " * indent if start < len(line) else ""))
        room = width - indent
    return breaks


def _fitting(line: str, start: int, room: int) -> int:
    """Where the longest stretch from `start` that fits in `room` cells ends."""
    if line.isascii():
        return start + room
    for index in range(start, len(line)):
        room -= max(wcwidth(line[index]), 0)
        if room < 0:
            return max(index, start + 1)
    return len(line)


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
