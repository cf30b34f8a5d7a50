"""How far one rival's play has strayed from balance."""

# In self-play between two: how often a first bet is of each class of size, and staying in is by a raise.
BETS, RERAISES = (0.15, 0.09, 0.045), 0.25
_FADING = 0.995  # what is left of the evidence after each new sight, so that a change of habit is noticed


class Tally:
    """How often something was seen, against how often balanced play would have done it."""

    def __init__(self, doubt: float) -> None:
        self._doubt = doubt  # how many balanced sightings a stranger is credited with
        self._seen = self._expected = 0.0

    def note(self, happened: bool, expected: float) -> None:
        self._seen = self._seen * _FADING + happened
        self._expected = self._expected * _FADING + expected

    @property
    def ratio(self) -> float:
        return (self._seen + self._doubt) / (self._expected + self._doubt)


class Habits:
    """In one of the two rounds. Sizes are kept apart, since many bet small with junk and large with gems."""

    def __init__(self, doubt: float) -> None:
        self.bets = [Tally(doubt) for _ in BETS]
        self.bluffs = [Tally(doubt / 2) for _ in BETS]  # among the bets that were called at the end
        self.reraises = Tally(doubt / 2)
        self.stays = Tally(doubt), Tally(doubt)  # against a bet, and against a raise


def size_class(pots: float) -> int:
    """Small, middling or large."""
    return (pots > 0.5) + (pots > 1.1)


def balanced_stays(pots: float, defenders: int) -> float:
    """How often each must stay in against a bet of this size, for a bluff to gain nothing."""
    return float(1 - (pots / (1 + pots)) ** (1 / defenders))
