"""Tickets, with which a client comes back after a dropped link and need not keep the password."""

import hashlib
import secrets

from attrs import evolve, frozen

from casino.store.records import Records
from casino.text.refusal import Refusal
from casino.world.character import Character
from casino.world.world import World

_GOOD_FOR_SECONDS = 12 * 3600  # from when the holder was last here
_MOST_SPARES = 4


@frozen
class _Stub:
    """The house's half, from which no ticket can be made."""

    digest: str  # of the newest ticket
    issued: float
    earlier: tuple[str, ...] = ()  # of those that last until a newer one is used, the oldest first


def _stubs(world: World) -> Records[_Stub]:
    return Records(world.database, "ticket", _Stub)


def _digest(password_hash: str, ticket: str) -> str:
    """It takes in the password's hash, so that a new password voids the ticket."""
    return hashlib.sha256(f"{password_hash} {ticket}".encode()).hexdigest()


def issue(world: World, character: Character) -> str:
    """The link may drop before the ticket arrives, so the oldest and the last few stay good."""
    ticket, stubs, key = secrets.token_urlsafe(), _stubs(world), character.name.lower()
    good = (*stub.earlier, stub.digest) if (stub := stubs.get(key)) else ()
    earlier = good[:1] + good[1:][-_MOST_SPARES:]
    stubs.put(key, _Stub(_digest(character.client.password_hash, ticket), world.clock.now(), earlier))
    return ticket


def revoke(world: World, name: str) -> None:
    _stubs(world).delete(name.lower())


def redeem(world: World, name: str, password_hash: str, ticket: str) -> Character:
    """Voids every older ticket."""
    stub, digest = _stubs(world).get(name.lower()), _digest(password_hash, ticket)
    if stub and digest in (good := (*stub.earlier, stub.digest)):
        character = world.people.named(name)
        absence = world.clock.now() - max(stub.issued, character.profile.last_seen)
        # A time that has yet to come was read from a wrong clock, and must not lengthen a ticket's life.
        if character.online or abs(absence) < _GOOD_FOR_SECONDS:
            _stubs(world).put(name.lower(), evolve(stub, earlier=good[good.index(digest) : -1]))
            return character
    raise Refusal("That visit has ended. Please log in with your password.")
