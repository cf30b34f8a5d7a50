"""Plays a random hand in our engine and in pokerkit side by side, comparing them at every turn."""

import random
import warnings

from pokerkit import Automation, Mode, NoLimitTexasHoldem

from casino.games.poker import HOLDEM
from casino.kit.betting.commands import Call, Check, Fold, RaiseTo
from casino.kit.betting.events import Won
from casino.kit.cards import DECK
from casino.kit.offers import find_offer
from casino.kit.testing.play import Play, random_line

ANTE, SMALL, BIG = 1, 5, 10
_BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)


class RulesDiffer(Exception):
    """The hand has reached a situation that the two engines are known to rule on differently."""


def pokerkit_hand(stacks, *, deals_itself=False):
    return NoLimitTexasHoldem(
        tuple(each for each in Automation if deals_itself or each not in _BY_HAND),
        True,
        ANTE,
        (SMALL, BIG),
        BIG,
        mode=Mode.TOURNAMENT,
        divmod=lambda pot, winners: (pot // winners, 0),
    )(stacks, len(stacks))


def compare_hand(seed):
    """Whether the hand was compared to its end. Raises AssertionError if the engines disagree."""
    rng = random.Random(seed)
    stacks = [rng.randint(1, rng.choice([30, 80, 300])) for _ in range(rng.randint(2, 6))]
    deck = rng.sample(DECK, len(DECK))
    try:
        with warnings.catch_warnings(action="ignore"):  # of cards that it did not choose itself
            _compare(stacks, deck, rng)
    except RulesDiffer:
        return False
    return True


def _compare(stacks, deck, rng):
    if stacks[0 if len(stacks) == 2 else 1] < ANTE + BIG:
        raise RulesDiffer("a short big blind costs our callers the full blind")
    ours = Play(HOLDEM, *stacks, cards=deck, pauses=True)
    theirs = pokerkit_hand(stacks)
    names, cards = list(ours.hand.stacks), iter(deck)
    for _ in names:
        theirs.deal_hole(next(cards) + next(cards))
    while not ours.hand.over:
        if ours.hand.pause:
            ours.resume()
            continue
        _catch_up(theirs, cards, len(ours.hand.board))
        name = ours.due[0]
        assert names[theirs.actor_index] == name
        _take_turn(ours, theirs, name, rng)
    _refuse_odd_coins(ours)
    _catch_up(theirs, cards, len(ours.hand.board))
    while theirs.status:
        _check_idly(theirs)
    assert ours.stacks == theirs.stacks


def _take_turn(ours, theirs, name, rng):
    offers = ours.hand.offers(name)
    call = find_offer(offers, Call)
    assert (call.cost if call else 0) == theirs.checking_or_calling_amount
    choices = [call or find_offer(offers, Check)] * 3 + [find_offer(offers, Fold)] * bool(call)
    raising = find_offer(offers, RaiseTo)
    if _raises_are_comparable(ours.hand.betting, name):
        assert bool(raising) == theirs.can_complete_bet_or_raise_to()
        if raising:
            assert raising.min == theirs.min_completion_betting_or_raising_to_amount
            assert raising.max == theirs.max_completion_betting_or_raising_to_amount
            choices += [raising] * 2
    offer = rng.choice(choices)
    line = random_line(offer, rng)
    ours.types(name, line)
    if offer is raising:
        theirs.complete_bet_or_raise_to(int(line.split()[-1]))
    elif offer.kind is Fold:
        theirs.fold()
    else:
        theirs.check_or_call()


def _raises_are_comparable(betting, name):
    if all(betting.reach(other) <= betting.level for other in betting.order if other != name):
        return False  # pokerkit refuses a raise that nobody could call
    if name not in betting.acted_at:
        return True
    # It lets the first all-in of a round reopen the betting, however short.
    return betting.largest_raise >= BIG or betting.level == betting.acted_at[name]


def _refuse_odd_coins(ours):
    """pokerkit joins pots that have the same winners before it splits them; we split each on its own."""
    shared = [event for event in ours.events() if isinstance(event, Won) and len(event.names) > 1]
    if len(shared) > 1 and any(event.size % len(event.names) for event in shared):
        raise RulesDiffer("several shared pots, with odd coins")


def _check_idly(theirs):
    """pokerkit gives a turn to a player whom nobody is left to bet against."""
    assert theirs.checking_or_calling_amount == 0
    theirs.check_or_call()


def _catch_up(theirs, cards, board_size):
    while (dealt := len(theirs.board_cards)) < board_size:
        if theirs.actor_index is None:
            theirs.burn_card("??")
            theirs.deal_board("".join(next(cards) for _ in range(1 if dealt else 3)))
        else:
            _check_idly(theirs)
