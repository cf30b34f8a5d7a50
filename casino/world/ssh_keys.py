"""The SSH keys that let a player in without the password.

Anyone may know a public key. So one that was only pasted opens its character just for a caller who asks for
that character by name, and yields to whoever has shown that they hold it.
"""

from collections.abc import Sequence

from attrs import frozen

from casino.store.records import Records
from casino.world.passwords import digest
from casino.world.world import World

# `ssh new@host` gives the usual login, whatever the key.
NOBODY = "new"


@frozen
class SshKey:
    fingerprint: str
    proved: bool  # whether it was added by a connection that had signed with it
    comment: str = ""


@frozen
class _StoredKeys:
    password: str  # a digest of the hash that they were added under, so that a new password voids them
    keys: tuple[SshKey, ...]


class SshKeys:
    def __init__(self, world: World) -> None:
        self._accounts = world.people.accounts
        self._stored = Records(world.database, "ssh-keys", _StoredKeys)
        self._provers = Records(world.database, "ssh-key-provers", tuple[str, ...])  # by fingerprint

    def of(self, name: str) -> tuple[SshKey, ...]:
        stored = self._stored.get(name.lower())
        return stored.keys if stored and stored.password == self._password(name) else ()

    def put(self, name: str, keys: Sequence[SshKey]) -> None:
        name = name.lower()
        old = self._stored.get(name)
        if keys:
            self._stored.put(name, _StoredKeys(self._password(name), tuple(keys)))
        else:
            self._stored.delete(name)
        for fingerprint in {key.fingerprint for key in (*(old.keys if old else ()), *keys)}:
            if provers := self._proved_by(fingerprint, name):
                self._provers.put(fingerprint, provers)
            else:
                self._provers.delete(fingerprint)

    def opened_by(self, fingerprint: str, user: str) -> str | None:
        """The character for a caller who has signed with this key, and given this user name."""
        user = user.lower()
        if user == NOBODY:
            return None
        if provers := self._proved_by(fingerprint):
            return user if user in provers else provers[0]
        return user if any(key.fingerprint == fingerprint for key in self.of(user)) else None

    def is_proved(self, fingerprint: str, name: str) -> bool:
        return any(key.proved and key.fingerprint == fingerprint for key in self.of(name))

    def _proved_by(self, fingerprint: str, *also: str) -> tuple[str, ...]:
        """The earliest first."""
        names = dict.fromkeys((*(self._provers.get(fingerprint) or ()), *also))
        return tuple(name for name in names if self.is_proved(fingerprint, name))

    def _password(self, name: str) -> str:
        return digest(self._accounts.password_hash(name) or "")
