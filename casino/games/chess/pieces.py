"""The thirteen pieces. How each moves is data, read by the board, by refusals and by the help pages."""

from functools import cache
from typing import Literal, TypeAlias

from attrs import frozen

from casino.games.chess.squares import ray
from casino.text.refusal import Refusal
from casino.text.words import did_you_mean, quoted

WILD = "wild"  # stands for a piece until its owner names it
SHORT_NAME = 3  # letters enough to tell every piece from the others

_STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, -1), (-1, 1))
_EVERY_WAY = _STRAIGHT + _DIAGONAL
_KNIGHTLY = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
_FAR = 7

# go: move or capture. walk: move only. take: capture only.
# hop: capture beyond one screen. jump: capture by passing over.
Act: TypeAlias = Literal["go", "walk", "take", "hop", "jump"]


@frozen
class Way:
    act: Act
    steps: tuple[tuple[int, int], ...]
    length: int = 1


@frozen
class Kind:
    moves: str  # completes "A rook moves ..."
    ways: tuple[Way, ...] = ()


KINDS = {
    "amazon": Kind("as a queen or as a knight", (Way("go", _EVERY_WAY, _FAR), Way("go", _KNIGHTLY))),
    "mann": Kind("one step in any direction", (Way("go", _EVERY_WAY),)),
    "queen": Kind("any distance, straight or diagonally", (Way("go", _EVERY_WAY, _FAR),)),
    "rook": Kind("any distance, straight", (Way("go", _STRAIGHT, _FAR),)),
    "bishop": Kind("any distance, diagonally", (Way("go", _DIAGONAL, _FAR),)),
    "knight": Kind("two squares one way and one aside, over anything", (Way("go", _KNIGHTLY),)),
    "hobbit": Kind(
        "one step straight, but captures one step diagonally",
        (Way("walk", _STRAIGHT), Way("take", _DIAGONAL)),
    ),
    "checker": Kind(
        "one step diagonally, and captures by jumping", (Way("walk", _DIAGONAL), Way("jump", _DIAGONAL, 2))
    ),
    "cannon": Kind(
        "as a rook, but captures only over exactly one piece",
        (Way("walk", _STRAIGHT, _FAR), Way("hop", _STRAIGHT, _FAR)),
    ),
    "ferz": Kind("one step diagonally", (Way("go", _DIAGONAL),)),
    "wazir": Kind("one step straight", (Way("go", _STRAIGHT),)),
    "friend": Kind("as any piece of its own side that guards it"),
    "orphan": Kind("as any enemy piece that attacks it"),
}
BORROWERS = frozenset(name for name, kind in KINDS.items() if not kind.ways)


@cache
def paths(kind: str, square: str, ring: int) -> tuple[tuple[Act, tuple[str, ...]], ...]:
    """Each line that a piece looks along from this square, and what it may do there."""
    return tuple(
        (way.act, line)
        for way in KINDS[kind].ways
        for step in way.steps
        if (line := ray(square, step, way.length, ring)) and (way.act != "jump" or len(line) == 2)
    )


def at_its_best(kind: str) -> str:
    """What a card is placed as when its owner does not say."""
    return "amazon" if kind == WILD else kind


def a_piece(kind: str) -> str:
    if kind == WILD:
        return "a wild piece"
    return f"an {kind}" if kind[0] in "aeiou" else f"a {kind}"


@cache
def how_it_moves(kind: str) -> str:
    if kind == WILD:
        return "A wild piece is any piece that its owner names on placing it."
    return f"{a_piece(kind).capitalize()} moves {KINDS[kind].moves}."


def read_piece(word: str) -> str:
    """A piece's name, or its first letters as the board shows them."""
    for kind in KINDS:
        if len(word) >= SHORT_NAME and kind.startswith(word.lower()):
            return kind
    advice = {"king": " A king is called a mann here.", WILD: " Name the piece that it is to be."}
    hint = advice.get(word.lower()) or did_you_mean(word, KINDS) or " HELP PIECES lists them."
    raise Refusal(f"There is no piece called {quoted(word)}.{hint}")
