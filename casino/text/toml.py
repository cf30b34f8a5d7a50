"""TOML from outside, which any complaint about it can safely quote."""

import tomllib
from typing import Any

_MOST_DIGITS = 100


def parse_toml(text: str) -> dict[str, Any]:
    """Raises ValueError."""
    try:
        document = tomllib.loads(text)
        _check(document, "")
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    return document


def _check(value: object, key: str) -> None:
    """Python reads a hexadecimal number of any length, and then refuses to print it."""
    if isinstance(value, dict):
        for name, inner in value.items():
            _check(inner, name)
    elif isinstance(value, list):
        for inner in value:
            _check(inner, key)
    elif isinstance(value, int) and abs(value) >= 10**_MOST_DIGITS:
        raise ValueError(f"{key} has a number of over {_MOST_DIGITS} digits")
