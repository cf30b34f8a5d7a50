"""The key by which SSH clients know this server."""

import base64
import os
from pathlib import Path

from casino.gateway.sockets import CannotListen

# Any 32 random bytes are an Ed25519 key, and this makes them PKCS #8 (RFC 8410). So a start loads no library.
_ED25519_PREFIX = bytes.fromhex("302e020100300506032b657004220420")
_PEM = b"-----BEGIN PRIVATE KEY-----\n%b\n-----END PRIVATE KEY-----\n"


def host_key(path: Path) -> bytes:
    """Makes it if there is none. Raises CannotListen."""
    try:
        path.touch(mode=0o600)
        with path.open("r+b") as file:
            if not (key := file.read()):
                key = _PEM % base64.b64encode(_ED25519_PREFIX + os.urandom(32))
                file.write(key)
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        raise CannotListen(f"Cannot use the SSH host key {path}: {error.strerror}.") from error
    if not key.rstrip().endswith(b"PRIVATE KEY-----"):
        raise CannotListen(f"{path} is not a private key. Restore it, or delete it to have a new one made.")
    return key
