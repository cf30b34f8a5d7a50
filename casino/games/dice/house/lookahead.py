"""Plays out the rest of a betting round by backward induction, which open dice allow.

Each player in turn folds, calls or goes all in, whichever leaves them the most, and none helps another.
"""

from collections.abc import Collection, Mapping
from functools import partial
from math import inf
from typing import NamedTuple

from casino.games.dice.house.odds import Sliced
from casino.games.dice.house.spot import Spot

ROUNDING = 1e-6  # gold
_MOST_RIVALS = 4  # the closest; it bounds the work, and the others are taken to fold to any raise
_MAY_RAISE = 0.4  # the least chance in a duel with which a raise is worth weighing


class Position(NamedTuple):
    paid: Mapping[str, int]  # also by those who have folded
    level: int
    live: tuple[str, ...]
    queue: tuple[str, ...]  # who has yet to speak
    raisers: frozenset[str]


class Lookahead:
    def __init__(self, spot: Spot, raisers: Collection[str]) -> None:
        self._spot = spot
        rivals = _left_of(spot.me, tuple(spot.order))
        if raisers:
            waiting = [name for name in rivals if spot.paid[name] < min(spot.level, spot.reach(name))]
        else:
            waiting = spot.order[spot.order.index(spot.me) + 1 :]
        self._now = Position(
            spot.paid, spot.level, tuple(spot.order), (spot.me, *waiting), frozenset(raisers)
        )
        self._weighed = [spot.me, *sorted(rivals, key=lambda name: spot.duel(spot.me, name))[:_MOST_RIVALS]]

    def ending(self, stake: int, passive: Collection[str] = ()) -> Sliced[Position]:
        """Where the round ends if the player calls or raises to this, and the `passive` do not raise."""
        now = self._now._replace(raisers=self._now.raisers.union(passive))
        return self._finish(self._bet(now, stake))

    def gain(self, stake: int, passive: Collection[str] = ()) -> Sliced[float]:
        """What calling or raising to this stake is worth, beyond a fold."""
        return (yield from self._gain(self._now, (yield from self.ending(stake, passive))))

    def may_raise(self) -> bool:
        return self._may_raise(self._now)

    def may_stay(self) -> bool:
        return self._may_stay(self._now)

    def _finish(self, position: Position) -> Sliced[Position]:
        if not position.queue or len(position.live) == 1:
            return position
        yield
        name = position.queue[0]
        stakes = [self._spot.reach(name)] if self._may_raise(position) else []
        if self._may_stay(position):
            stakes.append(position.level)
        if stakes == [position.level] and not self._cost(position, name):
            return (yield from self._finish(self._bet(position, position.level)))
        best, most = position, -inf
        for stake in stakes:
            ending = yield from self._finish(self._bet(position, stake))
            if (gain := (yield from self._gain(position, ending))) > most + ROUNDING:
                best, most = ending, gain
            if most > self._pot(position) - ROUNDING:
                break  # nobody who may fold instead will pay more than that
        if most > -ROUNDING:
            return best
        live = tuple(each for each in position.live if each != name)
        return (yield from self._finish(position._replace(live=live, queue=position.queue[1:])))

    def _gain(self, position: Position, ending: Position) -> Sliced[float]:
        """For the player whose turn it is."""
        name = position.queue[0]
        winnings = yield from self._spot.winnings(name, ending.paid, ending.live)
        return winnings - ending.paid[name] + position.paid[name]

    def _bet(self, position: Position, stake: int) -> Position:
        paid, level, live, (name, *queue), raisers = position
        paid = {**paid, name: min(stake, self._spot.reach(name))}
        if paid[name] <= level:
            return Position(paid, level, live, tuple(queue), raisers)
        return Position(paid, paid[name], live, _left_of(name, live), raisers | {name})

    def _may_raise(self, position: Position) -> bool:
        spot, name = self._spot, position.queue[0]
        if name not in self._weighed or name in position.raisers or spot.reach(name) <= position.level:
            return False
        answering = (each for each in position.live if each != name and spot.reach(each) > position.level)
        return min((spot.duel(name, each) for each in answering), default=0) > _MAY_RAISE

    def _may_stay(self, position: Position) -> bool:
        """False if duels alone show that a call would lose, however many of the others followed it."""
        spot, name = self._spot, position.queue[0]
        cost = self._cost(position, name)
        if not cost or name not in self._weighed:
            return not cost
        ahead = [each for each in position.live if position.paid[each] >= position.paid[name] + cost]
        if not ahead:
            return True  # the raiser has left the table
        leader = min(ahead, key=partial(spot.duel, name))
        chances = {
            each: spot.duel(each, leader)
            for each in position.queue
            if each in self._weighed and each != leader
        }
        pot, added, leader_holds = self._pot(position), 0, 1.0
        for each in sorted(chances, key=lambda each: (each != name, -chances[each])):
            added += (due := self._cost(position, each))
            leader_holds *= 1 - chances[each]
            # Nobody does better in a crowd than in a duel, and the callers share what the leader loses.
            claims = (chances[name], cost), (chances[each], due), (1 - leader_holds, added)
            if all(chance * (pot + added) >= price for chance, price in claims):
                return True
        return False

    def _cost(self, position: Position, name: str) -> int:
        return min(position.level, self._spot.reach(name)) - position.paid[name]

    def _pot(self, position: Position) -> int:
        return self._spot.dead + sum(position.paid.values())


def _left_of(name: str, names: tuple[str, ...]) -> tuple[str, ...]:
    at = names.index(name)
    return names[at + 1 :] + names[:at]
