"""Which winnings no other person could have arranged.

Anyone dealt into a hand can lose it on purpose, or bet the house out of it at their own risk. They can also
lose to the house players, and leave the gold there to be won.
"""

from collections.abc import Mapping

from casino.tables.state import Seat, TableState


def unaided_at_table(state: TableState, from_house: Mapping[str, int], *, alone: bool) -> dict[str, int]:
    """Also keeps the table's count of the people's gold that its house players hold."""
    unaided = {}
    for name, share in from_house.items():
        seat = state.seats.get(name) or Seat(name, 0)
        own = min(share, seat.lost_to_house)
        passed_on = max(0, min(share - own, state.lost_to_house - seat.lost_to_house))
        seat.lost_to_house -= own
        state.lost_to_house = max(0, state.lost_to_house - own - passed_on)
        unaided[name] = share - passed_on
    return unaided if alone else {}


def unaided_in_tournament(from_house: Mapping[str, int], stacks_bought: Mapping[str, int]) -> dict[str, int]:
    """People who pass their chips to one of them give that one the chances of all their stacks."""
    stacks = sum(stacks_bought.values())
    return {name: min(share, share * stacks_bought[name] // stacks) for name, share in from_house.items()}
