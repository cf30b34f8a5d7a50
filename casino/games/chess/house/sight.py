"""What a piece sees from its square. A square is one bit here, and a set of squares is an integer."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from casino.games.chess.pieces import Act, paths
from casino.games.chess.squares import FROM_THE_CENTRE, STANDING

# The lower its bit, the nearer a square is to the centre.
BIT = {square: 1 << place for place, square in enumerate(FROM_THE_CENTRE)}
SQUARE = {bit: square for square, bit in BIT.items()}


def mask_of(squares: Iterable[str]) -> int:
    return sum(BIT[square] for square in squares)


WITHIN = [mask_of(squares) for squares in STANDING]  # by ring: it, and all inside it
MIDDLE = WITHIN[-1]


def bits(mask: int) -> Iterator[int]:
    """From the centre outward."""
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit


@cache
def lines(kind: str, square: int, ring: int) -> tuple[tuple[Act, tuple[int, ...]], ...]:
    return tuple((act, tuple(map(BIT.__getitem__, line))) for act, line in paths(kind, SQUARE[square], ring))


@lru_cache(maxsize=4096)
def sight(kind: str, square: int, ring: int, occupied: int) -> tuple[int, int]:
    """The empty squares that a piece can go to, and the squares on which it could capture."""
    walks = strikes = 0
    for act, line in lines(kind, square, ring):
        if act == "jump":
            strikes |= 0 if line[1] & occupied else line[0]
            continue
        seen, screened = 0, act != "hop"
        for bit in line:
            seen |= bit if screened else 0
            if bit & occupied:
                if screened:
                    break
                screened = True
        if act in ("go", "walk"):
            walks |= seen & ~occupied
        if act != "walk":
            strikes |= seen
    return walks, strikes


@cache
def in_view(kind: str, square: int, ring: int) -> int:
    """The only squares that matter to `sight`. Leaving out the rest lets it reuse its answers."""
    return sum({bit for _, line in lines(kind, square, ring) for bit in line})


def jumps(square: int, ring: int, enemies: int, others: int, taken: int = 0) -> Iterator[tuple[int, int]]:
    """Where each chain of a checker's jumps ends, and what it takes. `others` is every piece but itself."""
    for act, line in lines("checker", square, ring):
        if act == "jump" and line[0] & enemies & ~taken and not line[1] & others:
            yield line[1], taken | line[0]
            yield from jumps(line[1], ring, enemies, others, taken | line[0])
