"""Draws output in the game's process, so that the gateway has only to frame and write it."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from casino.link import ansi, browser
from casino.text.output import Gmcp, Output, Prompt, Signal, Status
from casino.text.styled import Terminal, Text, terminal

# Bytes are text. The rest are ("prompt", bytes), ("gmcp", name, JSON), ("status", variables),
# or a Signal's value alone.
Piece: TypeAlias = bytes | tuple[Any, ...]


class Renderer:
    """For one connection, since a Terminal in its output applies to all that follows."""

    __slots__ = ("_bell", "_draw_prompt", "_draw_text", "_screen")

    def __init__(self, *, for_browser: bool) -> None:
        self._screen = terminal(utf8=True, width=0) if for_browser else terminal()
        self._bell = () if for_browser else (b"\a",)
        self._draw_text = browser.text_items if for_browser else ansi.text_lines
        self._draw_prompt = browser.prompt_item if for_browser else ansi.prompt_line

    def pieces(self, outputs: Sequence[Output]) -> list[Piece]:
        """If a drawing raises, nothing has changed."""
        screen = self._screen
        pieces: list[Piece] = []
        for output in outputs:
            if type(output) is Text:
                pieces.append(self._draw_text(output, screen))
            elif type(output) is Prompt:
                pieces.append(("prompt", self._draw_prompt(output.text, screen)))
            elif type(output) is Gmcp:
                pieces.append(("gmcp", output.name, output.json))
            elif type(output) is Terminal:
                screen = output
            elif type(output) is Status:
                pieces.append(("status", output.variables))
            elif output is Signal.BELL:
                pieces += self._bell
            elif type(output) is Signal:
                pieces.append((output.value,))
        self._screen = screen
        return pieces
