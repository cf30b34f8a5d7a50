"""What happens in a hand, as facts that can be stored, and told in each listener's voice."""

from collections.abc import Container
from enum import IntEnum
from functools import cache
from typing import ClassVar, TypeAlias

from attrs import frozen

from casino.text.styled import Part, Text

_IRREGULAR = {"are": "is", "have": "has", "do": "does", "go": "goes", "try": "tries"}


@cache
def _third_person(verb: str) -> str:
    ending = "es" if verb.endswith(("s", "sh", "ch", "x")) else "s"
    return " " + _IRREGULAR.get(verb, verb + ending)


class Voice:
    """Words an event for one listener: "You call" to Ann, "Ann calls" to everyone else."""

    __slots__ = ("_house", "listener", "mentioned")

    def __init__(self, listener: str | None = None, house: Container[str] = ()) -> None:
        self.listener = listener
        # Only these people can need wording of their own.
        self.mentioned: list[str] = []
        self._house = house

    def is_you(self, name: str) -> bool:
        if name not in self.mentioned:
            self.mentioned.append(name)
        return name == self.listener

    def who(self, name: str) -> Part:
        return "You" if self.is_you(name) else self.named(name)

    def whom(self, name: str) -> Part:
        return "you" if self.is_you(name) else self.named(name)

    def whose(self, name: str, *, capital: bool = False) -> Part:
        if self.is_you(name):
            return "Your" if capital else "your"
        return self.named(name, "'s")

    def does(self, name: str, verb: str) -> Part:
        """Subject and verb. Give the verb as it follows "you"."""
        if self.is_you(name):
            return f"You {verb}"
        return Text(self.named(name), _third_person(verb))

    def named(self, name: str, ending: str = "") -> Part:
        if name in self._house:
            return Text(("name", name + ending), ("faint", " (house)"))
        return ("name", name + ending)


class Weight(IntEnum):
    """How much an event matters. Anything less than news is a sentence or two, with no picture."""

    DETAIL = 0  # as routine, but with CONFIG BRIEF only for those whom it mentions
    ROUTINE = 1  # shares a line with its like
    NEWS = 2  # has lines of its own


class Event:
    """Subclasses are frozen attrs classes whose fields JSON can hold.

    Finished hands are stored as these, under their family and class name and with their fields in order,
    so those are a stored format: add fields at the end, with defaults. The family is the name of the
    game's top package, or of its folder in the casino, unless the class or a base sets `family`.
    An event that lets its audience see cards keeps them in a field named `cards`: proofs open just those.
    """

    __slots__ = ()
    kinds: ClassVar[dict[str, type["Event"]]] = {}
    kind: ClassVar[str]
    family: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        package = cls.__module__.removeprefix("casino.games.").removeprefix("casino.").partition(".")[0]
        cls.kind = f"{cls.family or package}.{cls.__name__}"
        # attrs makes each class twice, so only one from another module is a rival.
        if (taken := Event.kinds.get(cls.kind, cls).__module__) != cls.__module__:
            raise TypeError(f'the event kind "{cls.kind}" is in both {taken} and {cls.__module__}')
        Event.kinds[cls.kind] = cls

    @property
    def weight(self) -> Weight:
        return Weight.NEWS

    def narrate(self, voice: Voice) -> Text:
        raise NotImplementedError


@frozen
class Shown(Event):
    """Base of every event that turns a player's hidden cards face up."""

    name: str
    cards: tuple[str, ...]


# An event and its audience: one player, or None for the whole room.
Told: TypeAlias = tuple[Event, str | None]
