"""Sorts every betting turn in a crowd into one of some thousands of spots, each with a charted strategy.

The trainer compiles these same functions, so they use only plain numbers and loops.
"""

from typing import NamedTuple

from casino.kit.reading import odds_of_lower

# What can be done: fold, stay in as cheaply as possible, or raise by one of SIZES; the last is all in.
FOLD, STAY, FIRST_RAISE = 0, 1, 2
SIZES = (0.33, 0.66, 1.2, 2.5, 1e9)  # in pots
MOVES = FIRST_RAISE + len(SIZES)
ALL_IN = MOVES - 1
TOKEN = 0.08  # a raise of fewer pots than this says nothing of the cards, and counts as a check or call

# The most that a player has done so far in the round.
SILENT, PASSED, CALLED, RAISED = 0, 1, 2, 3
# How the betting went before the draw.
QUIET, BET, RERAISED = 0, 1, 2

_CROWD_SIZES = SIZES[:3]  # with more, self-play would never settle
_PRICES = (0.0, 0.33, 0.66, 1.2, 2.5, 6.0, 15.0, 50.0, 1e15)
_DEPTHS = (0.0, 0.8, 2.5, 8.0, 25.0)
_OPENING_SIZES = (0.47, 1.7)
SPOTS = 3 * 3 * 2 * 4 * 4 * 2 * 2 * len(_PRICES) * (len(_DEPTHS) + 1) * 3 * (len(_OPENING_SIZES) + 1)
CHARTS = 4


class Turn(NamedTuple):
    dealt: int  # how many players
    drawn: bool  # whether this is the second round
    rivals: int  # still in
    behind: int  # rivals who have yet to answer
    last: bool  # in the order of play
    raises: int  # in this round, the first bet included
    part: int
    led: bool  # made the last raise before the draw
    called: bool  # somebody has called the present bet
    price: float  # of a call, in pots as they stood without the bet
    depth: float  # the most that could be raised, in pots
    opening: int  # in the second round, how the betting went in the first
    opening_size: float  # of the last raise there


def chart_of(turn: Turn) -> int:
    return 2 * (turn.dealt > 4) + turn.drawn


def spot_of(turn: Turn, price: int) -> int:
    spot = min(turn.rivals, 3) - 1
    spot = spot * 3 + min(turn.behind, 2)
    spot = spot * 2 + turn.last
    spot = spot * 4 + min(turn.raises, 3)
    spot = spot * 4 + turn.part
    spot = spot * 2 + turn.led
    spot = spot * 2 + turn.called
    spot = spot * len(_PRICES) + price
    spot = spot * (len(_DEPTHS) + 1) + band(turn.depth, _DEPTHS)
    spot = spot * 3 + turn.opening
    return spot * (len(_OPENING_SIZES) + 1) + band(turn.opening_size, _OPENING_SIZES)


def price_of(turn: Turn, luck: float) -> int:
    """One of the two nearest charted prices. `luck` is from 0 to 1."""
    above = band(turn.price, _PRICES)
    if above == 0 or (turn.raises == 0 and turn.part == SILENT):
        return 0
    is_low = luck < odds_of_lower(turn.price, _PRICES[above - 1], _PRICES[above])
    return above - 1 if is_low and (above > 1 or turn.raises == 0) else above


def is_charted(turn: Turn, price: int, move: int) -> bool:
    """Leaves out folding for nothing, endless raising, and sizes that could only be all in."""
    if move < FIRST_RAISE:
        return move == STAY or price > 0
    depth = band(turn.depth, _DEPTHS)
    if depth == 0 or move == ALL_IN:
        return depth > 0
    size = SIZES[move - FIRST_RAISE]
    if turn.raises > 2 or size not in _CROWD_SIZES:
        return False
    return depth == len(_DEPTHS) or size < 0.7 * _DEPTHS[depth]


def band(amount: float, tops: tuple[float, ...]) -> int:
    """How many of `tops` lie below the amount."""
    count = 0
    for top in tops:
        count += amount > top
    return count
