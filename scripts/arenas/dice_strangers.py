"""Rules of thumb from outside the arena's family. All but one reroll by the solver's odds."""

from functools import partial

from arenas import dice_solver as solver
from arenas.dice_plain import plain_keep

from casino.games.dice.house.hands import endings
from casino.games.dice.ranking import Kind, strength
from casino.kit.betting.commands import Bet, RaiseTo
from casino.kit.wagers import fold_line, raise_line, stay_line

_SAMPLES = 200


class Turn:
    def __init__(self, situation):
        view = situation.view
        seats = {seat["name"]: seat for seat in view["seats"]}
        self.situation, self.seats = situation, [seats[name] for name in view["order"]]
        self.in_turn, self.hands, self.me = solver.read(situation)
        self.rivals = [index for index in range(len(self.hands)) if index != self.me]
        self.level, self.cost = view["to_match"], view["to_match"] - situation.seat["paid"]
        self.pot = view["pot"] + self.cost  # after a call
        self.price = self.cost / self.pot

    def chance(self, rivals):
        players = sorted([self.me, *rivals])
        return solver.chances(self.in_turn, tuple(self.hands[at] for at in players))[players.index(self.me)]

    def closest_duel(self):
        return min(self.chance([rival]) for rival in self.rivals)

    def paid_up(self):
        return [at for at in self.rivals if self.seats[at]["paid"] == self.level]

    def has_the_odds(self):
        return self.chance(self.paid_up()) >= self.price

    def raise_by(self, pots):
        return raise_line(self.situation, self.level + round(pots * self.pot))

    def call_if(self, it_is_worth_it):
        return stay_line(self.situation) if it_is_worth_it else fold_line(self.situation)


def by_the_odds(turn, rng):
    """Raises the pot as the favourite, and calls at exactly the right price."""
    return turn.raise_by(1) if turn.closest_duel() > 0.5 else turn.call_if(turn.has_the_odds())


def all_or_nothing(turn, rng):
    """Goes all in as the favourite, and calls at exactly the right price. Between two, that is exact play."""
    return turn.raise_by(1000) if turn.closest_duel() > 0.5 else turn.call_if(turn.has_the_odds())


def all_in_by_sampling(turn, rng):
    """Tries everyone's plain rerolls. Goes all in if it beats each rival most times, and calls by price."""
    spreads = [endings(plain_keep(seat["dice"])) for seat in turn.seats]
    ends = [rng.choices(list(each), list(each.values()), k=_SAMPLES) for each in spreads]

    def chance(rivals):
        best = map(max, zip([-1] * _SAMPLES, *(ends[rival] for rival in rivals), strict=True))
        return sum(own > other for own, other in zip(ends[turn.me], best, strict=True)) / _SAMPLES

    if all(chance([rival]) > 0.5 for rival in turn.rivals):
        return turn.raise_by(1000)
    return turn.call_if(chance(turn.paid_up()) >= turn.price)


def by_points(turn, rng):
    """Counts six points a kind and one a pip, and bets and calls in proportion to its lead."""
    made = [strength(seat["dice"]) for seat in turn.seats]
    points = [6 * each.kind + each.faces[0] for each in made]
    lead = points[turn.me] - max(points[rival] for rival in turn.rivals)
    if lead > (4 if turn.cost else 1):
        return turn.raise_by(0.4 + lead / 10)
    return turn.call_if(turn.price < 0.42 + lead / 25)


def trapper(turn, rng):
    """Often checks the best dice to raise later, bets one gold from just behind, and likes its own hand."""
    closest = turn.closest_duel()
    if closest > 0.58 and turn.situation.offer(RaiseTo):
        waits = not turn.cost and turn.me < len(turn.rivals) and rng.random() < 0.4
        return turn.call_if(True) if waits else turn.raise_by(rng.uniform(0.7, 2.5))
    if closest > 0.35 and not turn.cost:
        return turn.raise_by(0)
    likes_it = strength(turn.seats[turn.me]["dice"]).kind >= Kind.THREE_OF_A_KIND and turn.price < 0.36
    return turn.call_if(likes_it or turn.has_the_odds())


def play(bet, situation, rng, *, picks_seats=False, rerolls_plainly=False):
    """Before Kaedreni's roll, it takes any stake from the last seat, and the least from the others.

    One that picks its seats passes in the earlier half of them.
    """
    view = situation.view
    if view["stage"] == "stake":
        order = view["order"]
        likes_the_seat = not picks_seats or 2 * order.index(situation.name) >= len(order)
        is_fair = (likes_the_seat and view["to_match"] <= view["min_bet"]) or order[-1] == situation.name
        return stay_line(situation) if is_fair or situation.offer(Bet) else fold_line(situation)
    if view["stage"] == "betting":
        return bet(Turn(situation), rng)
    return solver.reroll(situation, rng) if view["stage"] == "reroll" and not rerolls_plainly else None


PLAYERS = {
    "by-points": partial(play, by_points),
    "trapper": partial(play, trapper),
    "by-the-odds": partial(play, by_the_odds),
    "all-or-nothing": partial(play, all_or_nothing),
    "choosy": partial(play, all_or_nothing, picks_seats=True),
    "all-in-by-sampling": partial(play, all_in_by_sampling, rerolls_plainly=True),
}
