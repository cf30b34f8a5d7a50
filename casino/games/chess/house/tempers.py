"""The four styles, and how a gentle table changes them."""

from attrs import evolve, frozen

from casino.kit.house import PlayStyle


@frozen
class Temper:
    hope: float  # added to its estimate of its share of the pot
    boldness: float  # in pots: added to what a bet or raise seems to be worth
    sizes: tuple[float, ...]  # of its bets and raises, in pots
    doubt: float  # how much evidence it wants of a rival's habits
    blur: float = 0.05  # in pots: it mixes choices that differ in worth by about this much


TEMPERS: dict[PlayStyle, Temper] = {
    "tight": Temper(hope=-0.03, boldness=-0.1, sizes=(0.4, 0.8, 2, 6), doubt=8),
    "wild": Temper(hope=0.02, boldness=0.12, sizes=(0.5, 1.2, 3, 8), doubt=8),
    "watchful": Temper(hope=0, boldness=-0.02, sizes=(0.33, 0.7, 2, 6), doubt=4),
    "steady": Temper(hope=0, boldness=0, sizes=(0.4, 1, 2.5, 6), doubt=8),
}


def softened(temper: Temper) -> Temper:
    """A beginner hopes too much, and so calls too much; and bets seldom and small."""
    return evolve(
        temper, hope=temper.hope + 0.22, boldness=temper.boldness - 0.4, sizes=temper.sizes[:1], blur=0.1
    )
