"""Turns a Text into a panel, which the browser draws: headings, text, tables and maps, with their actions."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

from attrs import asdict, evolve, frozen

from casino.text.actions import Action, PanelOnly
from casino.text.blocks import Grid, hint
from casino.text.layout import runs_of
from casino.text.styled import Part, Run, Text, styled, terminal
from casino.text.syntax import VERBS
from casino.text.times import Countdown

Json: TypeAlias = dict[str, Any]

_SCREEN = evolve(terminal(colour=True, utf8=True, width=0, pictures=False), panel=True)
_LONGEST_TIMER = 3600


@frozen
class Live(PanelOnly):
    """Says that a panel goes out of date by itself, and when to ask again: after so long, or on talk."""

    seconds: int = 0
    channel: str = ""


@frozen
class Chart(PanelOnly):
    """Places on a square grid, by column and row, and the ways between them."""

    places: dict[tuple[int, int], Action]
    ways: Sequence[Sequence[tuple[int, int]]]
    here: tuple[int, int]


@frozen
class ToCopy(PanelOnly):
    """Words to pass on, in a box with a button that copies them."""

    label: str
    words: str


def in_panel(*parts: Part, otherwise: Part = "") -> Part:
    """For a panel alone. A terminal shows `otherwise`."""
    return lambda screen: Text(*parts) if screen.panel else otherwise


def advice(words: str) -> Part:
    """A hint on what to type, which a panel leaves out because it has a button for that."""
    return in_panel(otherwise=hint(words))


def heading(words: str) -> Part:
    return in_panel("\n", styled("title", words), "\n")


def buttons(*actions: Action | None, otherwise: Part = "") -> Part:
    """A row of its own. Put it straight after the text before it, as it brings its own line break."""
    return in_panel("\n", *filter(None, actions), "\n", otherwise=otherwise)


def with_commands(words: str) -> list[Run]:
    """Plain words as runs, with the commands that they name marked."""
    return [
        (style if text.partition(" ")[0] in VERBS else "plain", text)
        for style, text in runs_of(hint(words), _SCREEN)
    ]


class Layout:
    def __init__(self, link: Callable[[str], Action | None]) -> None:
        """`link` gives the action for a command that the text mentions, if there is one."""
        self._link = link

    def panel(self, text: Part) -> Json:
        pieces = list(_pieces(text))
        live = next((piece for piece in pieces if isinstance(piece, Live)), Live())
        return {"blocks": self._blocks(pieces), **asdict(live)}

    def _blocks(self, pieces: list[object]) -> list[Json]:
        blocks, line = list[Json](), list[object]()
        for piece in (*pieces, "\n"):
            if piece != "\n" and not isinstance(piece, Grid | Chart | ToCopy):
                line.append(piece)
                continue
            blocks += self._paragraph(line)
            line = []
            if isinstance(piece, Grid) and piece.rows:
                rows = [[self._line(list(_pieces(cell))) for cell in row] for row in piece.rows]
                blocks.append({"kind": "table", "headings": piece.headings, "rows": rows})
            elif isinstance(piece, ToCopy):
                blocks.append({"kind": "copy", "label": piece.label, "text": piece.words})
            elif isinstance(piece, Chart):
                places = [{"at": at, "action": self._action(each)} for at, each in piece.places.items()]
                blocks.append({"kind": "map", "places": places, "ways": piece.ways, "here": piece.here})
        return blocks

    def _paragraph(self, pieces: list[object]) -> list[Json]:
        line = self._line(pieces)
        match line["runs"]:
            case [("title", words)] if not line["actions"]:
                return [{"kind": "heading", "text": words}]
            case runs if line["actions"] or any(run[1].strip() for run in runs):
                return [{"kind": "text", **line}]
        return []

    def _line(self, pieces: list[object]) -> Json:
        return {
            "runs": [self._run(piece) for piece in pieces if isinstance(piece, tuple)],
            "actions": [self._action(piece) for piece in pieces if isinstance(piece, Action)],
        }

    def _run(self, run: Run) -> tuple[object, ...]:
        linked = run[0] in ("command", "choice") and self._link(run[1])
        return (*run, self._action(linked)) if linked else run

    def _action(self, action: Action) -> Json:
        return asdict(action, recurse=False) | {
            "fields": [asdict(field) for field in action.fields],
            "terms": self._blocks(list(_pieces(action.terms))),
        }


def _pieces(part: Part) -> Iterator[object]:
    """Runs, line breaks and shapes."""
    if isinstance(part, Text):
        for each in part.parts:
            yield from _pieces(each)
    elif isinstance(part, PanelOnly | Grid):
        yield part
    elif isinstance(part, Countdown) and 0 <= part.seconds < _LONGEST_TIMER:
        yield "timer", "{}:{:02}".format(*divmod(round(part.seconds), 60))
    elif callable(part):
        yield from _pieces(part(_SCREEN))
    else:
        style, words = part if isinstance(part, tuple) else ("plain", str(part))
        for index, line in enumerate(words.split("\n")):
            if index:
                yield "\n"
            if line:
                yield style, line
