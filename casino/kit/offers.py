"""What a player may do now: the one source of turn prompts, GMCP options and house players' choices."""

from collections.abc import Iterable

from attrs import define

from casino.text.styled import Part, Text, choice, gold, typed
from casino.text.syntax import Command


@define
class Offer:
    """Legal as it stands; or with a number from `min` to `max`; or with up to `most` of `pick` positions."""

    kind: type[Command]
    words: str = ""  # fixed words after the command's name: "NONE", "e4 g6"
    cost: int | None = None
    min: int | None = None
    max: int | None = None
    pick: int | None = None
    most: int | None = None
    suffix: str = ""  # fixed words after the number

    @property
    def command(self) -> str:
        return f"{self.kind.syntax.name} {self.words}" if self.words else self.kind.syntax.name

    def line(self, *numbers: int) -> str:
        """What to type to take the offer."""
        return " ".join((self.command, *map(str, numbers), self.suffix)).rstrip()

    def as_json(self, verb: str) -> dict[str, object]:
        message: dict[str, object] = {"command": f"{verb} {self.command}"}
        if self.cost is not None:
            message["cost"] = self.cost
        if self.min is not None:
            message["min"], message["max"] = self.min, self.max
        if self.pick is not None:
            message["pick"], message["most"] = self.pick, self.most
        if self.suffix:
            message["suffix"] = self.suffix
        return message

    def describe(self) -> Part:
        command = typed(self.command)
        if self.min is not None and self.max is not None:
            span = f"{self.min:,}" if self.min == self.max else f"{self.min:,}-{self.max:,}"
            ending = (" ", typed(self.suffix)) if self.suffix else ()
            return Text(command, " ", ("gold", span), *ending)
        if self.pick is not None:
            return Text(command, " <positions>")
        whole = choice(self.command)
        return Text(whole, " (", gold(self.cost), ")") if self.cost else whole


def find_offer(offers: Iterable[Offer], kind: type[Command]) -> Offer | None:
    return next((offer for offer in offers if issubclass(offer.kind, kind)), None)
