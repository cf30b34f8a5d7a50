"""Tickets, with which a client comes back after a dropped link and need not keep the password."""

import hashlib
import hmac
import secrets

from attrs import frozen

from casino.store.records import Records
from casino.text.refusal import Refusal
from casino.world.character import Character
from casino.world.world import World

_GOOD_FOR_SECONDS = 12 * 3600  # from when the holder was last here


@frozen
class _Stub:
    """The house's half, from which no ticket can be made."""

    digest: str
    issued: float


def _stubs(world: World) -> Records[_Stub]:
    return Records(world.database, "ticket", _Stub)


def _digest(world: World, name: str, ticket: str) -> str:
    """It takes in the password's hash, so that a new password voids the ticket."""
    return hashlib.sha256(f"{world.people.accounts.password_hash(name)} {ticket}".encode()).hexdigest()


def issue(world: World, name: str) -> str:
    """A character has one ticket at a time."""
    ticket = secrets.token_urlsafe()
    _stubs(world).put(name.lower(), _Stub(_digest(world, name, ticket), world.clock.now()))
    return ticket


def revoke(world: World, name: str) -> None:
    _stubs(world).delete(name.lower())


def holder(world: World, name: str, ticket: str) -> Character:
    stub = _stubs(world).get(name.lower())
    if stub and hmac.compare_digest(stub.digest, _digest(world, name, ticket)):
        character = world.people.named(name)
        absence = world.clock.now() - max(stub.issued, character.profile.last_seen)
        if character.online or absence < _GOOD_FOR_SECONDS:
            return character
    raise Refusal("That visit has ended. Please log in with your password.")
