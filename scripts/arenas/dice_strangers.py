"""Rules of thumb from outside the arena's family. They reroll by the solver's odds."""

from arenas import dice_solver as solver

from casino.games.dice.ranking import Kind, strength
from casino.kit.betting.commands import Bet, RaiseTo
from casino.kit.wagers import fold_line, raise_line, stay_line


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

    def has_the_odds(self):
        return self.chance([at for at in self.rivals if self.seats[at]["paid"] == self.level]) >= self.price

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


def play(bet, situation, rng):
    """Before Kaedreni's roll, all take the least stake from any seat and a larger one only from the last."""
    view = situation.view
    if view["stage"] == "stake":
        is_fair = view["to_match"] <= view["min_bet"] or view["order"][-1] == situation.name
        return stay_line(situation) if is_fair or situation.offer(Bet) else fold_line(situation)
    if view["stage"] == "betting":
        return bet(Turn(situation), rng)
    return solver.reroll(situation, rng) if view["stage"] == "reroll" else None
