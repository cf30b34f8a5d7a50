"""The rooms, people and words that every server is given, so that all do the same work."""

import itertools
import string
from collections.abc import Iterator

PASSWORD = "luckless77"
DESCRIPTION = (
    "Lamps hang low over green baize, and the smoke of cheap tallow gathers under the beams. A long mirror, "
    "spotted with age, doubles a crowd that was never large. Someone has chalked a tally of old debts beside "
    "the door, and someone else has rubbed out half of it. Stools stand about in twos and threes."
)
SPEECH = "Who will stake me ten gold until the morning"


def names(initial: str) -> Iterator[str]:
    """Distinct names of six letters."""
    return (initial + "".join(rest) for rest in itertools.product(string.ascii_lowercase, repeat=5))


def rooms_of(size: int, count: int, initial: str) -> dict[str, list[str]]:
    """Who is in each of `count` rooms."""
    people = names(initial)
    return {
        f"bench-{initial.lower()}{number}": list(itertools.islice(people, size)) for number in range(count)
    }


def everyone(rooms: dict[str, list[str]]) -> list[str]:
    return [name for people in rooms.values() for name in people]


PARLOURS = rooms_of(6, 8, "P")
HALL = rooms_of(50, 1, "H")
IDLERS = rooms_of(6, 100, "I")  # for weighing
ROOMS = PARLOURS | HALL | IDLERS
