"""What each player owes to the cards dealt after the first round: the pot, times the change in their chances.

Chances are sampled. That adds a little noise and no bias, since they are right on average.
"""

from collections import defaultdict
from functools import cache
from random import Random

from casino.games.poker.evaluator import CARD_BITS, strength_of_bits
from casino.games.poker.events import BoardDealt, Dealt, DrawBegan
from casino.kit.betting.events import Folded

_LEAST_POT = 6  # in big blinds; smaller ones hold too little luck to be worth the time


def _bits(cards):
    return sum(CARD_BITS[card] for card in cards)


def luck(hand):
    events = [event for event, _ in hand.events]
    dealt = {event.name: _bits(event.cards) for event in events if isinstance(event, Dealt)}
    taken = sum(dealt.values())
    stock = [card for card in CARD_BITS.values() if not card & taken]
    owed, live, rng = defaultdict(float), list(dealt), Random(taken)

    @cache
    def chances(holdings, board, trials):
        """`board` is None in Draw."""
        left, shares = [card for card in stock if not card & (board or 0)], [0] * len(holdings)
        wanted = [5 - each.bit_count() for each in (holdings if board is None else [board])]
        trials = trials if any(wanted) else 1
        for _ in range(trials):
            more = rng.sample(left, sum(wanted))
            if board is None:
                made = [own + sum(more.pop() for _ in range(5 - own.bit_count())) for own in holdings]
            else:
                made = [own + board + sum(more) for own in holdings]
            values = [strength_of_bits(each) for each in made]
            best = max(values)
            for place, value in enumerate(values):
                if value == best:
                    shares[place] += 1 / values.count(best) / trials
        return shares

    def count(pot, before, after):
        trials = 12 + pot // hand.deal.min_bet // 2
        for name, old, new in zip(live, chances(*before, trials), chances(*after, trials), strict=True):
            owed[name] += pot * (new - old)

    for event in events:
        if isinstance(event, Folded):
            live.remove(event.name)
        elif isinstance(event, BoardDealt) and event.pot >= _LEAST_POT * hand.deal.min_bet:
            holes = tuple(dealt[name] for name in live)
            count(event.pot, (holes, _bits(event.earlier)), (holes, _bits(event.earlier + event.cards)))
        elif isinstance(event, DrawBegan) and event.pot >= _LEAST_POT * hand.deal.min_bet:
            kept = tuple(dealt[name] - _bits(hand.discards[name]) for name in live)
            if sum(map(len, hand.discards.values())) <= len(stock):
                count(event.pot, (kept, None), (tuple(_bits(hand.cards[name]) for name in live), None))
    return owed
