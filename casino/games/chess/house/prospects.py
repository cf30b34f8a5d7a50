"""What share of the pot each player can expect of a position, at a glance.

Each player's standing is a sum of weights, one for each fact that is true of them. scripts/training/chess
learns the weights.
"""

from collections.abc import Sequence
from math import exp

from casino.games.chess.house.position import IN_HAND, OVER, PLACING, Position, Step
from casino.games.chess.house.sight import MIDDLE, SQUARE
from casino.games.chess.pieces import KINDS
from casino.games.chess.squares import CENTRE, RING_OF

_KIND = {kind: number for number, kind in enumerate(KINDS)}
_CORNERS = ("c3", "c6", "f3", "f6")  # of the ring round the centre: each touches only one square of it
_ZONE = {bit: 4 if at in _CORNERS else CENTRE - RING_OF[at] for bit, at in SQUARE.items()} | {IN_HAND: 5}
_INWARD = (1.5, 0.6, 0.3, 0, 0.55, 0)  # what each zone promises, before any weighing
_FEW = [min(squares.bit_count(), 2) for squares in range(MIDDLE + 1)]  # of the centre: none, one or more
_CROWD = 6  # more players than this are taken for this many

# There is a page of weights for each round, for a duel or a crowd, and for those yet to move in the round
# or not. A page has these parts, whose sizes are the products of what each tells apart.
_FOOTING = 0  # kind, zone
_DANGER = _FOOTING + 13 * 6  # kind, safety
_TACTICS = _DANGER + 13 * 6  # zone, safety, rivals that it attacks at the centre, other squares there covered
_TURN = _TACTICS + 6 * 6 * 3 * 3  # players, turns to wait
_HOLD = _TURN + (_CROWD + 1) * _CROWD  # to move now, and squares at the centre: held, unsafe, attacked
_PAGE = _HOLD + 2 * 3 * 3 * 3
WEIGHTS = (OVER - PLACING) * 2 * 2 * _PAGE


def _page(position: Position, owner: int) -> int:
    return (
        (position.round - PLACING) * 4 + (len(position.owners) > 2) * 2 + (owner >= position.turn)
    ) * _PAGE


def facts(position: Position) -> dict[int, list[int]]:
    """By owner, the numbers of the weights that apply."""
    owners, first = position.owners, position.owners.index(position.turn)
    reach: dict[int, int] = {}
    strikes, held = [0] * (owners[-1] + 1), [0] * (owners[-1] + 1)
    for (square, _, owner), _, (_, seen) in position.powers():
        reach[square] = reach.get(square, 0) | seen
        strikes[owner] |= seen
    occupied = once = twice = 0
    for square, _, owner in position.men:
        held[owner] |= square
        occupied |= square
    for seen in strikes:
        twice |= once & seen
        once |= seen

    found, sides, sooner = {}, {}, 0
    turns = _TURN + min(len(owners), _CROWD) * _CROWD
    for wait, owner in enumerate(owners[first:] + owners[:first]):
        page, guarded, own = _page(position, owner), strikes[owner], held[owner] & MIDDLE
        attacked, prey = twice | once & ~guarded, occupied & MIDDLE ^ own
        hold = (not wait) * 27 + _FEW[own] * 9 + _FEW[own & attacked] * 3 + _FEW[prey & guarded]
        found[owner] = [page + turns + min(wait, _CROWD - 1), page + _HOLD + hold]
        sides[owner] = page, guarded, attacked, sooner, prey
        sooner |= guarded
    for square, kind, owner in position.men:
        page, guarded, attacked, sooner, prey = sides[owner]
        row, zone, seen = page + _KIND[kind] * 6, _ZONE[square], reach.get(square, 0) & MIDDLE
        # It is worse to be attacked by one who moves first.
        safety = (4 if square & sooner else 2 if square & attacked else 0) + (1 if square & guarded else 0)
        tactics = zone * 54 + safety * 9 + _FEW[seen & prey] * 3 + _FEW[seen & ~prey]
        found[owner] += row + _FOOTING + zone, row + _DANGER + safety, page + _TACTICS + tactics
    return found


def shares(position: Position, weights: Sequence[float]) -> dict[int, float]:
    """By owner. Those who are out are left out."""
    if position.round == OVER:
        return dict.fromkeys(position.owners, 1 / len(position.owners))
    weight = weights.__getitem__
    standing = {owner: exp(sum(map(weight, found))) for owner, found in facts(position).items()}
    total = sum(standing.values())
    return {owner: each / total for owner, each in standing.items()}


def likeliest(position: Position) -> list[Step]:
    """The steps, with those that take most and go furthest in first."""
    kinds = {square: kind for square, kind, _ in position.men}

    def promise(step: Step) -> float:
        if not step:
            return 0.1
        (start, kind, _), end, taken = step
        rank = _KIND[kind] / 100  # the weaker piece should take the risk
        prize = (2.5 if taken & MIDDLE else 1.5) - _KIND[kinds.get(taken, kind)] / 20 if taken else 0
        return prize + _INWARD[_ZONE[end]] - _INWARD[_ZONE[start]] + (rank if taken else -rank)

    return sorted(position.steps(), key=promise, reverse=True)
