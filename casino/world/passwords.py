"""Password hashes. Both calls take tens of milliseconds, so they belong on a thread."""

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from casino.text.refusal import Refusal

SHORTEST, LONGEST = 6, 128

# OWASP's minimum for argon2id.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def check_choice(password: str) -> None:
    if not SHORTEST <= len(password) <= LONGEST:
        raise Refusal(f"A password must be {SHORTEST} to {LONGEST} characters long.")


def hash_password(password: str) -> str:
    return _hasher.hash(password)


def matches(password_hash: str, password: str) -> bool:
    # Hashes stored by 1.0.0 were made without the characters that Python could not print.
    printable = "".join(each for each in password if each.isprintable() or each in "\u200c\u200d")
    return any(_verifies(password_hash, each) for each in dict.fromkeys((password, printable)))


def _verifies(password_hash: str, password: str) -> bool:
    try:
        return _hasher.verify(password_hash, password)
    except (VerificationError, InvalidHashError):
        return False
