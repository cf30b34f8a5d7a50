"""Cuts what a telnet client types into lines."""

import re

from wcwidth import grapheme_boundary_before

_LF, _CR = b"\n\r"
_ERASER = re.compile("[\b\x7f]")


class Lines:
    """A line ends in CR LF, LF, CR NUL or CR, wherever the packets happen to be cut."""

    __slots__ = ("_after_cr", "_limit", "_refused", "_unfinished")

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._after_cr = False
        self.forget()

    def forget(self) -> None:
        """Drops the line being typed."""
        self._unfinished = b""
        self._refused = False

    def feed(self, data: bytes) -> list[str | None]:
        """The lines that these bytes finish, with None for one as soon as it is too long."""
        data = data.replace(b"\0", b"")
        if not data:
            return []
        pieces = (self._unfinished + data).splitlines()
        if self._after_cr and data[0] == _LF:
            del pieces[0]
        last = data[-1]
        self._after_cr = last == _CR
        unfinished = b"" if last in (_LF, _CR) else pieces.pop()

        lines: list[str | None] = []
        for piece in pieces:
            if self._refused:
                self._refused = False
            elif len(piece) > self._limit:
                lines.append(None)
            else:
                line = piece.decode("utf-8", "replace")
                lines.append(line if line.isprintable() else _erased(line))
        if len(unfinished) > self._limit and not self._refused:
            lines.append(None)
            self._refused = True
        self._unfinished = b"" if self._refused else unfinished
        return lines


def _erased(line: str) -> str:
    """Each backspace takes a whole letter, with its accents or whatever is joined to it."""
    kept, *pieces = _ERASER.split(line)
    for piece in pieces:
        kept = kept[: grapheme_boundary_before(kept, len(kept))] + piece
    return kept
