"""What each play brings in the long run, from an endless shoe. Six decks are near enough to one."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from casino.games.blackjack.commands import Double, Hit, Split
from casino.games.blackjack.counting import ACE, BLACKJACK, DEALER_STANDS_ON, TEN, Count, count, value
from casino.kit.cards import RANKS
from casino.text.syntax import Command

_DRAWS = [value(rank) for rank in RANKS]


class Return(NamedTuple):
    gain: float  # in bets
    wins: float  # the chance of it

    def twice(self) -> "Return":
        return Return(2 * self.gain, self.wins)


def return_of(play: type[Command], cards: Sequence[str], up_card: str) -> Return:
    """Supposes the best play afterwards, but no second split."""
    held, dealer = count(cards), value(up_card)
    if play is Split:
        half = count(cards[:1])
        best = _stand if half.total == ACE else _best_of_two
        return _average(best(_plus(half, card), dealer) for card in _DRAWS).twice()
    return (_hit if play is Hit else _double if play is Double else _stand)(held, dealer)


def _plus(held: Count, card: int) -> Count:
    total, high_aces = held.total + card, held.soft + (card == ACE)
    while total > BLACKJACK and high_aces:
        total, high_aces = total - 10, high_aces - 1
    return Count(total, high_aces > 0)


def _average(returns: Iterable[Return]) -> Return:
    return Return(*(sum(column) / len(column) for column in zip(*returns, strict=True)))


@cache
def _against(ours: int, dealer: Count) -> Return:
    if dealer.total < DEALER_STANDS_ON:
        return _average(_against(ours, _plus(dealer, card)) for card in _DRAWS)
    wins = dealer.total > BLACKJACK or ours > dealer.total
    return Return(1, 1) if wins else Return(-(ours < dealer.total), 0)


@cache
def _stand(held: Count, up: int) -> Return:
    if held.total > BLACKJACK:
        return Return(-1, 0)
    holes = (card for card in _DRAWS if {card, up} != {TEN, ACE})  # the dealer has checked
    return _average(_against(held.total, _plus(Count(up, up == ACE), card)) for card in holes)


@cache
def _hit(held: Count, up: int) -> Return:
    hands = (_plus(held, card) for card in _DRAWS)
    return _average(
        max(_stand(hand, up), _hit(hand, up)) if hand.total < BLACKJACK else _stand(hand, up)
        for hand in hands
    )


def _double(held: Count, up: int) -> Return:
    return _average(_stand(_plus(held, card), up) for card in _DRAWS).twice()


def _best_of_two(held: Count, up: int) -> Return:
    return max(play(held, up) for play in (_stand, _hit, _double))
