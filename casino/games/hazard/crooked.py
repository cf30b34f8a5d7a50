"""How dice fall, the house's and a cheat's."""

from casino.games.hazard.throws import Dice
from casino.kit.belongings import Item
from casino.kit.chance import Chance

_FLAWS = ("bristled", "loaded", "shaved")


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
