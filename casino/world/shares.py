"""How much of something scarce one address may hold.

Addresses are given as `Profile.address` keeps them. A trusted one is the empty string, and has no limit.
"""

from collections import Counter
from collections.abc import Iterable, Mapping

from casino.text.refusal import Refusal

_ADDRESSES_TO_FILL = 10


def share_of(capacity: int, least: int = 1) -> int:
    return max(capacity // _ADDRESSES_TO_FILL, least)


def require_share(address: str, holders: Iterable[str], capacity: int, what: str, least: int = 1) -> None:
    """For what cannot be taken back. `holders` has an address for each one that is held."""
    if address and list(holders).count(address) >= (share := share_of(capacity, least)):
        raise Refusal(f"Your address already has its share of {what}, which is {share:,}.")


def who_gives_way(address: str, holders: Mapping[str, str], capacity: int) -> str | None:
    """For places that one party may fill while nobody else wants them, such as a table's seats.

    `holders` has each holder's address by name. The last named of an address with over half must give way.
    """
    counts = Counter(holders.values())
    crowding = [name for name, theirs in holders.items() if theirs and 2 * counts[theirs] > capacity]
    # Where the two would only change roles, nobody is disturbed.
    if crowding and counts[holders[crowding[-1]]] > counts[address] + 1:
        return crowding[-1]
    return None
