"""What lives only in memory, and passes through the gateway from a game that stops to the next one."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar


class Part(Protocol):
    def hand_over(self) -> object:
        """Built-in values alone. Another release may be given them, so change their shape with the name."""

    def take_over(self, handed: Any) -> None:
        """Called in a step, once everyone who stayed connected is back. It is None after a crash."""


P = TypeVar("P", bound=Part)


class Handover:
    def __init__(self) -> None:
        self._parts: dict[str, Part] = {}

    def add(self, name: str, part: P) -> P:
        self._parts[name] = part
        return part

    def hand_over(self) -> dict[str, object]:
        return {name: part.hand_over() for name, part in self._parts.items()}

    def take_over(self, handed: Mapping[str, object]) -> None:
        for name, part in self._parts.items():
            part.take_over(handed.get(name))
