"""Players of well-known types, whom neither training nor the search knows.

Each is a function from a `Spot` to a line, or to None for the sound draw.
"""

import math
from functools import lru_cache, partial

from matches.opponents import Simple

from casino.games.dragon.deck import HAND_SIZE, MOST_DISCARDS
from casino.games.dragon.hand import DRAW, SECOND_BETS
from casino.games.dragon.house import hands
from casino.games.dragon.scoring import bits_of, row_of
from casino.kit.wagers import fold_line, raise_line, stay_line

best_keep = lru_cache(maxsize=16)(hands.best_keep)


class Spot:
    """What a rule goes by."""

    def __init__(self, situation):
        self.situation, view, seat = situation, situation.view, situation.seat
        self.hand, self.ante = bits_of(seat["cards"]), view["ante"]
        self.drawing, self.drawn = view["stage"] == DRAW, view["stage"] == SECOND_BETS
        self.level, self.cost = view["to_match"], view["to_match"] - seat["bet"]
        self.pot = view["pot"] + self.cost  # after a call
        self.growth = view["pot"] / self.ante / len(view["seats"])
        self.is_open = self.level <= view["min_bet"]  # nobody has bet but by force
        self.was_raised = seat["bet"] > view["min_bet"]
        self.rivals = len(view["order"]) - 1
        self.behind = self.rivals - view["order"].index(situation.name)
        keepers = {each["name"] for each in view["seats"] if each.get("replaced", HAND_SIZE) < MOST_DISCARDS}
        self.kept_more = situation.name in keepers
        self.rival_kept_more = any(name in keepers for name in view["order"] if name != situation.name)

    @property
    def share(self):
        """Of all hands, those that this one beats."""
        if self.drawn:
            return hands.standing(self.hand)
        return (0, *hands.GRADE_FLOORS)[hands.first_grade(best_keep(self.hand))]

    @property
    def worth(self):
        """Its share, less for each further rival and for a pot that has grown."""
        return self.share ** (self.rivals**0.6 * self.growth**0.3)

    def raise_by(self, pots):
        return raise_line(self.situation, self.level + max(round(pots * self.pot), 2))

    def stay_if(self, wanted):
        return (stay_line if wanted else fold_line)(self.situation)

    def call_by_price(self, worth, least, heed=1):
        """`least` is the worth that calls a bet of one pot, and `heed` how far that follows the size."""
        price = self.cost / (self.pot - 2 * self.cost)
        return self.stay_if(self.is_open or worth >= 1 - (1 - least) * (2 / (1 + price)) ** heed)

    def keep_five(self):
        """A draw that looks like a great hand's."""
        return hands.discard_line(
            self.situation.seat["cards"], hands.filled(best_keep(self.hand), self.hand, 5)
        )


def by_rows(spot, rng):
    """Goes by the name of its hand, as a person might: the better the row, the more it will stake."""
    most = spot.ante * (0.7, 2.5, 6, 12, 25, 60, 1e9)[min(row_of(spot.hand), 6)] / spot.rivals**0.5
    if spot.level + round(0.6 * spot.pot) <= most or (spot.is_open and spot.drawn and rng.random() < 0.1):
        return spot.raise_by(0.6)
    return spot.stay_if(spot.cost <= most)


def pot_odds(spot, rng):
    """Guesses its chances, less for each bet that it faces, and bets the more the better they are."""
    place = spot.share if spot.drawn else hands.promise(best_keep(spot.hand)) ** 0.7
    chance = place ** (spot.rivals + 1.2 * math.log(spot.growth * spot.pot / (spot.pot - spot.cost)))
    if chance > 1 / (spot.rivals + 1) + rng.uniform(0.1, 0.3):
        return spot.raise_by(chance)
    return spot.stay_if(chance >= spot.cost / spot.pot)


def by_position(spot, rng):
    """Tight and aggressive: the fewer behind it, the more it bets, and when last it steals."""
    worth = spot.worth
    if spot.is_open:
        steals = not spot.behind and worth < 0.25 and rng.random() < 0.5 / spot.rivals
        bets = steals or worth >= 0.6 + 0.07 * min(spot.behind, 3)
        return spot.raise_by(0.8) if bets else spot.stay_if(True)
    if worth >= (0.96 if spot.was_raised else 0.88):
        return spot.raise_by(1)
    return spot.call_by_price(worth, 0.7 if spot.behind else 0.62)


def reads_draws(spot, rng):
    """Gives way to whoever kept more than four cards, and presses those who drew three."""
    worth = spot.worth ** (6 if spot.rival_kept_more else 0.85 if spot.drawn else 1)
    if worth >= 0.93:
        return spot.raise_by(1.5)
    bluffs = spot.drawn and not spot.rival_kept_more and worth < 0.15 and rng.random() < 0.5 / spot.rivals
    if spot.is_open and (bluffs or worth >= 0.7):
        return spot.raise_by(0.7)
    return spot.call_by_price(worth, 0.62)


def pat_bluffs(spot, rng):
    """Bets its worst hands too, keeps five of them, and then bets as it would a great one."""
    worth = spot.worth
    if spot.drawing:
        return spot.keep_five() if spot.share < 0.1 else None
    bluffs = spot.kept_more if spot.drawn else spot.share < 0.1 and spot.behind < 2
    if spot.is_open and (bluffs or worth >= 0.72):
        return spot.raise_by(1 if spot.kept_more else 0.6)
    return spot.raise_by(0.8) if worth >= 0.94 else spot.call_by_price(worth, 0.62)


def tiny_bets(spot, rng):
    """Sets its own price with a fair hand, and hides great ones among them."""
    worth = spot.worth
    if spot.is_open:
        return spot.raise_by(rng.uniform(0.05, 0.25)) if worth >= 0.4 else spot.stay_if(True)
    if worth >= 0.92:
        return spot.raise_by(1)
    if worth >= 0.75 and not spot.was_raised:
        return spot.raise_by(0.12)
    return spot.call_by_price(worth, 0.62)


def all_in_or_wait(spot, rng):
    """Stakes everything on hands that are good enough for the depth, and otherwise only calls."""
    depth = spot.situation.seat["stack"] / spot.pot
    if spot.worth >= 1 - 0.6 / (1.5 + depth) / (1 if spot.is_open else 2):
        return spot.raise_by(depth + 1)
    return spot.call_by_price(spot.worth, 0.65)


def check_raises(spot, rng):
    """Never bets before the last player must, and then raises with good hands and a few bad ones."""
    worth = spot.worth
    if not spot.level and spot.behind:
        return spot.stay_if(True)
    bluffs = not spot.was_raised and spot.cost < spot.pot / 3 and rng.random() < 0.1 / spot.rivals
    if worth >= (0.68 if spot.is_open else 0.95 if spot.was_raised else 0.86) or (bluffs and worth < 0.4):
        return spot.raise_by(0.9)
    return spot.call_by_price(worth, 0.62)


def _opponent(rule):
    def choose(situation, rng):
        spot = Spot(situation)
        return None if spot.drawing and rule is not pat_bluffs else rule(spot, rng)

    return lambda table: partial(Simple, table, choose)


REGULARS = {
    rule.__name__.replace("_", "-"): _opponent(rule)
    for rule in (
        by_rows,
        pot_odds,
        by_position,
        reads_draws,
        pat_bluffs,
        tiny_bets,
        all_in_or_wait,
        check_raises,
    )
}
