"""Who is kept out, and what they are told."""

from ipaddress import ip_address
from math import inf

from casino.config.addresses import is_address, sortable
from casino.store.sanctions import Sanction, Sanctions
from casino.text.styled import Text, styled
from casino.text.words import duration


def ban_on_address(sanctions: Sanctions, address: str) -> Sanction | None:
    if not is_address(address):
        return None
    # IPv4 is stored as a part of IPv6, but a ban on an IPv6 network around that part is not meant for it.
    parsed = ip_address(address)
    return sanctions.covering(sortable(parsed), lowest=sortable(type(parsed)(0)))


def term_left(sanction: Sanction, now: float) -> str:
    return "for good" if sanction.until == inf else f"for {duration(sanction.until - now)}"


def because(reason: str) -> str:
    """A sentence to append, or nothing."""
    return f" Reason: {reason}" if reason else ""


def described(sanction: Sanction, now: float) -> str:
    return f"{term_left(sanction, now)}, by {sanction.staff}.{because(sanction.reason)}"


def ban_notice(ban: Sanction, now: float) -> Text:
    who = "You are" if ban.target.isalpha() else "Your address is"
    return Text(styled("bad", f"{who} banned from the casino {term_left(ban, now)}."), because(ban.reason))
