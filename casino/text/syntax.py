"""Declaring a command: one syntax line gives its parsing, usage, help and GMCP name.

WORD             typed as it stands; ONE|OTHER gives a choice
<field>          fills the attribute of that name, read according to its type (see readers)
<field>|NONE     the same; the words after it are shown in the usage line and go to the field's reader
<field:ON|OFF>   one of these words, which goes to the field in lower case
[ ... ]          may be left out, and then the field keeps its default
"""

import inspect
import itertools
import re
from collections.abc import Callable, Iterator
from typing import Annotated, Any, ClassVar, TypeVar, get_args, get_origin, get_type_hints

from attrs import field, frozen

from casino.text.readers import PLAIN_READERS, Reader

GROUPS = re.compile(r"\[[^\]]*\]|\S+")
FIELD = re.compile(r"<(\w+)(?::([^>]+))?>.*")


@frozen
class Form:
    """One way to type a command: fixed words, then a tail that holds its fields."""

    head: tuple[str, ...]
    tail: re.Pattern[str]
    tail_length: int
    readers: tuple[tuple[str, Callable[[str], object]], ...]


@frozen
class Syntax:
    spelling: str  # the usual one, as it was declared
    usages: tuple[str, ...]  # the first is the usual spelling; the others are aliases
    forms: tuple[Form, ...]
    types: dict[str, Any] = field(eq=False)  # of its fields
    name: str  # the fixed words that the usual spelling starts with
    help: str
    harmless: bool  # moves no gold and plays no turn, so it may be abbreviated

    @property
    def summary(self) -> str:
        return self.help.partition("\n\n")[0].replace("\n", " ")


class Command:
    """Base of everything that can be typed. Subclasses are frozen attrs classes under `@command`."""

    __slots__ = ()
    syntax: ClassVar[Syntax]


C = TypeVar("C", bound=Command)

VERBS: set[str] = set()  # the first word of every command's name


def command(*spellings: str, harmless: bool = False) -> Callable[[type[C]], type[C]]:
    """Declares how a command is typed. Its docstring is its help."""

    def declare(kind: type[C]) -> type[C]:
        hints = get_type_hints(kind, include_extras=True)
        fixed = itertools.takewhile(lambda token: token[0] not in "<[", spellings[0].split())
        kind.syntax = Syntax(
            spelling=spellings[0],
            usages=tuple(re.sub(r"<\w+:([^>]+)>", r"\1", spelling) for spelling in spellings),
            forms=tuple(form for spelling in spellings for form in _forms(spelling, hints)),
            types=get_type_hints(kind),
            name=" ".join(token.partition("|")[0] for token in fixed),
            help=inspect.getdoc(kind) or "",
            harmless=harmless,
        )
        VERBS.add(kind.syntax.name.partition(" ")[0])
        return kind

    return declare


def _forms(spelling: str, hints: dict[str, Any]) -> Iterator[Form]:
    groups = [(group[1:-1], "") if group[0] == "[" else (group,) for group in GROUPS.findall(spelling)]
    for chosen in itertools.product(*groups):
        tokens = " ".join(chosen).split()
        fixed = list(itertools.takewhile(lambda token: token[0] != "<", tokens))
        patterns, readers = [], []
        for token in tokens[len(fixed) :]:
            if found := FIELD.fullmatch(token):
                name, choices = found.groups()
                reader = reader_of(hints[name])
                patterns.append(f"(?P<{name}>{choices or reader.pattern})")
                readers.append((name, _lowered(reader.read) if choices else reader.read))
            else:
                patterns.append(f"(?:{token})")
        tail = re.compile(" ".join(patterns), re.IGNORECASE | re.ASCII)
        for head in itertools.product(*(token.lower().split("|") for token in fixed)):
            yield Form(head, tail, len(patterns), tuple(readers))


def _lowered(read: Callable[[str], object]) -> Callable[[str], object]:
    return lambda word: read(word.lower())


def reader_of(hint: Any) -> Reader:
    if get_origin(hint) is Annotated:
        return next(note for note in hint.__metadata__ if isinstance(note, Reader))
    if hint in PLAIN_READERS:
        return PLAIN_READERS[hint]
    return reader_of(get_args(hint)[0])  # of `X | None`
