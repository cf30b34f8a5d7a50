"""Commands of a game's that make one item out of another."""

from collections.abc import Callable

from attrs import frozen

from casino.kit.belongings import Belongings, Item
from casino.text.refusal import Refusal
from casino.text.styled import Part
from casino.text.syntax import Command


@frozen
class Attempt:
    spent: Item
    detail: str | None  # of the item that it becomes; None if it is ruined
    words: Part


class Lacking(Refusal):
    """The server adds where such an item is sold, or the skill is taught."""

    def __init__(self, words: str, *, item: Callable[[Item], bool] | None = None, skill: str = "") -> None:
        super().__init__(words)
        self.item = item
        self.skill = skill


class Craft(Command):
    """Works anywhere, with or without the game's verb. Area files say what each item becomes."""

    __slots__ = ()

    def attempt(self, belongings: Belongings, below: Callable[[int], int]) -> Attempt:
        """`below` draws a number from 0 up to, but not including, its argument."""
        raise NotImplementedError
