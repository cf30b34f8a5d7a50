"""Who holds the cup, and who must stake against them."""

from collections.abc import Sequence
from typing import TypeAlias

from attrs import frozen

from casino.games.hazard.options import HazardOptions
from casino.kit.hand import Deal, Player


@frozen
class Carry:
    seat: int = -1  # the last caster's
    keeper: str | None = None  # the last caster, if they keep the cup
    losses: int = 0  # the keeper's, running
    crooked: str | None = None  # the item that the keeper left in the cup; a secret
    alike: tuple[tuple[int, int], ...] = ()  # the latest throws, as far back as they are identical
    may_set: tuple[str, ...] = ()  # who has cast, and missed no hand since
    house_credit: int | None = None  # see `house_gain`; None where it is not counted, or not yet

    def items_in_play(self, name: str) -> tuple[str, ...]:
        """Dice left in the cup may not be given away between casts: that would be a swap with no check."""
        return (self.crooked,) if self.crooked and name == self.keeper else ()


HazardDeal: TypeAlias = Deal[HazardOptions, Carry]


def keeper(deal: HazardDeal) -> Player | None:
    return next((p for p in deal.players if p.name == deal.carry.keeper and not p.fresh), None)


def newcomers(deal: HazardDeal) -> set[str]:
    return {p.name for p in deal.players if not p.house and (p.fresh or p.name not in deal.carry.may_set)}


def caster_and_setters(deal: HazardDeal, unproven: set[str]) -> tuple[Player, list[str]]:
    """The caster, and all who may set, from the caster's left. The `unproven` must cast before they set."""
    barred = unproven if len(unproven) < len(deal.players) else set()
    holder = keeper(deal)
    credit = deal.carry.house_credit
    # The cup goes past someone when nobody could set against them, and past a house player when the house
    # would then have cast for more than it has set. Seats come and go, so taking turns cannot ensure that.
    for caster in [holder] if holder else deal.left_of(deal.carry.seat):
        setters = [p.name for p in deal.left_of(caster.seat)[:-1] if p.name not in barred]
        if setters and (credit is None or credit + house_gain(deal, caster, setters) >= 0):
            return caster, setters
    raise AssertionError("a cast needs two players")


def house_gain(deal: HazardDeal, caster: Player, setters: Sequence[str]) -> int:
    """What house players must set against a person in this cast, less what people must set against them."""
    other_side = {p.name for p in deal.players if p.house != caster.house}
    covered = sum(amount for name, amount in duties(setters, deal.options).items() if name in other_side)
    return -covered if caster.house else covered


def duties(setters: Sequence[str], options: HazardOptions) -> dict[str, int]:
    """Who covers the minimum wager, and for how much."""
    if options.setter == "one":
        return {setters[-1]: options.min_bet}
    share, odd = divmod(options.min_bet, len(setters))
    return {name: share + (place < odd) for place, name in enumerate(setters) if share or place < odd}
