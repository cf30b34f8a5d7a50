"""How a house player reads a rival: the size of one bet, and the habits that many bets show."""

from math import copysign, sqrt

_FADING = 0.995  # what is left of the evidence after each new sight, so that a change of habit is noticed


def odds_of_lower(pots: float, low: float, high: float) -> float:
    """How often to take a bet for the lower of the two known sizes that it lies between.

    A fixed boundary would let a rival bet just to one side of it. This is Ganzfried and Sandholm's
    pseudo-harmonic mapping. Training compiles it, so it uses only numbers.
    """
    return (high - pots) * (1 + low) / ((high - low) * (1 + pots))


class Tally:
    """How often something was seen, against how often balanced play would have done it."""

    def __init__(self, *, credit: float = 1, doubt: float = 0) -> None:
        """A stranger has the `credit` of so many balanced sightings. `doubt` standard deviations are luck."""
        self._credit, self._doubt = credit, doubt
        self.chances = self._surplus = self._expected = self._variance = 0.0

    def note(self, happened: bool, odds: float) -> None:
        self.chances = self.chances * _FADING + 1
        self._surplus = self._surplus * _FADING + happened - odds
        self._expected = self._expected * _FADING + odds
        self._variance = self._variance * _FADING + odds * (1 - odds)

    @property
    def proven(self) -> float:
        """The times that it happened, less those expected, so far as luck does not explain them."""
        return copysign(max(abs(self._surplus) - self._doubt * sqrt(self._variance + 0.5), 0), self._surplus)

    @property
    def ratio(self) -> float:
        """How many times as often as in balanced play it is believed to happen."""
        return 1 + self.proven / (self._expected + self._credit)
