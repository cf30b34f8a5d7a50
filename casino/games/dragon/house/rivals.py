"""How far one rival's play has strayed from balance."""

from functools import partial

from casino.kit.reading import Tally

# In self-play between two: how often a first bet is of each class of size, and staying in is by a raise.
BETS, RERAISES = (0.18, 0.12, 0.045), 0.2
KEEPS_MORE = 0.08  # how often a sound player who stays for the draw replaces fewer than three
_CREDIT = 1.5  # balanced sightings that a stranger starts with


class Habits:
    """In one of the two rounds. Sizes are kept apart, since many bet small with junk and large with gems."""

    def __init__(self, doubt: float) -> None:
        tally = partial(Tally, credit=_CREDIT, doubt=doubt)
        self.bets = [tally() for _ in BETS]
        self.bluffs = [tally() for _ in BETS]  # among the bets that were called at the end
        self.reraises, self.keeps_more = tally(), tally()
        self.stays = tally(), tally()  # against a bet, and against a raise


def size_class(pots: float) -> int:
    """Small, middling or large."""
    return (pots > 0.5) + (pots > 1.1)


def balanced_stays(pots: float, defenders: int) -> float:
    """How often each must stay in against a bet of this size, for a bluff to gain nothing."""
    return float(1 - (pots / (1 + pots)) ** (1 / defenders))
