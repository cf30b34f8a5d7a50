"""Whether a move was a clear mistake, and why.

It is one only if balanced play all but never makes it, and the player's chances speak against it too.
"""

from attrs import frozen

from casino.games.poker.house.spots import ALL_IN, CALL, FOLD, SMALL

RARE = 0.06
_MARGIN = 0.1  # between the chances and the price, for what the guess at the rivals' hands may miss
_OVERBET = 3  # in pots


@frozen
class Decision:
    odds: list[float]  # of each move in balanced play
    chances: float
    cost: int  # of a call
    pot: int  # that a call could win
    blind: int
    final: bool  # a check or a call would bring the showdown

    def share(self, move: int) -> float:
        """Raises of every size count as one move."""
        return self.odds[move] if move <= CALL else sum(self.odds[SMALL:])

    @property
    def best(self) -> int:
        move = max((CALL, SMALL, FOLD), key=self.share)
        return move if move <= CALL else self.odds.index(max(self.odds[SMALL:]), SMALL)

    @property
    def needed(self) -> float:
        return self.cost / (self.pot + self.cost)

    def blunder(self, move: int, risked: int) -> str | None:
        """`risked` is what the move puts in, as far as it could be matched."""
        if move == FOLD and not self.cost:
            return "Staying in cost nothing, so folding threw away your share of the pot."
        reckless = risked > max(_OVERBET * (self.pot + self.cost), 8 * self.blind)
        if move > CALL and reckless and self.odds[ALL_IN] <= RARE and self.chances < 0.45:
            return f"You risked {risked:,} to win {self.pot:,}, with a hand that is far behind when called."
        if self.share(move) > RARE:
            return None
        clear = max(_MARGIN, self.blind / (self.pot + self.cost))
        terms = f"a call of {self.cost:,} had to win {self.needed:.0%} of the time"
        if move == FOLD and self.chances > self.needed + clear:
            return f"Your hand was too good to fold: {terms}, and you would win about {self.chances:.0%}."
        if move == CALL and (self.final or self.best == FOLD) and self.chances < self.needed - clear:
            return f"The price was too high: {terms}, and you would win only about {self.chances:.0%}."
        if move == CALL and self.final and self.chances > 0.95:
            return "You almost surely had the best hand, and this was your last chance to be paid for it."
        return None

    def reason(self) -> str:
        """For the best move."""
        best, bet = self.best, "raise" if self.cost else "bet"
        terms, enough = f"A call had to win {self.needed:.0%} of the time", self.chances >= self.needed
        if best > CALL:
            why = f"This hand is worth a {bet}" if self.chances > 0.5 else f"A {bet} may win the pot at once"
        elif best == FOLD and enough:
            why = "The price looks fair, but this hand too often loses more than the call"
        elif best == FOLD:
            why = f"{terms}, and this hand wins less"
        elif self.cost:
            why = f"{terms}, and this hand {'does' if enough else 'is near enough'}"
        else:
            why = "A check hides a strong hand" if self.chances > 0.75 else "A bet gains little here"
        return why + ("." if self.share(best) > 0.75 else "; the house sometimes plays it another way.")
