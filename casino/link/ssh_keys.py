"""How both processes name an SSH key."""

import base64
import hashlib


def fingerprint(public_key: bytes) -> str:
    """As `ssh-keygen -l` prints it."""
    return "SHA256:" + base64.b64encode(hashlib.sha256(public_key).digest()).decode().rstrip("=")
