"""Numbers the spots that a player can be in, so that like ones share a strategy.

Training compiles these same functions, so they use only numbers and tuples.
"""

from casino.kit.reading import odds_of_lower

FOLD, CALL, SMALL, MEDIUM, LARGE, ALL_IN = MOVES = range(6)
RAISES = (SMALL, MEDIUM, LARGE, ALL_IN)
POTS = (0.0, 0.0, 1 / 3, 0.75, 1.5, 1e9)  # by how much each move raises
COMMITTING = 0.6  # a bet of this much of a stack takes the rest too

LEAST_PRICE, MOST_PRICE = 0.1, 25.0
_PRICES = (LEAST_PRICE, 1 / 3, 0.75, 1.5, 3.5, 9.0, MOST_PRICE)  # in pots
HEAVY = 1.1  # in pots: a larger bet is remembered as a heavy one
_FIRST_DEPTHS = (0.0, 0.7, 1.4, 2.4, 3.8, 6.0, 9.5, 15.0, 26.0)
_LATER_DEPTHS = (0.0, 0.5, 1.2, 2.6, 5.5, 12.0)

# How many values each part of a spot takes. A spot too rare to learn borrows along the last parts first.
FIRST_SHAPE = (4, 8, 6, 3, 2, 10, 3, 3)
LATER_SHAPE = (4, 8, 3, 2, 7, 2, 5, 5, 4, 4)


def raise_to(move: int, level: float, pot: float, most: float) -> float:
    """`pot` includes the call."""
    wanted = level + POTS[move] * pot
    return most if wanted > COMMITTING * most else wanted


def move_of_size(pots: float) -> int:
    return SMALL + (pots > 0.55) + (pots > HEAVY)


def price_step(pots: float, luck: float) -> int:
    """A bet between two known sizes is taken for either. `luck` is from 0 to 1."""
    for step in range(1, len(_PRICES)):
        low, high = _PRICES[step - 1], _PRICES[step]
        if pots < high:
            return step if luck < odds_of_lower(pots, low, high) else step + 1
    return len(_PRICES)


def _depth_step(depth: float, edges: tuple[float, ...]) -> int:
    step = 0
    while step < len(edges) and depth > edges[step]:
        step += 1
    return step


def earliness(behind: int) -> int:
    """Of the first to enter the pot: the more who have yet to speak, the better the hand."""
    return min(behind // 2, 2)


def narrowness(raises: int, early: int) -> int:
    """How few hands the first round leaves in: the more raises, and the earlier the first, the fewer."""
    return min(raises + early, 4) if raises else 0


def lead(raises: int, own: bool, pots: float) -> int:
    """A finished round to one player: 0 if nobody bet, 1 if they bet last, 2 if not; 2 more if heavily."""
    if not raises:
        return 0
    return (1 if own else 2) + (2 if raises > 1 or pots > HEAVY else 0)


def first_spot(
    raises: int, price: int, behind: int, entered: int, last: bool, depth: float, acted: int, early: int
) -> int:
    """In the first round.

    `behind` rivals have yet to speak, and `entered` have called or raised. `last` is to sit after the raiser,
    or with no raiser after everyone. `depth` is what can be bet after a call, in pots. `acted` is 1 for
    having called, and 2 for having raised.
    """
    spot = min(raises, 3) * 8 + price
    spot = spot * 6 + min(behind, 5 if raises < 2 else 1)
    spot = (spot * 3 + min(entered, 2)) * 2 + last
    spot = spot * 10 + _depth_step(depth, _FIRST_DEPTHS)
    return (spot * 3 + acted) * 3 + early


def later_spot(
    raises: int,
    price: int,
    rivals: int,
    last: bool,
    depth: float,
    closing: bool,
    narrow: int,
    last_lead: int,
    their_draw: int,
    past: int,
) -> int:
    """In a later round, or at the draw.

    `closing` is to be the last who is due. `past` is the player's own draw, or in Hold 'Em who led the round
    before last. `narrow` is the first round's narrowness.
    """
    spot = min(raises, 3) * 8 + price
    spot = (spot * 3 + min(rivals, 3) - 1) * 2 + last
    spot = (spot * 7 + _depth_step(depth, _LATER_DEPTHS)) * 2 + closing
    spot = (spot * 5 + narrow) * 5 + last_lead
    return (spot * 4 + min(their_draw, 3)) * 4 + min(past, 3)
