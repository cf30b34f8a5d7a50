"""What a game makes of a recorded hand, for `casino replay`."""

from attrs import field, frozen

from casino.text.styled import Text


@frozen
class Replayed:
    """A hand as far as its record goes, in the file's units; or, with nothing else, what is wrong."""

    story: list[Text] = field(factory=list)
    finishing_stacks: list[float | None] = field(factory=list)  # in the file's order; None if unknown
    house: float = 0
    unfinished: bool = False
    pot: float = 0  # what an unfinished hand has not paid out
    error: str | None = None
