"""Password hashes, and codes that work once. Hashing and matching take tens of milliseconds: use a thread."""

import hashlib
import secrets

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from casino.text.refusal import Refusal

SHORTEST, LONGEST = 6, 128
ONE_TIME_SECONDS = 2 * 86400

_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none can be read as another
_ONE_TIME, _UNSET = "once ", "unset "  # what a stored hash begins with, if it is not argon2's

# OWASP's minimum for argon2id.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def check_choice(password: str) -> None:
    if not SHORTEST <= len(password) <= LONGEST:
        raise Refusal(f"A password must be {SHORTEST} to {LONGEST} characters long.")


def hash_password(password: str) -> str:
    return _hasher.hash(password)


def new_code() -> str:
    """Too long to guess, so a quick hash will do for it."""
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(4))


def digest(secret: str) -> str:
    """A quick hash, for what is too long to guess."""
    return hashlib.sha256(secret.encode()).hexdigest()


def code_digest(code: str) -> str:
    return digest("".join(filter(str.isalnum, code.lower())))


def one_time_hash(code: str, now: float) -> str:
    return f"{_ONE_TIME}{now} {code_digest(code)}"


def one_time_since(password_hash: str) -> float | None:
    """When it was given, if it works only once."""
    return float(password_hash.split()[1]) if password_hash.startswith(_ONE_TIME) else None


def unset_hash() -> str:
    """For someone who has come in by a code, and has yet to choose a password. Nothing matches it."""
    return _UNSET + secrets.token_hex()


def is_unset(password_hash: str) -> bool:
    return password_hash.startswith(_UNSET)


def matches(password_hash: str, password: str) -> bool:
    if password_hash.startswith(_ONE_TIME):
        return password_hash.split()[2] == code_digest(password)
    # Hashes stored by 1.0.0 were made without the characters that Python could not print.
    printable = "".join(each for each in password if each.isprintable() or each in "\u200c\u200d")
    return any(_verifies(password_hash, each) for each in dict.fromkeys((password, printable)))


def _verifies(password_hash: str, password: str) -> bool:
    try:
        return _hasher.verify(password_hash, password)
    except (VerificationError, InvalidHashError):
        return False
