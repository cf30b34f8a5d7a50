"""Line editing for a terminal that sends each key, and shows only what it is sent.

asyncssh has an editor, but each takes tens of milliseconds to make, and it knows nothing of prompts.
"""

import codecs
import re
from collections import deque
from collections.abc import Iterable
from itertools import takewhile

from wcwidth import grapheme_boundary_before, iter_graphemes, iter_graphemes_reverse, width

_KEY = re.compile(
    r"(?P<text>[^\0-\x1f\x7f-\x9f]+)"
    r"|(?P<unfinished>\x1b(?:\[[0-?]{0,16}|O)?\Z)"
    r"|\x1b(?:\[[0-?]{0,16}|O)[@-~]|\r\n|.",
    re.DOTALL,
)
_ACTIONS = {
    key: action
    for action, keys in {
        "enter": ("\r", "\n", "\r\n", "\x1bOM"),
        "left": ("\x02", "\x1b[D", "\x1bOD"),
        "right": ("\x06", "\x1b[C", "\x1bOC"),
        "home": ("\x01", "\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~"),
        "end": ("\x05", "\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~"),
        "older": ("\x10", "\x1b[A", "\x1bOA"),
        "newer": ("\x0e", "\x1b[B", "\x1bOB"),
        "backspace": ("\b", "\x7f"),
        "delete": ("\x04", "\x1b[3~"),
        "erase word": ("\x17",),
        "erase to start": ("\x15",),
        "erase to end": ("\x0b",),
        "erase line": ("\x03",),
    }.items()
    for key in keys
}
_END_OF_INPUT = "\x04"
_LINES_REMEMBERED = 20


class Editor:
    """The line keeps to the prompt's row and scrolls sideways, so drawing it needs no escape sequence."""

    def __init__(self, limit: int, columns: int) -> None:
        self.columns = columns
        self.ended = False  # by Ctrl-D
        self._limit = limit
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._unfinished = self._last_key = ""
        self._before = self._after = ""  # the cursor
        self._hidden = False
        self._history: deque[str] = deque(maxlen=_LINES_REMEMBERED)
        self._recalled = 0  # how far back
        self._prompt = ""
        self._shown: list[str] = []  # the letters between the prompt and the cursor
        self._shown_width = 0  # with those after the cursor
        self._output: list[str] = []

    def feed(self, data: bytes) -> list[str | None]:
        """The lines that these bytes finish, with None for one that is too long."""
        lines: list[str | None] = []
        typed, self._unfinished = self._unfinished + self._decoder.decode(data), ""
        for found in _KEY.finditer(typed.replace("\t", " ")):
            key = found[0]
            if found["unfinished"]:
                self._unfinished = key
                break
            if found["text"]:
                self._before += key[: self._limit + 1 - len(self._before) - len(self._after)]
            elif key == _END_OF_INPUT and not (self._before or self._after):
                self.ended = True
            elif (action := _ACTIONS.get(key)) != "enter":
                self._edit(action)
            elif (self._last_key, key) != ("\r", "\n"):
                lines.append(self._enter())
            self._last_key = key
        return lines

    def _edit(self, action: str | None) -> None:
        before, after = self._before, self._after
        match action:
            case "left" | "backspace":
                cut = grapheme_boundary_before(before, len(before))
                before, after = before[:cut], before[cut:] + after if action == "left" else after
            case "right" | "delete":
                letter = next(iter_graphemes(after), "")
                before, after = before + letter if action == "right" else before, after[len(letter) :]
            case "home":
                before, after = "", before + after
            case "end":
                before, after = before + after, ""
            case "erase word":
                before = before[: before.rstrip().rfind(" ") + 1]
            case "erase to start":
                before = ""
            case "erase to end":
                after = ""
            case "erase line":
                before, after, self._recalled = "", "", 0
            case "older" | "newer" if not self._hidden:
                back = self._recalled + (1 if action == "older" else -1)
                if 0 <= back <= len(self._history):
                    before, after, self._recalled = self._history[-back] if back else "", "", back
        self._before, self._after = before, after

    def _enter(self) -> str | None:
        line, self._before, self._after, self._recalled = self._before + self._after, "", "", 0
        self._draw([] if self._hidden else [*iter_graphemes(line[: self.columns]), line[self.columns :]], "")
        self._next_row()
        if len(line.encode()) > self._limit:
            return None
        if line and not self._hidden:
            self._history.append(line)
        return line

    def hide(self, hidden: bool) -> None:
        """The password may have been typed ahead of its prompt, so the lines so far are forgotten."""
        self._hidden = hidden
        self.forget()

    def forget(self) -> None:
        self._history.clear()
        self._recalled = 0

    def show(self, text: str) -> None:
        """Whole lines. A half-typed one moves below them, with its prompt."""
        if self._before or self._after:
            prompt = self._prompt
            self._clear_row()
            self._output.append(text)
            self.prompt(prompt)
        else:
            if self._prompt:
                self._next_row()
            self._output.append(text)

    def prompt(self, prompt: str) -> None:
        self._clear_row()
        self._output.append(prompt)
        self._prompt = prompt.rpartition("\n")[2]

    def take_output(self) -> bytes:
        """What brings the screen up to date."""
        if self._hidden or not (self._before or self._after):
            self._draw([], "")
        else:
            room = max(self.columns - 1 - width(self._prompt), 2)
            before = _fitting(iter_graphemes_reverse(self._before[-4 * room :]), room)[::-1]
            after = _fitting(iter_graphemes(self._after[: 4 * room]), room - width("".join(before)))
            self._draw(before, "".join(after))
        output, self._output = self._output, []
        return "".join(output).encode()

    def _draw(self, before: list[str], after: str) -> None:
        """Leaves alone what is already right, since a screen reader speaks whatever is written."""
        if before or after or self._shown_width:
            same = len(list(takewhile(bool, map(str.__eq__, self._shown, before))))
            back, wide = width("".join(self._shown[same:])), width("".join(before) + after)
            after += " " * (self._shown_width - wide)
            self._output += ("\b" * back, *before[same:], after, "\b" * width(after))
            self._shown, self._shown_width = before, wide

    def _clear_row(self) -> None:
        if used := width(self._prompt) + self._shown_width:
            self._output.append(f"\r{' ' * min(used, self.columns - 1)}\r")
        self._prompt, self._shown, self._shown_width = "", [], 0

    def _next_row(self) -> None:
        self._output.append("\r\n")
        self._prompt, self._shown, self._shown_width = "", [], 0


def _fitting(letters: Iterable[str], room: int) -> list[str]:
    kept = []
    for letter in letters:
        room -= width(letter)
        if room < 0:
            break
        kept.append(letter)
    return kept
