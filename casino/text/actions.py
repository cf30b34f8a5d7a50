"""What a panel lets its reader do. An action ends in a command line, and so can do no more than typing."""

from typing import Literal, get_type_hints

from attrs import evolve, frozen

from casino.text.styled import Part, Terminal
from casino.text.syntax import FIELD, GROUPS, Command, reader_of


class PanelOnly:
    """A part of a Text that only a panel shows. A terminal shows nothing of it."""

    __slots__ = ()

    def __call__(self, screen: Terminal) -> Part:
        return ""


@frozen
class Field:
    """If it has a value, `before` and the value are added to the line."""

    label: str
    kind: Literal["text", "number", "choice", "fixed"] = "text"
    value: str = ""
    before: str = ""
    required: bool = False
    choices: tuple[tuple[str, str], ...] = ()  # each value, and its label
    help: str = ""
    usual: str = ""  # what it comes to if it is left blank
    folded: bool = False  # out of sight until it is asked for


@frozen
class Action(PanelOnly):
    """A button. With fields or terms it leads to a form, and only that sends the line.

    Put it in a Text beside what it acts on.
    """

    label: str
    command: str
    fields: tuple[Field, ...] = ()
    terms: Part = ""
    opens: bool = False  # the line only reads, so it is asked for as a panel, and may be asked again
    then: str = ""  # the panel that follows, once the line has been accepted
    primary: bool = False  # it is what most readers will want next


def opens(label: str, line: str) -> Action:
    return Action(label, line, opens=True)


def primary(offer: Action) -> Action:
    return evolve(offer, primary=True)


def action(kind: type[Command], label: str = "", /, terms: Part | None = None, **given: object) -> Action:
    """Asks for each field that is not given; None leaves one out.

    A command that is not harmless has a second step, with its help as the terms. Empty terms waive that.
    """
    line, fields = kind.syntax.name, list[Field]()
    for name, field in _fields(kind):
        if name in given:
            field = evolve(field, kind="fixed", value="" if given[name] is None else str(given[name]))
        if field.kind != "fixed" or (fields and field.value):
            fields.append(field)
        elif field.value:
            line = " ".join(filter(None, (line, field.before, field.value)))
    if terms is None:
        terms = kind.syntax.summary if fields or not kind.syntax.harmless else ""
    return Action(label or kind.syntax.name.capitalize(), line, tuple(fields), terms)


def query(kind: type[Command], label: str = "", /, **given: object) -> Action:
    """For a command that only reads: its answer is the next panel."""
    asked = action(kind, label, None, **given)
    return evolve(asked, opens=True, terms=asked.terms if asked.fields else "")


def _fields(kind: type[Command]) -> list[tuple[str, Field]]:
    """Those of the usual spelling, each with its attribute's name."""
    hints, fields = kind.syntax.types, list[tuple[str, Field]]()
    annotated, words = get_type_hints(kind, include_extras=True), list[str]()
    for group in GROUPS.findall(kind.syntax.spelling)[len(kind.syntax.name.split()) :]:
        required = group[0] != "["
        if not (required or "<" in group):
            continue
        for token in group.strip("[]").split():
            if not (found := FIELD.fullmatch(token)):
                words.append(token.partition("|")[0])
                continue
            name, choices = found[1], found[2] or ("ON|OFF" if hints[found[1]] is bool else "")
            field = Field(name.capitalize(), before=" ".join(words), required=required)
            listed = tuple((each, each.capitalize()) for each in choices.split("|") if each)
            if listed := listed or reader_of(annotated[name]).choices:
                field = evolve(field, kind="choice", choices=listed)
            elif hints[name] in (int, int | None):
                field = evolve(field, kind="number")
            fields.append((name, field))
            words = []
    return [*fields, ("", Field("", "fixed", " ".join(words)))]
