"""Where the button and the blinds fall."""

from attrs import frozen

from casino.games.poker.options import PokerOptions
from casino.kit.hand import Deal, Player

SMALL_BLIND, BIG_BLIND, ENTRY_BLIND = "the small blind", "the big blind", "an entry blind"


@frozen
class LastBlinds:
    """The seats that the blinds fell on in the hand before."""

    small: int | None = None
    big: int | None = None
    paid_up: tuple[tuple[str, int], ...] = ()  # name and seat of everyone who has not missed a big blind


@frozen
class Blind:
    name: str
    what: str
    amount: int


@frozen
class Positions:
    order: tuple[str, ...]  # from the left of the button
    button: str | None  # None when it is on an empty seat
    blinds: tuple[Blind, ...]
    last_blind: str  # the first round starts on this player's left


PokerDeal = Deal[PokerOptions, LastBlinds]


def move_blinds(deal: PokerDeal) -> tuple[Positions, LastBlinds]:
    """The big blind moves on by one player. The small blind and the button follow it, seat by seat."""
    last, players = deal.carry, deal.players
    heads_up = len(players) == 2
    if last.big is None:
        big, small_seat = players[0 if heads_up else 1], players[0].seat
    else:
        big, small_seat = deal.left_of(last.big)[0], last.big
    if heads_up:
        order = deal.left_of(big.seat - 1)
        small_seat = order[-1].seat
    else:
        order = deal.left_of(small_seat - 1)
    on_empty_seat = (
        not heads_up and last.small is not None and _between(order[-1].seat, last.small, small_seat)
    )

    joiners = _joiners(deal)
    small = [p for p in order if p.seat == small_seat and p not in joiners]
    blinds = (
        *(Blind(p.name, SMALL_BLIND, deal.options.small_blind_at(deal.level)) for p in small),
        Blind(big.name, BIG_BLIND, deal.min_bet),
        *(Blind(p.name, ENTRY_BLIND, deal.min_bet) for p in joiners if p is not big),
    )
    names = tuple(p.name for p in order)
    positions = Positions(names, None if on_empty_seat else names[-1], blinds, big.name)
    return positions, LastBlinds(small_seat, big.seat, _paid_up(deal, big.seat))


def _between(start: int, seat: int, end: int) -> bool:
    """Whether the seat is passed on the way clockwise from one seat to another."""
    return start < seat < end or seat < end < start or end < start < seat


def _joiners(deal: PokerDeal) -> list[Player]:
    """Those who owe a big blind. A game is running only if two players carry on in it."""
    joiners = [p for p in deal.players if p.fresh and (p.name, p.seat) not in deal.carry.paid_up]
    return joiners if deal.carry.big is not None and len(deal.players) - len(joiners) >= 2 else []


def _paid_up(deal: PokerDeal, big_seat: int) -> tuple[tuple[str, int], ...]:
    last = deal.carry
    playing = {p.seat: p.name for p in deal.players}
    resting = {
        seat: name
        for name, seat in last.paid_up
        if last.big is not None and not _between(last.big, seat, big_seat)
    }
    return tuple((name, seat) for seat, name in (resting | playing).items())
