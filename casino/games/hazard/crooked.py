"""Crooked dice: how they are bought, and how they and the house's fall."""

import re
from collections.abc import Iterator

from casino.games.hazard.throws import Dice
from casino.kit.belongings import Item, ItemRules
from casino.kit.chance import Chance
from casino.text.refusal import Refusal

_FLAWS = ("bristled", "loaded", "shaved")


class CrookedDice(ItemRules):
    traits = frozenset(_FLAWS)
    choices = ("high", "low")

    def faults(self, traits: tuple[str, ...]) -> Iterator[str]:
        if len(self.traits.intersection(traits)) > 1:
            yield 'dice may be only one of "bristled", "loaded" and "shaved"'

    def making_faults(self, traits: tuple[str, ...], made: Item) -> Iterator[str]:
        if self.traits.intersection(traits):
            yield "crooked dice cannot be shaved"
        if "shaved" not in made.traits:
            yield f'{made.id} must have the trait "shaved"'

    def detail(self, item: Item, choice: str, example: str) -> str:
        if "shaved" in item.traits:
            if choice not in self.choices:
                raise Refusal(f"Say which way they are to lean: {example} HIGH, or LOW.")
            return choice
        faces = re.fullmatch(r"([1-6])(?:\W*|\W+and\W+)([1-6])\W*", choice)
        if not faces:
            raise Refusal(f"Name the two faces that they are to show, each from 1 to 6: {example} 3 4.")
        return " ".join(sorted(faces.groups()))


def flaw_of(item: Item | None) -> str | None:
    """Dice made before an area file called them crooked have no faces or lean to show, and stay honest."""
    return next((trait for trait in item.traits if trait in _FLAWS), None) if item and item.detail else None


def throw(chance: Chance, crooked: Item | None = None) -> Dice:
    if crooked is None:
        return chance.roll(), chance.roll()
    if flaw_of(crooked) == "shaved":
        return _nudged(throw(chance), chance.roll(2) * (1 if crooked.detail == "high" else -1))
    first, second = map(int, crooked.detail.split())
    return first, second


def _nudged(dice: Dice, pips: int) -> Dice:
    """The first die turns as far as it can, and the second takes what is left."""
    first = _real_face(dice[0] + pips)
    return first, _real_face(sum(dice) + pips - first)


def _real_face(pips: int) -> int:
    return max(1, min(pips, 6))
