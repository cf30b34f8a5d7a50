"""The usual ways out of a room. An area may name others."""

OFFSETS: dict[str, tuple[int, int, int]] = {
    "north": (0, 1, 0),
    "northeast": (1, 1, 0),
    "east": (1, 0, 0),
    "southeast": (1, -1, 0),
    "south": (0, -1, 0),
    "southwest": (-1, -1, 0),
    "west": (-1, 0, 0),
    "northwest": (-1, 1, 0),
    "up": (0, 0, 1),
    "down": (0, 0, -1),
}

SHORT = dict(zip(OFFSETS, ("n", "ne", "e", "se", "s", "sw", "w", "nw", "u", "d"), strict=True))

# From every spelling to the full one.
DIRECTIONS = {full: full for full in OFFSETS} | {short: full for full, short in SHORT.items()}


def direction(word: str) -> str:
    return DIRECTIONS.get(word.lower(), word.lower())
