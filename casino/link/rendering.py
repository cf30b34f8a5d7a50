"""Draws output in the game's process, so that the gateway has only to frame and write it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from attrs import frozen

from casino.link import ansi, browser
from casino.text.output import Gmcp, Keep, Output, Prompt, Signal, Status
from casino.text.styled import Terminal, Text, terminal

# Bytes are text. The rest are ("prompt", bytes), ("gmcp", name, JSON), ("status", variables),
# or a Signal's value alone.
Piece: TypeAlias = bytes | tuple[Any, ...]

# Players choose their own widths, so a long-lived Text could otherwise gather drawings without end.
_MOST_DRAWINGS = 64


@frozen(eq=False)
class _Pen:
    """One way to draw for one kind of terminal. A Text keeps what each pen has made of it."""

    _drawing: Callable[[Text, Terminal], bytes]
    _screen: Terminal

    def draw(self, text: Text) -> bytes:
        if len(text.encoded) >= _MOST_DRAWINGS:
            text.encoded.clear()
        drawn = text.encoded[self] = self._drawing(text, self._screen)
        return drawn


@lru_cache(maxsize=4096)
def _pens(screen: Terminal, for_browser: bool) -> tuple[_Pen, _Pen]:
    """For texts and for prompts."""
    if for_browser:
        return _Pen(browser.text_items, screen), _Pen(browser.prompt_item, screen)
    return _Pen(ansi.text_lines, screen), _Pen(ansi.prompt_line, screen)


class Renderer:
    """For one connection, since a Terminal in its output applies to all that follows."""

    __slots__ = ("_for_browser", "_pens", "record")

    def __init__(self, *, for_browser: bool) -> None:
        self.record = b""  # from the latest Keep, until it is passed on
        self._for_browser = for_browser
        self._pens = _pens(terminal(utf8=True, width=0) if for_browser else terminal(), for_browser)

    def pieces(self, outputs: Sequence[Output]) -> list[Piece]:
        """If a drawing raises, nothing has changed."""
        pen, prompt_pen = pens = self._pens
        record = self.record
        pieces: list[Piece] = []
        for output in outputs:
            if type(output) is Text:
                pieces.append(output.encoded.get(pen) or pen.draw(output))
            elif type(output) is Prompt:
                pieces.append(("prompt", output.text.encoded.get(prompt_pen) or prompt_pen.draw(output.text)))
            elif type(output) is Gmcp:
                pieces.append(("gmcp", output.name, output.json))
            elif type(output) is Terminal:
                pen, prompt_pen = pens = _pens(output, self._for_browser)
            elif type(output) is Keep:
                record = output.record
            elif type(output) is Status:
                pieces.append(("status", output.variables))
            elif output is Signal.BELL:
                pieces += () if self._for_browser else (b"\a",)
            elif type(output) is Signal:
                pieces.append((output.value,))
        self._pens, self.record = pens, record
        return pieces
