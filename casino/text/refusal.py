"""The one way to say no."""

from collections.abc import Callable
from typing import Any


class Refusal(Exception):
    """Says why a command cannot be done, and what would work. Raise it before changing anything."""


def objection(check: Callable[..., object], *arguments: Any) -> str | None:
    """Why a check refuses, if it does. An offer made on this cannot differ from the rule that accepts it."""
    try:
        check(*arguments)
    except Refusal as refusal:
        return str(refusal)
    return None
