"""What an engine may know of a player's possessions, and what it may ask the table to do with them."""

from collections.abc import Iterator
from typing import ClassVar, TypeAlias

from attrs import field, frozen

from casino.text.refusal import Refusal
from casino.text.spelling import comparable
from casino.text.words import quoted, series


@frozen
class Item:
    id: str  # its asset in the ledger; two items with one id are interchangeable
    name: str  # as in a sentence: "a pair of loaded dice (3 and 4)"
    traits: tuple[str, ...] = ()
    detail: str = ""  # what was chosen when it was bought or made: "3 4", "high"
    becomes: str = ""  # the id of what a `Craft` makes of it

    def answers_to(self, words: str) -> bool:
        own = comparable(self.name).split()
        wanted = [word for word in comparable(words).split() if word != "the"]
        return bool(wanted) and all(any(each.startswith(word) for each in own) for word in wanted)


class ItemRules:
    """What a game makes of the traits that area files give to items."""

    traits: ClassVar[frozenset[str]] = frozenset()  # an item with any of these is the game's own
    choices: ClassVar[tuple[str, ...]] = ()  # words that may follow its name after BUY, as numbers may

    def faults(self, traits: tuple[str, ...]) -> Iterator[str]:
        """What is wrong with giving one item all of these."""
        yield from ()

    def making_faults(self, traits: tuple[str, ...], made: Item) -> Iterator[str]:
        """What is wrong with an item of these traits becoming that one."""
        yield from ()

    def detail(self, item: Item, choice: str, example: str) -> str:
        """The item's `detail`, from what its buyer typed after `example`; or a Refusal."""
        return ""


@frozen
class Belongings:
    """A copy. The table fills it into any command that has a field named `belongings`."""

    items: tuple[Item, ...] = ()
    skills: dict[str, int] = field(factory=dict)

    def find(self, words: str) -> Item:
        matches = list(dict.fromkeys(item for item in self.items if item.answers_to(words)))
        exact = [item for item in matches if item.name.lower() == words.lower()]
        if not matches:
            raise Refusal(f"You carry nothing like {quoted(words)}. INVENTORY lists what you have.")
        if len(exact or matches) > 1:
            raise Refusal(f"Which do you mean: {series((item.name for item in matches), 'or')}?")
        return (exact or matches)[0]


@frozen
class Hold:
    """Takes an item into the table's keeping. When the hand ends, whatever is still held goes back."""

    owner: str
    item: str


@frozen
class Release:
    """Hands a held item to a player, or to the house if `to` is None."""

    owner: str
    item: str
    to: str | None


@frozen
class Bar:
    """Unseats a player when the hand ends, keeps them from this table for a while, and marks their record."""

    name: str
    seconds: int
    offence: str


Effect: TypeAlias = Hold | Release | Bar
