"""What a character can be taught, and how it is put to the test."""

SKILLS = {"gaming": "Gaming", "sleight": "Sleight of Hand"}
MOST_SKILL = 20
CHECK_DIE = 20


def passing_faces(skill: int) -> int:
    """A check passes when the die shows no more than this. The top face always fails."""
    return min(skill, CHECK_DIE - 1)
