"""A beginner's dice: it looks at its own hand, hardly at the others', and hates to fold."""

from random import Random

from casino.games.dice.house.hands import all_keeps, number_of
from casino.games.dice.house.spot import Spot
from casino.games.dice.ranking import Kind, strength


def keep(spot: Spot) -> int:
    """Straights and matching dice, whatever there is to beat."""
    dice = all_keeps()[spot.places[spot.me]]
    if strength(dice).kind in (Kind.FIVE_HIGH_STRAIGHT, Kind.SIX_HIGH_STRAIGHT):
        return number_of(dice)
    return number_of([die for die in dice if dice.count(die) > 1] or dice[-1:])


def raise_to(spot: Spot, cheek: float, rng: Random) -> int:
    """Half the pot when its dice look good, or 0."""
    looks_good = _kind(spot) >= Kind.THREE_OF_A_KIND or rng.random() < cheek
    return spot.level + spot.pot // 2 if looks_good and not spot.cost else 0


def calls(spot: Spot) -> bool:
    """It pays too much to see its reroll, but never much more than the pot, so it is no gold mine."""
    pots = spot.cost / max(spot.pot - spot.cost, 1)
    return pots <= (1.1 if _kind(spot) >= Kind.TWO_PAIR else 0.6) or spot.leads(spot.me, spot.committed())


def _kind(spot: Spot) -> Kind:
    return strength(all_keeps()[spot.places[spot.me]]).kind
