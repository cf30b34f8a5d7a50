"""The kinds of value that a command's fields hold, and how each is read from what people type."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Annotated, TypeAlias

from attrs import frozen

from casino.text.refusal import Refusal
from casino.text.words import quoted

MOST_GOLD = 10**12

_AMOUNT = re.compile(r"(-?(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d+)?) ?([km]?) ?(?:g|gp|gold)?", re.ASCII)
_LONGEST_AMOUNT = 30
_MULTIPLES = {"": 1, "k": 1000, "m": 1_000_000}
_SWITCHES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


@frozen
class Reader:
    """Annotates a field's type. `pattern` finds the field's words; `read` understands or refuses them."""

    read: Callable[[str], object]
    pattern: str = r"\S+"
    choices: tuple[tuple[str, str], ...] = ()  # if they are few: each value, and its label in a form


def read_gold(words: str) -> int:
    if len(words) > _LONGEST_AMOUNT:
        raise Refusal("That is too long to be an amount of gold.")
    match = _AMOUNT.fullmatch(words.lower())
    if not match or not match[1].strip("-"):
        raise Refusal(f"{quoted(words)} is not an amount. Write it like 50, 1,500 or 1.5k.")
    amount = Decimal(match[1].replace(",", "")) * _MULTIPLES[match[2]]
    if amount <= 0:
        raise Refusal("An amount must be more than zero.")
    if amount > MOST_GOLD:
        raise Refusal("That is more gold than there is.")
    if amount != int(amount):
        raise Refusal("Gold comes in whole coins only.")
    return int(amount)


def read_number(words: str) -> int:
    digits = words.removeprefix("#").replace(",", "")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 12):
        raise Refusal(f"{quoted(words)} is not a whole number of a usable size.")
    return int(digits)


def read_switch(word: str) -> bool:
    if word.lower() not in _SWITCHES:
        raise Refusal(f"Say ON or OFF, not {quoted(word)}.")
    return _SWITCHES[word.lower()]


def read_picks(words: str) -> tuple[str, ...]:
    """`1 2 4`, `1,2,4` and `124` alike; names are left for the game to understand."""
    picks: list[str] = []
    for word in words.lower().replace(",", " ").split():
        picks += word if word.isascii() and word.isdigit() else [word]
    if not picks:
        raise Refusal("Say which, by position: 1 3, for example.")
    return tuple(picks)


Gold: TypeAlias = Annotated[int, Reader(read_gold, r"\S+(?: k)?(?: g| gp| gold)?")]
Words: TypeAlias = Annotated[str, Reader(str, ".+?")]
Picks: TypeAlias = Annotated[tuple[str, ...], Reader(read_picks, ".+?")]

# A field of a bare type takes one word.
PLAIN_READERS: dict[object, Reader] = {str: Reader(str), int: Reader(read_number), bool: Reader(read_switch)}
