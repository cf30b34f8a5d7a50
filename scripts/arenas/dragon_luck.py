"""What each player owes to the draw: the pot, times the change in their chances.

Chances are sampled. That adds a little noise and no bias, since they are right on average.
"""

from collections import defaultdict
from random import Random

from casino.games.dragon.deck import HAND_SIZE
from casino.games.dragon.events import Dealt, StageOpened
from casino.games.dragon.hand import DRAW
from casino.games.dragon.scoring import BITS, bits_of, score

_LEAST_POT = 5  # in antes; smaller ones hold too little luck to be worth the time


def luck(hand):
    pot = next(
        (each.pot for each, _ in hand.events if isinstance(each, StageOpened) and each.stage == DRAW), 0
    )
    if pot < _LEAST_POT * hand.ante:
        return {}
    dealt = {name: bits_of(event.cards) for event, name in hand.events if isinstance(event, Dealt)}
    finals = {name: bits_of(hand.cards[name]) for name in hand.replaced}
    keeps = {name: final & dealt[name] for name, final in finals.items()}
    taken = sum(dealt.values())
    stock, rng = [card for card in BITS.values() if not card & taken], Random(taken)

    def winner(hands):
        return max(hands, key=lambda name: score(hands[name], hand.options.weapons_reach_cross).strength)

    def refilled(kept, more):
        return kept + sum(more.pop() for _ in range(HAND_SIZE - kept.bit_count()))

    owed, trials = defaultdict(float, {winner(finals): pot}), 4 + pot // hand.ante // 3
    for _ in range(trials):
        more = rng.sample(stock, sum(hand.replaced.values()))
        owed[winner({name: refilled(kept, more) for name, kept in keeps.items()})] -= pot / trials
    return owed
