"""Making crooked dice out of honest ones."""

from collections.abc import Callable

from attrs import frozen

from casino.kit.belongings import Belongings, Item
from casino.kit.crafts import Attempt, Craft, Lacking
from casino.kit.skills import CHECK_DIE, passing_faces
from casino.text.styled import Text, styled
from casino.text.syntax import command

_SLIP = Text(styled("bad", "The knife slips."), " The dice are ruined, and you throw them away.")


def _can_be_shaved(item: Item) -> bool:
    return bool(item.becomes)


def _is_knife(item: Item) -> bool:
    return "knife" in item.traits


@command("SHAVE [DICE] <lean:HIGH|LOW>")
@frozen
class Shave(Craft):
    """Shave a pair of your own dice, so that they roll high or low in a back room.

    It takes a knife and a Gaming check, and a slip ruins the dice. Nobody sees you do it.
    """

    lean: str

    def attempt(self, belongings: Belongings, below: Callable[[int], int]) -> Attempt:
        dice = next(filter(_can_be_shaved, belongings.items), None)
        if dice is None:
            raise Lacking("You need a pair of honest dice.", item=_can_be_shaved)
        if not any(map(_is_knife, belongings.items)):
            raise Lacking("You need a knife.", item=_is_knife)
        if not (skill := belongings.skills.get("gaming", 0)):
            raise Lacking("With no Gaming at all you would only ruin them.", skill="gaming")
        if below(CHECK_DIE) >= passing_faces(skill):
            return Attempt(dice, None, _SLIP)
        return Attempt(dice, self.lean, "You turn your back and take off a whisker.")
