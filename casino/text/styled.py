"""Output as styled runs. Nothing here parses markup, so a player's words can never become any."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal, TypeAlias, Union

from attrs import frozen

Style: TypeAlias = Literal[
    "plain", "title", "name", "gold", "command", "speech", "faint", "good", "bad", "turn", "red", "black",
    "choice", "link",
]  # fmt: skip
Run: TypeAlias = tuple[Style, str]

NARROWEST, WIDEST = 20, 250  # screens, in columns


@frozen(eq=False)
class Terminal:
    """What a reader's screen can show. Make one with `terminal`, so that equal ones are identical."""

    colour: bool
    utf8: bool
    width: int  # 0 means no wrapping
    screen_reader: bool
    pictures: bool
    filler: bool  # blank lines, and word of whom the table is waiting for
    links: bool
    brief: bool = False  # only inside `briefly`
    panel: bool = False  # only while a panel is laid out


_shared_terminal = lru_cache(maxsize=4096)(Terminal)


def terminal(
    *,
    colour: bool = False,
    utf8: bool = False,
    width: int = 80,
    screen_reader: bool = False,
    pictures: bool = True,
    filler: bool = True,
    links: bool = False,
) -> Terminal:
    return _shared_terminal(
        colour,
        utf8,
        width,
        screen_reader,
        pictures and not screen_reader,
        filler and not screen_reader,
        links and colour,
    )


# A callable part is chosen when the reader's terminal is known.
Part: TypeAlias = Union[str, Run, "Text", Callable[[Terminal], "Part"]]


class Text:
    """One or more lines, without a final line break. Never changed once made."""

    __slots__ = ("encoded", "parts")

    def __init__(self, *parts: Part) -> None:
        self.parts = parts
        # The network layer's cache, which lets one rendering serve every listener with the same terminal.
        self.encoded: dict[object, bytes] = {}


def styled(style: Style, words: str) -> Run:
    return (style, words)


def gold(amount: int) -> Run:
    return ("gold", f"{amount:,}")


def person(name: str) -> Run:
    return ("name", name)


def typed(command: str) -> Run:
    """Something that the reader could type."""
    return ("command", command)


def choice(command: str) -> Part:
    """A whole command, which a click sends at once. Never for a player's words."""
    return lambda screen: ("choice" if screen.links else "command", command)


def link(url: str) -> Run:
    """One of the casino's own addresses. Never for a player's words."""
    return ("link", url)


def joined(separator: Part, parts: Iterable[Part]) -> Text:
    return Text(*_between(separator, parts))


def _between(separator: Part, parts: Iterable[Part]) -> list[Part]:
    pieces: list[Part] = []
    for part in parts:
        pieces += (separator, part)
    return pieces[1:]


def lines(*parts: "Part | None") -> Text:
    """One line for each part that is not None."""
    return joined("\n", [part for part in parts if part is not None])


def listed(parts: Iterable[Part], conjunction: str = "and") -> Text:
    """As in speech: "Ann, Bob and Cat"."""
    pieces = _between(", ", parts)
    if len(pieces) > 1:
        pieces[-2] = f" {conjunction} "
    return Text(*pieces)


def symbol(style: Style, *, plain: str, utf8: str, spoken: str) -> Part:
    """One thing, written three ways: `Ah`, `A♥`, "ace of hearts"."""
    return lambda screen: (style, spoken if screen.screen_reader else utf8 if screen.utf8 else plain)
