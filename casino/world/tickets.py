"""Tickets, with which a client comes back after a dropped link and need not keep the password."""

import secrets

from attrs import evolve, frozen

from casino.store.records import Records
from casino.text.refusal import Refusal
from casino.world import passwords
from casino.world.character import Character
from casino.world.world import World

_GOOD_FOR_SECONDS = 12 * 3600  # from when the holder was last here
_MOST_SPARES = 4


@frozen
class _Stored:
    """What is stored of a player's tickets. No ticket can be made from it."""

    digest: str  # of the newest ticket
    issued: float
    earlier: tuple[str, ...] = ()  # of those that last until a newer one is used, the oldest first


def _records(world: World) -> Records[_Stored]:
    return Records(world.database, "ticket", _Stored)


def _digest(password_hash: str, ticket: str) -> str:
    """It takes in the password's hash, so that a new password voids the ticket."""
    return passwords.digest(f"{password_hash} {ticket}")


def issue(world: World, character: Character) -> str:
    """The link may drop before the ticket arrives, so the oldest and the last few stay good."""
    ticket, records, key = secrets.token_urlsafe(), _records(world), character.name.lower()
    good = (*stored.earlier, stored.digest) if (stored := records.get(key)) else ()
    earlier = good[:1] + good[1:][-_MOST_SPARES:]
    records.put(key, _Stored(_digest(character.client.password_hash, ticket), world.clock.now(), earlier))
    return ticket


def revoke(world: World, name: str) -> None:
    _records(world).delete(name.lower())


def revoke_all(world: World) -> None:
    _records(world).clear()


def redeem(world: World, name: str, password_hash: str, ticket: str) -> Character:
    """Voids every older ticket."""
    stored, digest = _records(world).get(name.lower()), _digest(password_hash, ticket)
    if stored and digest in (good := (*stored.earlier, stored.digest)):
        character = world.people.named(name)
        absence = world.clock.now() - max(stored.issued, character.profile.last_seen)
        # A time that has yet to come was read from a wrong clock, and must not lengthen a ticket's life.
        if character.online or abs(absence) < _GOOD_FOR_SECONDS:
            _records(world).put(name.lower(), evolve(stored, earlier=good[good.index(digest) : -1]))
            return character
    raise Refusal("That visit has ended. Please log in with your password.")
