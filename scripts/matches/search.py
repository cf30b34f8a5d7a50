"""Looks through a game's FAMILY of rules for the one that wins most from the house.

Rules are compared in races. All runners meet the same fresh deals, and the worse half drops out after each
lap, so most hands go to the close contests. The best of the named rules and of some random ones holds the
title first. Small changes to the holder then challenge it, and at the end so do the named rules again.
"""

import math
from itertools import count, islice
from random import Random
from statistics import fmean, pvariance

from matches.opponents import by_rule

SITTINGS = (10, 30, 100)  # hands after which a rule leaves, to meet a house that does not know it
_SHARES = {"random": 0.08, "named": 0.17, "changes": 0.55, "final": 0.2}  # of the hands
_FIRST_LAP = 150  # hands for each runner, at the least
_RACE = 12_000  # hands in a race among changes, roughly
_USUAL_GAP = 0.04  # between two rules, in standard deviations of one deal


class Runner:
    def __init__(self, table, rule, seed):
        self.rule, self.gains = rule, []
        self._deals = table.deals(by_rule(table, rule), rule["sitting"], seed)

    def run(self, deals):
        self.gains += (-outcome.won for outcome in islice(self._deals, deals))

    def lead(self, holder):
        """Its mean gain over the holder on the same deals, and the variance of that mean."""
        gaps = [own - other for own, other in zip(self.gains, holder.gains, strict=True)]
        return fmean(gaps), pvariance(gaps) / len(gaps)

    def promise(self, holder, usual_variance):
        """The lead, shrunk by as much as luck could explain it, so that wild rules do not lead by it."""
        lead, variance = self.lead(holder)
        return lead * usual_variance / (usual_variance + variance) if lead > 0 else lead


class Search:
    def __init__(self, table, sitting, seed):
        self._table, self._rng = table, Random(f"{seed} search")
        self._family = table.notes["FAMILY"] | {"sitting": SITTINGS}
        self._seeds = (f"{seed} race {number}" for number in count())
        self.named = {
            name: {"sitting": sitting} | rule for name, rule in table.notes.get("RULES", {}).items()
        }

    def best(self, hands):
        spend = {stage: share * hands for stage, share in _SHARES.items()}
        strangers = [self._any_rule() for _ in range(_field(spend["random"]))]
        stranger = self._race(strangers[0], strangers[1:], spend["random"])[0]
        first, *others = [*self.named.values(), stranger]
        founders = self._race(first, others, spend["named"])
        holder, ideas = founders[0], []
        races = max(round(spend["changes"] / _RACE), 2)
        for _ in range(races):
            hands = spend["changes"] / races
            changes = ideas + [self._change(holder, founders) for _ in range(_field(hands) - len(ideas))]
            winner, *placed = self._race(holder, [holder | change for change in changes], hands, margin=1)
            # The runners-up may be good too, so they run again, on top of the winner.
            ideas = [differences(rule, holder) for rule in placed[: len(placed) // 4]]
            holder = winner
        named = [rule for rule in founders if rule in self.named.values()]
        first, *others = [*named[:2], holder]
        return self._race(first, others, spend["final"])[0]

    def describe(self, rule):
        """By how it differs from the nearest named rule."""
        if not self.named:
            return str(rule)
        name = min(self.named, key=lambda name: len(differences(rule, self.named[name])))
        changes = differences(rule, self.named[name])
        return f"{name}, with {changes}" if changes else f"{name} itself"

    def _any_rule(self):
        return {part: self._rng.choice(values) for part, values in self._family.items()}

    def _change(self, rule, founders):
        """One to three parts, each to the next value up or down, to a founder's, or to any."""
        change = {}
        for part in self._rng.choices(list(self._family), k=self._rng.randint(1, 3)):
            values, now = self._family[part], rule[part]
            if all(isinstance(value, int | float) for value in values):
                near = [each for each in values if each < now][-1:] + [each for each in values if each > now][
                    :1
                ]
            else:
                near = values
            pool = self._rng.choice([near, near, values, [founder[part] for founder in founders]])
            change[part] = self._rng.choice([value for value in pool if value != now] or values)
        return change

    def _race(self, title_rule, rules, hands, margin=0):
        """All the rules, best first. To take the title needs a lead of `margin` standard errors."""
        seed = next(self._seeds)
        rules = [rule for place, rule in enumerate(rules) if rule != title_rule and rule not in rules[:place]]
        holder, *running = (Runner(self._table, rule, seed) for rule in (title_rule, *rules))
        if not running:
            return [title_rule]
        dropped, laps = [], _laps(len(running))
        for _ in range(laps):
            deals = max(round(hands / laps / (len(running) + 1) / self._table.players), 2)
            for runner in (holder, *running):
                runner.run(deals)
            usual_variance = _USUAL_GAP**2 * pvariance(holder.gains)
            running.sort(key=lambda runner: -runner.promise(holder, usual_variance))
            kept = math.ceil(len(running) / 2)
            running, dropped = running[:kept], running[kept:] + dropped
        lead, variance = running[0].lead(holder)
        first = [running[0], holder] if lead > margin * math.sqrt(variance) else [holder, running[0]]
        return [runner.rule for runner in first + dropped]


def differences(rule, other):
    return {part: value for part, value in rule.items() if value != other[part]}


def _laps(runners):
    return max(math.ceil(math.log2(runners)), 1)


def _field(hands):
    """How many runners these hands are enough for."""
    return next(runners for runners in count(2) if (runners + 2) * _laps(runners + 1) * _FIRST_LAP > hands)
