"""The 64 squares, written as in `e4`, and the rings that they lie in."""

import re

from casino.text.refusal import Refusal
from casino.text.words import quoted

FILES = "abcdefgh"
ROWS = "12345678"
CENTRE = 3  # the number of the innermost ring, which never falls
ROUNDS = CENTRE + 1

_PLACES = {file + row: (x, y) for x, file in enumerate(FILES) for y, row in enumerate(ROWS)}
_AT = {place: square for square, place in _PLACES.items()}
_SQUARE = re.compile("[a-h][1-8]")
_BETWEEN_SQUARES = re.compile(r"\bto\b|[\s,>-]|(?<=\d)x|\bx\b")
_LONGEST_ROUTE = 10  # no checker can reach more than nine pieces

RING_OF = {square: min(x, y, 7 - x, 7 - y) for square, (x, y) in _PLACES.items()}
# By how many rings have fallen: the squares that are left, and those of them that go next.
STANDING = [tuple(square for square in _PLACES if RING_OF[square] >= ring) for ring in range(ROUNDS)]
FALLING = [tuple(square for square in _PLACES if RING_OF[square] == ring != CENTRE) for ring in range(ROUNDS)]
FROM_THE_CENTRE = sorted(_PLACES, key=lambda square: sum((2 * axis - 7) ** 2 for axis in _PLACES[square]))


def ray(square: str, step: tuple[int, int], length: int, ring: int) -> tuple[str, ...]:
    """The squares met by repeating a step, as far as what is left of the board."""
    x, y = _PLACES[square]
    met = (_AT.get((x + step[0] * far, y + step[1] * far)) for far in range(1, length + 1))
    return tuple(each for each in met if each and RING_OF[each] >= ring)


def extent(ring: int) -> str:
    return f"{STANDING[ring][0]} to {STANDING[ring][-1]}"


def read_square(word: str) -> str:
    if word.lower() not in _PLACES:
        raise Refusal(
            f"{quoted(word)} is not a square. Squares run from a1 to h8: the letter, then the number."
        )
    return word.lower()


def read_route(words: str) -> tuple[str, ...]:
    """`e4 g6`, `e4 to g6`, `e4-g6`, `e4xg6` and `e4g6` alike."""
    route: list[str] = []
    for word in _BETWEEN_SQUARES.sub(" ", words.lower()).split():
        route += [read_square(word)] if _SQUARE.sub("", word) else _SQUARE.findall(word)
    if len(route) < 2:
        raise Refusal("Name the square that the piece is on, then where it goes: MOVE e4 g6.")
    if len(route) > _LONGEST_ROUTE:
        raise Refusal(f"No move touches more than {_LONGEST_ROUTE} squares.")
    return tuple(route)
