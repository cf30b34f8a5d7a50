"""The keys with which a player comes straight in over SSH."""

import base64
import re

from attrs import frozen

from casino.app import Casino
from casino.commands.base import WorldCommand
from casino.link.ssh_keys import fingerprint
from casino.text.blocks import hint
from casino.text.readers import Words
from casino.text.refusal import Refusal
from casino.text.syntax import command
from casino.world.character import Character
from casino.world.ssh_keys import SshKey, SshKeys

TOPIC = "Settings"

_MOST_KEYS, _LONGEST_COMMENT = 10, 60
# The shortest public key of each kind, in bytes. For RSA that is 2,048 bits.
_KINDS = {
    "ssh-ed25519": 51,
    "ssh-rsa": 277,
    "ecdsa-sha2-nistp256": 104,
    "ecdsa-sha2-nistp384": 136,
    "ecdsa-sha2-nistp521": 172,
    "sk-ssh-ed25519@openssh.com": 70,
    "sk-ecdsa-sha2-nistp256@openssh.com": 123,
}


@command("SSHKEY ADD [<key>]")
@frozen
class SshkeyAdd(WorldCommand):
    """Let an SSH key in without your password: this connection's, or one pasted from a .pub file.

    A pasted key works only when you give your character's name, as in ssh ann@host. To reach the usual login
    whatever your keys, use ssh new@host. A new password removes all your keys.
    """

    key: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        if not self.key and not me.client.ssh_key:
            raise Refusal(
                "This connection has shown no SSH key. Paste the line from your .pub file: SSHKEY ADD <key>."
            )
        own, store = me.client.ssh_key, SshKeys(casino.world)
        added, comment = _read_key(self.key) if self.key else (own, "")
        others = [key for key in store.of(me.name) if key.fingerprint != added]
        if len(others) >= _MOST_KEYS:
            raise Refusal(f"You may have at most {_MOST_KEYS} keys. SSHKEY REMOVE makes room.")
        key = SshKey(added, added == own or store.is_proved(added, me.name), comment)
        store.put(me.name, [*others, key])
        name = me.name.lower()
        if store.opened_by(added, name) != name:
            use = "Another character has it too. Use it with ssh new@<host>, log in, and type SSHKEY ADD."
        elif store.opened_by(added, "") == name:
            use = "It will bring you straight in."
        else:
            use = f"It will bring you straight in when you give your name: ssh {name}@<host>."
        me.tell(f"The key {added} is added. {use}")


@command("SSHKEY [LIST]", harmless=True)
@frozen
class SshkeyList(WorldCommand):
    """List the SSH keys that let you in without your password."""

    def run(self, me: Character, casino: Casino) -> None:
        keys = SshKeys(casino.world).of(me.name)
        for number, key in enumerate(keys, start=1):
            in_use = "(this connection)" if key.fingerprint == me.client.ssh_key else ""
            me.tell(" ".join(filter(None, (f"{number}.", key.fingerprint, key.comment, in_use))))
        if not keys:
            me.tell(hint("You have no SSH keys. SSHKEY ADD adds one."))


@command("SSHKEY REMOVE [<key>]")
@frozen
class SshkeyRemove(WorldCommand):
    """Remove an SSH key: this connection's, or one named by its number or fingerprint in SSHKEY LIST."""

    key: Words = ""

    def run(self, me: Character, casino: Casino) -> None:
        store = SshKeys(casino.world)
        keys = store.of(me.name)
        wanted = _read_key(self.key)[0] if " " in self.key else self.key or me.client.ssh_key
        for number, key in enumerate(keys, start=1):
            if wanted in (str(number), key.fingerprint, key.fingerprint.partition(":")[2]):
                store.put(me.name, [each for each in keys if each is not key])
                me.tell(f"The key {key.fingerprint} is removed.")
                return
        raise Refusal("You have no such key. Give its number in SSHKEY LIST.")


def _read_key(line: str) -> tuple[str, str]:
    """Its fingerprint and its comment."""
    if "PRIVATE" in line:
        raise Refusal("That is a private key: keep it secret. Paste the line from the .pub file beside it.")
    kind, encoded, comment = [*line.split(maxsplit=2), "", ""][:3]
    is_base64 = len(encoded) % 4 == 0 and re.fullmatch(r"[A-Za-z0-9+/]+={0,2}", encoded)
    key = base64.b64decode(encoded) if is_base64 else b""
    if kind not in _KINDS or not key.startswith(len(kind).to_bytes(4) + kind.encode()):
        raise Refusal("That is not a public key. Paste the whole line, which begins like ssh-ed25519 AAAA.")
    end = 0
    while end < len(key):  # each field begins with its length
        end += 4 + int.from_bytes(key[end : end + 4])
    if end != len(key) or len(key) < _KINDS[kind]:
        raise Refusal("That key is cut short, or too small to be safe.")
    return fingerprint(key), comment[:_LONGEST_COMMENT]
